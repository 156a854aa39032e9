package dev.fairway.codegen.select;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Use;
import org.jspecify.annotations.Nullable;

/**
 * Shapes in the graph that the patterns of every target look for, and the terms on which they hold values. The bits of
 * a register above a narrow value are unspecified, but a bool is exactly 0 or 1, an integer load clears the rest of its
 * register, and so does arithmetic on i32.
 */
public final class Idioms {
    /** Longer copies and fills are left to the C library. */
    public static final int MAX_INLINE_BYTES = 128;

    private static final int VECTOR_BYTES = 16;
    private static final int MAX_USES_SEARCHED = 8;

    /** Part of a range of memory. */
    public interface Piece {
        void emit(int offset, int bytes);
    }

    private Idioms() {}

    /** Returns the symbol of a branch on {@link Op#IS_ARMED}; null for any other branch. */
    public static @Nullable String assumptionOf(If branch) {
        Node condition = branch.condition();
        return condition.is(Op.IS_ARMED) ? ((SymbolAddress) condition.input(0)).symbol() : null;
    }

    public static boolean isConstant(Node node, long value) {
        return node instanceof Constant constant && constant.value() == value;
    }

    /** Tells whether a conversion needs no code, because the register of its input already holds the result. */
    public static boolean isFree(Convert node) {
        return switch (node.op()) {
            case TRUNC -> node.type() != Type.BOOL;
            case BITCAST -> node.type() == Type.PTR || node.value().type() == Type.PTR;
            case ZEXT -> isZeroExtended(node.value());
            default -> false;
        };
    }

    /** Tells whether the instruction that makes a value clears the rest of its register. */
    public static boolean isZeroExtended(Node value) {
        if (value.type() == Type.BOOL || value instanceof Load) {
            return true;
        }
        return switch (value.op()) {
            case ADD, SUB, MUL, AND, OR, XOR, SHL, LSHR, ASHR, ROTL, SDIV, UDIV, SREM, UREM, CLZ, CTZ, SELECT ->
                value.type() == Type.I32;
            default -> false;
        };
    }

    /** Strips from a count what the shift does anyway: an extension, or a mask that keeps all bits that matter. */
    public static Node withoutMask(Node count) {
        int countMask = count.type().bits() - 1;
        Node inner = count instanceof Convert wide
                        && (wide.is(Op.ZEXT) || wide.is(Op.SEXT))
                        && wide.value().type() != Type.BOOL
                ? wide.value()
                : count;
        return inner instanceof Binary masked
                        && masked.is(Op.AND)
                        && masked.right() instanceof Constant mask
                        && (mask.value() & countMask) == countMask
                ? masked.left()
                : inner;
    }

    /** A phi's next value is computed anyway, and using its inputs after that would keep the old value alive too. */
    public static boolean feedsPhi(Node node) {
        Use use = node.firstUse();
        for (int i = 0; use != null && i < MAX_USES_SEARCHED; i++, use = use.next()) {
            if (use.user() instanceof Phi) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether a copy or a fill is short and plain enough to be done without a call. */
    public static boolean isInline(BulkMemory node) {
        return node.length() instanceof Constant length
                && Long.compareUnsigned(length.value(), MAX_INLINE_BYTES) <= 0
                && (node.is(Op.COPY) || (node.is(Op.FILL) && node.source() instanceof Constant));
    }

    /** Covers a length with the largest pieces that fit. They do not overlap, which would stall later loads. */
    public static void inPieces(int length, Piece piece) {
        for (int offset = 0; offset < length; ) {
            int bytes = Math.min(Integer.highestOneBit(length - offset), VECTOR_BYTES);
            piece.emit(offset, bytes);
            offset += bytes;
        }
    }
}
