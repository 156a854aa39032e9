package dev.fairway.opt.value;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;
import static dev.fairway.ir.graph.Op.BITCAST;
import static dev.fairway.ir.graph.Predicate.NE;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the definitions of a unit tell about addresses, and about the data at them. */
final class SymbolFacts {
    private final Unit unit;
    private final Graph graph;

    SymbolFacts(Unit unit, Graph graph) {
        this.unit = unit;
        this.graph = graph;
    }

    /** Returns the answer to a test of two pointers for equality; null if it is not known. */
    @Nullable
    Node compare(Compare compare) {
        if (compare.left().type() != PTR || !compare.predicate().isEquality()) {
            return null;
        }
        BaseAndOffset left = BaseAndOffset.of(compare.left());
        BaseAndOffset right = BaseAndOffset.of(compare.right());
        boolean differ = compare.right() instanceof Constant constant
                ? constant.isZero() && isNeverNull(left)
                : left.base() != right.base() && isInsideOwnObject(left) && isInsideOwnObject(right);
        return differ ? graph.bool(compare.predicate() == NE) : null;
    }

    private boolean isNeverNull(BaseAndOffset address) {
        boolean exists = address.base() instanceof StackSlot
                || (address.base() instanceof SymbolAddress symbol
                        && !unit.environment().weakImports().contains(symbol.symbol()));
        return exists && address.displacement() >= 0 && address.displacement() <= Integer.MAX_VALUE;
    }

    /** The address just past one object may be the start of another, so it does not count. */
    private boolean isInsideOwnObject(BaseAndOffset address) {
        long size = 0;
        if (address.base() instanceof StackSlot slot) {
            size = slot.size();
        } else if (address.base() instanceof SymbolAddress symbol) {
            Definition definition = unit.definition(symbol.symbol());
            if (definition != null && !definition.linkage().givesWay() && !(definition instanceof Alias)) {
                size = definition instanceof DataDefinition data ? data.size() : 1;
            }
        }
        return address.displacement() >= 0 && address.displacement() < size;
    }

    /**
     * Returns what a load reads from constant data, or from stable data that has been set; null if it reads anything
     * else.
     */
    @Nullable
    Node read(Load load, Folder fold) {
        BaseAndOffset address = BaseAndOffset.of(load.address());
        if (!load.isPlain() || !(address.base() instanceof SymbolAddress symbol)) {
            return null;
        }
        Definition definition = unit.definition(symbol.symbol());
        long offset = address.displacement();
        if (definition instanceof Alias alias && !alias.linkage().givesWay()) {
            definition = unit.definition(alias.target());
            offset += alias.offset();
        }
        if (definition instanceof DataDefinition data
                && (data.constant() || (load.isStable() && offset % load.type().bytes() == 0))
                && !data.linkage().givesWay()
                && offset >= 0
                && offset <= data.size() - load.type().bytes()) {
            Node value = read(data, offset, load.type(), fold);
            return data.constant() || (value instanceof Constant stable && !stable.isZero()) ? value : null;
        }
        return null;
    }

    private @Nullable Node read(DataDefinition data, long offset, Type type, Folder fold) {
        DataDefinition.Reference reference = firstReferenceEndingAfter(data.references(), offset);
        if (reference != null && reference.offset() < offset + type.bytes()) {
            if (reference.offset() != offset || reference.relative() || (type != PTR && type != I64)) {
                return null;
            }
            Node pointer = fold.offset(graph.symbol(reference.symbol()), reference.addend());
            return type == PTR ? pointer : fold.convert(BITCAST, I64, pointer);
        }
        byte[] content = data.content();
        return type.isVector()
                ? graph.vectorConstant(
                        type,
                        i -> bitsAt(content, offset + (long) i * type.lane().bytes(), type.lane()))
                : graph.constant(type, bitsAt(content, offset, type));
    }

    private static long bitsAt(byte[] content, long offset, Type type) {
        long bits = 0;
        for (long at = Math.min(offset + type.bytes(), content.length) - 1; at >= offset; at--) {
            bits = (bits << Byte.SIZE) | Byte.toUnsignedLong(content[(int) at]);
        }
        return bits;
    }

    private static DataDefinition.@Nullable Reference firstReferenceEndingAfter(
            List<DataDefinition.Reference> references, long offset) {
        int low = 0;
        int high = references.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            DataDefinition.Reference reference = references.get(middle);
            if ((long) reference.offset() + reference.size() <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < references.size() ? references.get(low) : null;
    }
}
