package dev.fairway.codegen.legalize;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.BITCAST;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.Op.TRUNC;
import static dev.fairway.ir.graph.Op.ZEXT;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Unary;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Operation legalisation: spells out, in simpler operations, those that some target lacks. What an expansion makes may
 * be expanded again.
 */
public final class Expansions {
    /** Tells which nodes a target can select. */
    public interface Support {
        boolean supports(Node node);
    }

    /** A move holds all its bytes in registers at once. */
    private static final int MAX_MOVED_BYTES = 64;

    private final Graph graph;
    private final Folder make;

    private Expansions(Graph graph) {
        this.graph = graph;
        // The rules would put back together what is taken apart here.
        this.make = Folder.verbatim(graph);
    }

    public static void run(Graph graph, Support target) {
        Expansions expansions = new Expansions(graph);
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node == null || !mayNeedExpanding(node)) {
                continue;
            }
            if (node instanceof Expect hint) {
                graph.replace(hint, hint.value());
            } else if (node.is(Op.IS_CONSTANT)) {
                graph.replace(node, graph.bool(false));
            } else if (node.is(Op.PROFILE)) {
                graph.replace(node, node.input(0));
            } else if (node.is(Op.REFERENCES)) {
                graph.delete(node);
            } else if (node instanceof StackSlot slot && slot.alignment() > Frame.ALIGNMENT) {
                graph.replace(slot, expansions.alignByHand(slot));
            } else if (node instanceof BulkMemory bulk && isShortMove(bulk)) {
                expansions.moveThroughRegisters(bulk);
            } else if (node instanceof BulkMemory bulk && !target.supports(bulk)) {
                expansions.callLibrary(bulk);
            } else if (!target.supports(node)) {
                graph.replace(node, expansions.expand(node));
            }
        }
    }

    private static boolean mayNeedExpanding(Node node) {
        return switch (node.op().shape()) {
            case EXPECT, BULK_MEMORY, DIVISION, UNARY, CONVERT -> true;
            case INTRINSIC -> node.is(Op.IS_CONSTANT) || node.is(Op.PROFILE) || node.is(Op.REFERENCES);
            default -> node.is(Op.SLOT) || node.is(Op.COPYSIGN);
        };
    }

    private Node expand(Node node) {
        return switch (node.op()) {
            case SDIV, UDIV, SREM, UREM -> divideWide((Division) node);
            case CLZ, CTZ -> countZerosWide((Unary) node);
            case POPCOUNT ->
                node.type().bits() < Integer.SIZE ? countOnesWide((Unary) node) : countOnes(((Unary) node).value());
            case COPYSIGN -> copySign((Binary) node);
            case FLOOR, CEIL, TRUNCATE, NEAREST -> round((Unary) node);
            case UINT_TO_FLOAT -> unsignedToFloat((Convert) node);
            case FLOAT_TO_SINT, FLOAT_TO_UINT -> floatToInteger((Convert) node);
            default -> throw new IllegalStateException("no way to expand " + node);
        };
    }

    /** Finds an aligned address in a larger slot, so that the frame itself needs no more than the usual alignment. */
    private Node alignByHand(StackSlot slot) {
        int size = (int) Math.min((long) slot.size() + slot.alignment(), Integer.MAX_VALUE);
        StackSlot larger = graph.newSlot(size, Frame.ALIGNMENT);
        larger.setOverlay(slot.overlay());
        Node roomy = make.convert(BITCAST, I64, larger);
        Node aligned = make.binary(AND, make.binary(ADD, roomy, slot.alignment() - 1), -slot.alignment());
        return make.convert(BITCAST, PTR, aligned);
    }

    private static boolean isShortMove(BulkMemory bulk) {
        return bulk.is(Op.MOVE)
                && bulk.length() instanceof Constant length
                && Long.compareUnsigned(length.value(), MAX_MOVED_BYTES) <= 0;
    }

    /** All loads come before the first store, so the two ranges may overlap. */
    private void moveThroughRegisters(BulkMemory move) {
        List<Store> stores = new ArrayList<>();
        Idioms.inPieces((int) ((Constant) move.length()).value(), (offset, bytes) -> {
            Type type = bytes > Long.BYTES ? Type.vector(I64, Lanes.NARROW) : Lanes.integer(bytes * Byte.SIZE);
            Load piece = move.insertBefore(new Load(type, make.offset(move.source(), offset)));
            stores.add(new Store(make.offset(move.destination(), offset), piece));
        });
        stores.forEach(move::insertBefore);
        graph.delete(move);
    }

    private void callLibrary(BulkMemory bulk) {
        String name = bulk.is(Op.FILL) ? "memset" : bulk.is(Op.MOVE) ? "memmove" : "memcpy";
        Node source = bulk.is(Op.FILL) ? make.convert(ZEXT, I32, bulk.source()) : bulk.source();
        Prototype prototype = Prototype.ofC(List.of(PTR, source.type(), I64));
        bulk.insertBefore(new Call(prototype, Set.of(), graph.symbol(name), bulk.destination(), source, bulk.length()));
        graph.delete(bulk);
    }

    private Node divideWide(Division narrow) {
        Op extension = narrow.isSigned() ? SEXT : ZEXT;
        Node dividend = make.convert(extension, I32, narrow.dividend());
        Node divisor = make.convert(extension, I32, narrow.divisor());
        Node wide = narrow.insertBefore(new Division(narrow.op(), dividend, divisor, null));
        return make.convert(TRUNC, narrow.type(), wide);
    }

    private Node countZerosWide(Unary narrow) {
        int bits = narrow.type().bits();
        Node wide = make.convert(ZEXT, I32, narrow.value());
        Node count = narrow.is(Op.CLZ)
                ? make.binary(SUB, make.unary(Op.CLZ, wide), I32.bits() - bits)
                : make.unary(Op.CTZ, make.binary(OR, wide, 1L << bits));
        return make.convert(TRUNC, narrow.type(), count);
    }

    private Node countOnesWide(Unary narrow) {
        return make.convert(TRUNC, narrow.type(), make.unary(Op.POPCOUNT, make.convert(ZEXT, I32, narrow.value())));
    }

    /** Adds neighbouring bits, then pairs, then nibbles; a multiplication adds up the bytes. */
    private Node countOnes(Node bits) {
        Type type = bits.type();
        Node pairs = make.binary(SUB, bits, make.binary(AND, make.binary(LSHR, bits, 1), 0x5555555555555555L));
        Node nibbles = make.binary(
                ADD,
                make.binary(AND, pairs, 0x3333333333333333L),
                make.binary(AND, make.binary(LSHR, pairs, 2), 0x3333333333333333L));
        Node bytes = make.binary(AND, make.binary(ADD, nibbles, make.binary(LSHR, nibbles, 4)), 0x0F0F0F0F0F0F0F0FL);
        return make.binary(LSHR, make.binary(Op.MUL, bytes, 0x0101010101010101L), type.bits() - Byte.SIZE);
    }

    private Node copySign(Binary node) {
        Type bits = node.type() == Type.F32 ? I32 : I64;
        long signBit = 1L << (bits.bits() - 1);
        Node magnitude = make.binary(AND, make.convert(BITCAST, bits, node.left()), ~signBit);
        Node sign = make.binary(AND, make.convert(BITCAST, bits, node.right()), signBit);
        return make.convert(BITCAST, node.type(), make.binary(OR, magnitude, sign));
    }

    /**
     * Rounds by way of an integer. Every step is exact, so the processor's rounding mode does not matter. A float that
     * is too large to have a fraction, or is NaN, is its own result.
     */
    private Node round(Unary node) {
        Type type = node.type();
        Node value = node.value();
        Node magnitude = make.unary(Op.FABS, value);
        Node source = node.is(Op.NEAREST) ? magnitude : value;
        Node whole = toSignedInRange(source);
        Node truncated = make.convert(Op.SINT_TO_FLOAT, type, whole);
        Node rounded = switch (node.op()) {
            case FLOOR -> step(SUB, whole, make.compare(Predicate.FOGT, truncated, value), type);
            case CEIL -> step(ADD, whole, make.compare(Predicate.FOGT, value, truncated), type);
            case NEAREST -> step(ADD, whole, roundsUp(whole, make.binary(Op.FSUB, magnitude, truncated)), type);
            default -> truncated;
        };
        Node signed = make.binary(Op.COPYSIGN, rounded, value);
        return unless(
                Predicate.FOLT,
                magnitude,
                type == Type.F32 ? 0x1p23 : 0x1p52,
                signed,
                make.binary(Op.FADD, value, graph.floatConstant(type, 0)));
    }

    /** Returns, as a float, an i64 to which a bool is added or from which it is subtracted. */
    private Node step(Op direction, Node whole, Node condition, Type type) {
        return make.convert(Op.SINT_TO_FLOAT, type, make.binary(direction, whole, make.convert(ZEXT, I64, condition)));
    }

    /** A fraction above one half does, and one half does after an odd number. */
    private Node roundsUp(Node whole, Node fraction) {
        Node half = graph.floatConstant(fraction.type(), 0.5);
        Node isOdd = make.convert(TRUNC, Type.BOOL, whole);
        return make.binary(
                OR,
                make.compare(Predicate.FOGT, fraction, half),
                make.binary(AND, make.compare(Predicate.FOGE, fraction, half), isOdd));
    }

    private Node unsignedToFloat(Convert node) {
        Node value = make.resize(ZEXT, I64, node.value());
        Node ifSmall = make.convert(Op.SINT_TO_FLOAT, node.type(), value);
        if (node.value().type() == I32) {
            return ifSmall;
        }
        // Halve, keeping the lost bit so that the conversion still rounds the right way, and double again.
        Node halved = make.binary(OR, make.binary(LSHR, value, 1), make.binary(AND, value, 1));
        Node half = make.convert(Op.SINT_TO_FLOAT, node.type(), halved);
        return make.select(make.compare(Predicate.SLT, value, 0), make.binary(Op.FADD, half, half), ifSmall);
    }

    private Node floatToInteger(Convert node) {
        if (!node.noOverflow()) {
            return saturate(node);
        }
        Node value = node.value();
        Node ifSmall = toSignedInRange(value);
        if (node.type() == I32) {
            return make.convert(TRUNC, I32, ifSmall);
        }
        Node limit = graph.floatConstant(value.type(), 0x1p63);
        Node ifLarge = make.binary(Op.XOR, toSignedInRange(make.binary(Op.FSUB, value, limit)), Long.MIN_VALUE);
        return make.select(make.compare(Predicate.FOLT, value, limit), ifSmall, ifLarge);
    }

    private Node toSignedInRange(Node value) {
        return make.make(new Convert(Op.FLOAT_TO_SINT, I64, value, true));
    }

    private Node saturate(Convert node) {
        Type type = node.type();
        Node value = node.value();
        boolean signed = node.is(Op.FLOAT_TO_SINT);
        long min = signed ? -1L << (type.bits() - 1) : 0;
        double aboveMax = Math.scalb(1.0, signed ? type.bits() - 1 : type.bits());
        Node result = make.make(new Convert(node.op(), type, value, true));
        result = unless(Predicate.FOGE, value, aboveMax, make.constant(type, ~min), result);
        result = unless(Predicate.FOLE, value, (double) min, make.constant(type, min), result);
        return make.select(make.compare(Predicate.FUNO, value, value), make.constant(type, 0), result);
    }

    private Node unless(Predicate predicate, Node value, double bound, Node beyond, Node within) {
        return make.select(make.compare(predicate, value, graph.floatConstant(value.type(), bound)), beyond, within);
    }
}
