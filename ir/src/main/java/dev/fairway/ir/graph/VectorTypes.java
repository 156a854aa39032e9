package dev.fairway.ir.graph;

import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I16;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I8;
import static java.util.stream.Collectors.joining;

import dev.fairway.ir.Type;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which operands each {@link VectorOp} takes, and what it gives. */
final class VectorTypes {
    private VectorTypes() {}

    /** Returns what is wrong with a node, for a user to read; null if nothing is. */
    static @Nullable String problem(VectorNode node) {
        Node[] inputs = node.inputs();
        String name = node.kind().mnemonic();
        if (!fits(node, inputs)) {
            boolean isChosen = node.kind() == VectorOp.SPLAT
                    || node.kind() == VectorOp.BITCAST
                    || resultOf(node.kind(), node.detail(), inputs) != null;
            return name
                    + (node.detail() == null ? "" : " " + node.detail().name().toLowerCase(Locale.ROOT))
                    + " cannot take "
                    + Stream.of(inputs).map(input -> input.type().toString()).collect(joining(", ", "(", ")"))
                    + (isChosen ? " and give " + node.type() : "");
        }
        if (node.kind() == VectorOp.MACHINE) {
            return null;
        }
        int lanes = inputs[0].type().lanes();
        boolean namesHalf = node.kind() == VectorOp.HALF || node.kind().form() == VectorOp.Form.WIDEN;
        boolean namesLane = node.kind() == VectorOp.EXTRACT || node.kind() == VectorOp.INSERT;
        int count = node.kind() == VectorOp.SHUFFLE ? lanes : namesHalf || namesLane ? 1 : 0;
        int limit = namesHalf ? 2 : namesLane ? lanes : 2 * lanes;
        if (node.indices().length != count) {
            return name + " needs " + count + (count == 1 ? " index, not " : " indices, not ") + node.indices().length;
        }
        for (int index : node.indices()) {
            if (index < 0 || index >= limit) {
                return "an index of " + name + " must be from 0 to " + (limit - 1) + ", not " + index;
            }
        }
        return null;
    }

    private static boolean fits(VectorNode node, Node[] inputs) {
        Type type = node.type();
        return switch (node.kind()) {
            case MACHINE -> true;
            case SPLAT -> type.isVector() && inputs.length == 1 && inputs[0].type() == type.lane();
            case BITCAST ->
                type.isVector() && inputs.length == 1 && inputs[0].type().bits() == type.bits();
            default -> resultOf(node.kind(), node.detail(), inputs) == type;
        };
    }

    /** Returns null if the operands are wrong, or do not tell the type. */
    static @Nullable Type resultOf(VectorOp kind, @Nullable Enum<?> detail, Node[] inputs) {
        if (inputs.length == 0 || !inputs[0].hasValue() || !inputs[0].type().isVector()) {
            return null;
        }
        Type type = inputs[0].type();
        Type lane = type.lane();
        boolean isInteger = lane.isInteger();
        boolean isOne = inputs.length == 1;
        boolean isPair = inputs.length == 2 && inputs[1].type() == type;
        boolean suits = kind.takesFloats() != isInteger;
        return switch (kind.form()) {
            case UNARY -> isOne && suits ? type : null;
            case BINARY ->
                isPair && suits && (lane == I64 || (kind != VectorOp.SMUL_LOW && kind != VectorOp.UMUL_LOW))
                        ? type
                        : null;
            case TERNARY ->
                inputs.length == 3 && suits && inputs[1].type() == type && inputs[2].type() == type ? type : null;
            case SHIFT -> isInteger && (isPair || (inputs.length == 2 && inputs[1].type() == I32)) ? type : null;
            case COMPARE ->
                isPair && detail instanceof Predicate predicate && predicate.isFloat() != isInteger
                        ? Lanes.mask(type)
                        : null;
            case SELECT ->
                inputs.length == 3
                                && inputs[1].type().isVector()
                                && inputs[1].type() == inputs[2].type()
                                && Lanes.mask(inputs[1].type()) == type
                        ? inputs[1].type()
                        : null;
            case CONVERT, WIDEN, PAIRS -> isOne ? withLane(type, convertedLane(kind, lane)) : null;
            case NARROW, GROUPS -> isPair ? withLane(type, convertedLane(kind, lane)) : null;
            case OTHER ->
                switch (kind) {
                    case SHUFFLE -> isPair ? type : null;
                    case SWIZZLE -> isPair && lane == I8 ? type : null;
                    case EXTRACT -> isOne ? lane : null;
                    case INSERT -> inputs.length == 2 && inputs[1].type() == lane ? type : null;
                    case HALF -> isOne && type.bits() == Lanes.WIDE ? Lanes.half(type) : null;
                    case CONCAT -> isPair && type.bits() == Lanes.NARROW ? Type.vector(lane, Lanes.WIDE) : null;
                    case BITMASK -> isOne && isInteger ? I32 : null;
                    case ANY -> isOne && isInteger ? Type.BOOL : null;
                    case REDUCE ->
                        isOne && detail instanceof VectorOp by && by.canReduce() && by.takesFloats() != isInteger
                                ? lane
                                : null;
                    default -> null;
                };
        };
    }

    private static @Nullable Type withLane(Type vector, @Nullable Type lane) {
        return lane == null ? null : Lanes.with(vector, lane);
    }

    private static @Nullable Type convertedLane(VectorOp kind, Type lane) {
        return switch (kind) {
            case SITOF, UITOF -> lane == I32 ? F32 : lane == I64 ? F64 : null;
            case FTOSI, FTOUI, FTOSI_OR_MIN -> lane.isFloat() ? Lanes.integer(lane.bits()) : null;
            case SEXT, ZEXT, SADD_PAIRS, UADD_PAIRS ->
                lane.isInteger() && lane != I64 ? Lanes.integer(2 * lane.bits()) : null;
            case TRUNC, SNARROW, UNARROW -> lane.isInteger() && lane != I8 ? Lanes.integer(lane.bits() / 2) : null;
            case FEXT -> lane == F32 ? F64 : null;
            case SITOF_WIDE -> lane == I32 ? F64 : null;
            case FNARROW -> lane == F64 ? F32 : null;
            case FTOSI_NARROW -> lane == F64 ? I32 : null;
            case DOT -> lane == I16 ? I32 : null;
            default -> lane == I8 ? I64 : null;
        };
    }
}
