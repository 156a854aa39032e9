package dev.fairway.opt.control;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.BaseAndOffset;
import java.util.ArrayList;
import java.util.List;

/**
 * Picks one of a row of constants by an index that is known to be in range, in the cheapest way that fits: as a linear
 * function of the index, as a field of one 64-bit constant, or from constant data with the narrowest entries.
 */
final class LookupTable {
    private static final List<Type> ENTRY_TYPES = List.of(Type.I8, Type.I16, Type.I32, Type.I64);

    private final Block block;
    private final Folder make;
    private final Node index;
    private final PhaseContext context;

    /** Loads are appended to the given block. The index is unsigned. */
    LookupTable(Block block, Node index, PhaseContext context) {
        this.block = block;
        this.make = Folder.verbatim(block.graph());
        this.index = index;
        this.context = context;
    }

    static boolean canHold(Node[] values, Unit unit) {
        for (Node value : values) {
            if (!(value instanceof Constant
                    || (BaseAndOffset.of(value).base() instanceof SymbolAddress address
                            && !unit.isThreadLocal(address.symbol())))) {
                return false;
            }
        }
        return true;
    }

    /** Takes at least two values that it {@linkplain #canHold can hold}. */
    Node of(Node[] values) {
        Type type = values[0].type();
        if (type.isFloat() || type == Type.PTR) {
            return fromData(values, type);
        }
        if (type != Type.BOOL && isLinear(values)) {
            long first = bitsOf(values[0]);
            Node scaled = make.binary(Op.MUL, make.resize(Op.ZEXT, type, index), bitsOf(values[1]) - first);
            return make.binary(Op.ADD, scaled, first);
        }
        long ones = 0;
        long magnitudes = 0;
        for (Node value : values) {
            long bits = bitsOf(value);
            ones |= ((Constant) value).unsigned();
            magnitudes |= bits < 0 ? ~bits : bits;
        }
        int unsignedWidth = Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(ones));
        int signedWidth = Long.SIZE - Long.numberOfLeadingZeros(magnitudes) + 1;
        // A power of two makes the product with the index a shift.
        int fieldWidth = Integer.highestOneBit(2 * unsignedWidth - 1);
        if ((long) fieldWidth * values.length <= Long.SIZE) {
            return fromBits(values, fieldWidth);
        }
        Type entry = narrowestWith(Math.min(unsignedWidth, signedWidth));
        return make.resize(unsignedWidth <= entry.bits() ? Op.ZEXT : Op.SEXT, type, fromData(values, entry));
    }

    private static boolean isLinear(Node[] values) {
        long first = bitsOf(values[0]);
        long step = bitsOf(values[1]) - first;
        for (int i = 2; i < values.length; i++) {
            if (bitsOf(values[i]) != Constant.normalize(values[i].type(), first + i * step)) {
                return false;
            }
        }
        return true;
    }

    private static Type narrowestWith(int bits) {
        return ENTRY_TYPES.stream()
                .filter(type -> type.bits() >= bits)
                .findFirst()
                .orElseThrow();
    }

    private Node fromBits(Node[] values, int width) {
        long packed = 0;
        for (int i = 0; i < values.length; i++) {
            packed |= ((Constant) values[i]).unsigned() << (i * width);
        }
        Node shifted = make.binary(Op.LSHR, make.constant(Type.I64, packed), scaledIndex(width));
        Node field = make.binary(Op.AND, shifted, (1L << width) - 1);
        Type type = values[0].type();
        return type == Type.BOOL ? make.compare(Predicate.NE, field, 0) : make.resize(Op.ZEXT, type, field);
    }

    private Node fromData(Node[] values, Type entry) {
        int width = entry.bytes();
        byte[] content = new byte[values.length * width];
        List<DataDefinition.Reference> references = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            BaseAndOffset address = BaseAndOffset.of(values[i]);
            if (address.base() instanceof SymbolAddress symbol) {
                references.add(new DataDefinition.Reference(i * width, symbol.symbol(), address.displacement(), false));
            } else {
                for (int at = 0; at < width; at++) {
                    content[i * width + at] = (byte) (bitsOf(values[i]) >> (at * Byte.SIZE));
                }
            }
        }
        Node table = block.graph().symbol(context.addTable(content, width, references));
        return block.append(new Load(entry, make.binary(Op.OFFSET, table, scaledIndex(width))));
    }

    private Node scaledIndex(int factor) {
        return make.binary(Op.MUL, make.resize(Op.ZEXT, Type.I64, index), factor);
    }

    private static long bitsOf(Node constant) {
        return ((Constant) constant).value();
    }
}
