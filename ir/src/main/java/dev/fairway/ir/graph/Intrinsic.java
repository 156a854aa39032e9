package dev.fairway.ir.graph;

import dev.fairway.ir.Type;
import org.jspecify.annotations.Nullable;

/**
 * An operation on the state of the machine, such as the stack pointer or the order of memory; a masked access; a
 * freeze; or a mark for speculation.
 */
public final class Intrinsic extends FixedNode {
    /** {@link Op#FRAME_GUARD} checks only a larger frame. This much fits in the reserve below the stack's limit. */
    public static final int MAX_UNGUARDED_FRAME = 16 << 10;

    public Intrinsic(Op op, Node... operands) {
        super(op, typeOf(op, operands), operands);
    }

    private static @Nullable Type typeOf(Op op, Node[] operands) {
        return switch (op) {
            case STACK_ALLOCATE, STACK_SAVE, FRAME_ADDRESS, ACTIVE_ROOTS, THREAD_POINTER -> Type.PTR;
            case IS_CONSTANT, HOLDS, IS_ARMED -> Type.BOOL;
            case FREEZE, PROFILE -> operands[0].type();
            case MASKED_LOAD -> operands[1].type();
            default -> null;
        };
    }

    public Node operand() {
        return input(0);
    }

    @Override
    public boolean hasEffect() {
        return !hasValue();
    }

    @Override
    public boolean mayWriteMemory() {
        return switch (op()) {
            case STACK_SAVE, FRAME_ADDRESS, FREEZE, IS_CONSTANT, THREAD_POINTER, PREFETCH -> false;
            case PROFILE, HOLDS, IS_ARMED, REFERENCES -> false;
            default -> true;
        };
    }
}
