package dev.fairway.llvm.lower;

import static dev.fairway.ir.graph.Op.FLOAT_RESIZE;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SINT_TO_FLOAT;
import static dev.fairway.ir.graph.Op.TRUNC;
import static dev.fairway.ir.graph.Op.UINT_TO_FLOAT;
import static dev.fairway.ir.graph.Op.ZEXT;

import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.llvm.outline.TargetTriple;
import dev.fairway.llvm.type.LlvmType;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * LLVM's instructions on whole vectors. Each method returns null for what must be done lane by lane.
 *
 * <p>A vector of i1 has a bool for each lane. One that comes from a comparison also has its mask on record here, so
 * that the usual users need none of those bools.
 */
public final class VectorInstructions {
    final VectorValues values;
    private final IdentityHashMap<LlvmValue, LlvmValue> masks = new IdentityHashMap<>(0);

    VectorInstructions(VectorValues values) {
        this.values = values;
    }

    public @Nullable LlvmValue lanewise(Op op, LlvmValue... operands) {
        LlvmType type = operands[0].type();
        VectorOp kind = type.isVector() ? VectorOp.lanewise(op) : null;
        LlvmValue known = kind == VectorOp.AND || kind == VectorOp.OR || kind == VectorOp.XOR
                ? masks.getOrDefault(operands[0], masks.get(operands[1]))
                : null;
        if (kind != null && known != null) {
            int bits = VectorValues.laneBits(known);
            return bools(values.op(kind, maskOf(operands[0], bits), maskOf(operands[1], bits)));
        }
        return kind != null && type.hasVectorParts() ? values.op(kind, operands) : null;
    }

    public @Nullable LlvmValue compare(Predicate predicate, LlvmValue left, LlvmValue right) {
        return left.type().hasVectorParts() ? bools(values.compare(predicate, left, right)) : null;
    }

    private LlvmValue bools(LlvmValue mask) {
        LlvmEmitter emitter = values.emitter;
        LlvmValue bools = emitter.ofLanes(
                values.type(LlvmType.I1, VectorValues.count(mask)),
                i -> new LlvmValue(
                        LlvmType.I1,
                        emitter.folder()
                                .compare(Predicate.NE, emitter.lane(mask, i).node(), 0)));
        masks.put(bools, mask);
        return bools;
    }

    /** Takes a vector of i1 whose length is a power of two. */
    LlvmValue maskOf(LlvmValue bools, int bits) {
        LlvmValue known = masks.get(bools);
        LlvmType lane = LlvmType.integer(bits);
        return known != null
                ? values.resize(VectorOp.SEXT, known, bits)
                : values.emitter.ofLanes(
                        values.type(lane, VectorValues.count(bools)),
                        i -> new LlvmValue(
                                lane, values.make.scalars().convert(Op.SEXT, lane.part(0), bools.parts()[i])));
    }

    public @Nullable LlvmValue select(LlvmValue condition, LlvmValue ifTrue, LlvmValue ifFalse) {
        return ifTrue.type().hasVectorParts()
                ? values.op(VectorOp.SELECT, maskOf(condition, VectorValues.laneBits(ifTrue)), ifTrue, ifFalse)
                : null;
    }

    public @Nullable LlvmValue convert(Op op, LlvmValue value, LlvmType type) {
        LlvmValue mask = masks.get(value);
        int from = VectorValues.laneBits(value);
        int to = type.lane().bits();
        if (op == Op.BITCAST) {
            return mask != null && type.isInteger() && to <= Integer.SIZE && type.isNative()
                    ? new LlvmValue(type, values.make.scalars().resize(Op.ZEXT, type.part(0), values.signs(mask)))
                    : null;
        }
        if (mask != null && type.isRegularVector() && type.lane().isInteger()) {
            return op == Op.SEXT ? maskOf(value, to) : values.op(VectorOp.AND, maskOf(value, to), 1);
        }
        if (!value.type().isRegularVector()
                || !type.isRegularVector()
                || !(value.type().hasVectorParts() || type.hasVectorParts())) {
            return null;
        }
        return switch (op) {
            case TRUNC, ZEXT, SEXT -> values.resize(op == Op.SEXT ? VectorOp.SEXT : VectorOp.ZEXT, value, to);
            case FLOAT_RESIZE ->
                to > from ? values.widen(VectorOp.FEXT, value) : values.narrow(VectorOp.FNARROW, value);
            case SINT_TO_FLOAT, UINT_TO_FLOAT -> from > to ? null : toFloat(op == Op.SINT_TO_FLOAT, value, to);
            default -> {
                // What does not fit is poison, so any of the conversions will do.
                boolean fitsSigned = op == Op.FLOAT_TO_SINT ? to <= Integer.SIZE : to < Integer.SIZE;
                boolean isX86 = values.emitter.module().platform() != TargetTriple.AARCH64;
                LlvmValue floats = to > from ? values.widen(VectorOp.FEXT, value) : value;
                LlvmValue whole = !(fitsSigned && isX86)
                        ? values.op(op == Op.FLOAT_TO_SINT ? VectorOp.FTOSI : VectorOp.FTOUI, floats)
                        : from == Integer.SIZE
                                ? values.op(VectorOp.FTOSI_OR_MIN, floats)
                                : values.narrow(VectorOp.FTOSI_NARROW, floats);
                yield values.resize(VectorOp.ZEXT, whole, to);
            }
        };
    }

    private LlvmValue toFloat(boolean isSigned, LlvmValue value, int to) {
        VectorOp extension = isSigned ? VectorOp.SEXT : VectorOp.ZEXT;
        if (!isSigned && VectorValues.laneBits(value) >= Integer.SIZE) {
            return values.op(VectorOp.UITOF, values.resize(extension, value, to));
        }
        LlvmValue wide = values.resize(extension, value, Math.max(Integer.SIZE, VectorValues.laneBits(value)));
        return VectorValues.laneBits(wide) == to
                ? values.op(VectorOp.SITOF, wide)
                : values.widen(VectorOp.SITOF_WIDE, wide);
    }
}
