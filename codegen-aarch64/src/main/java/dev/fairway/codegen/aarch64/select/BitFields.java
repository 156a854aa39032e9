package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.asm.Opcode.BitField;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.aarch64.op.IntegerOps;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import org.jspecify.annotations.Nullable;

/** Finds the shifts, masks and extensions that together move one run of bits, which is one instruction. */
final class BitFields extends Patterns {
    /**
     * A run of a node's bits at another position, with zeros below it, and zeros or its sign above it. An instruction
     * can make it if one of the positions is zero.
     */
    private record Field(Node source, int from, int to, int length, boolean isSigned) {
        boolean isEncodable() {
            return from == 0 || to == 0;
        }

        long mask() {
            return -1L >>> (Long.SIZE - length) << to;
        }
    }

    BitFields(FunctionContext context) {
        super(context);
    }

    /** Selects a shift by a constant, an extension, or a mask of two or more operations; tells whether it was one. */
    boolean trySelect(Node node) {
        Field field = fieldOf(node, true);
        if (field == null || (node.is(Op.AND) && field.source == left(node))) {
            return false;
        }
        Operand result = select.define(node);
        MachineOperand source = general(field.source);
        select.emit(new IntegerOps.MoveBits(
                field.isSigned ? BitField.SBFM : BitField.UBFM,
                Width.of(node.type()),
                result,
                field.to,
                source,
                field.from,
                field.length));
        return true;
    }

    /**
     * Selects {@code (x & ~mask) | field}, where the field fills just that mask, and tells whether the node was that.
     */
    boolean tryInsert(Binary union) {
        return tryInsert(union, union.left(), union.right()) || tryInsert(union, union.right(), union.left());
    }

    private boolean tryInsert(Binary union, Node cleared, Node inserted) {
        Field field = isByConstant(cleared, Op.AND) && canReplace(cleared) ? fieldOf(inserted, true) : null;
        if (field == null
                || field.isSigned
                || !canReplace(inserted)
                || ((constantOf(cleared) ^ ~field.mask()) & Constant.mask(union.type())) != 0) {
            return false;
        }
        Operand result = select.define(union);
        Operand kept = select.use(left(cleared)).preferring(result);
        Operand source = select.use(field.source, Operand.Role.LATE_USE);
        select.prepend(new IntegerOps.Move(result, kept));
        select.emit(new IntegerOps.MoveBits(
                BitField.BFM, Width.of(union.type()), result, field.to, source, field.from, field.length));
        return true;
    }

    /** Returns the field that a node is of its input. The outermost must be encodable, and may take in one more. */
    private @Nullable Field fieldOf(Node node, boolean isOutermost) {
        boolean isExtension = (node.is(Op.SEXT) || node.is(Op.ZEXT)) && !Idioms.isFree((Convert) node);
        boolean isShift = isByConstant(node, Op.SHL) || isByConstant(node, Op.LSHR) || isByConstant(node, Op.ASHR);
        if (!isExtension && !isShift && !isByConstant(node, Op.AND)) {
            return null;
        }
        Node input = node.input(0);
        boolean loadsItself = input.is(Op.SEXT) && input.input(0) instanceof Load && !node.is(Op.SHL);
        Field inner = isOutermost && !loadsItself ? fieldOf(input, false) : null;
        Field combined = inner != null && canReplace(input) ? apply(node, inner) : null;
        if (combined != null && combined.isEncodable()) {
            return combined;
        }
        Field own = apply(node, new Field(input, 0, 0, input.type().bits(), false));
        return own != null && (own.isEncodable() || !isOutermost) ? own : null;
    }

    /** Returns what an operation makes of its input, which is the given field; null if that is no field. */
    private static @Nullable Field apply(Node node, Field input) {
        int bits = node.input(0).type().bits();
        boolean reachesTop = input.to + input.length == bits;
        // Seen from outside its type, a field that reaches the top has no bits above it, and so takes either kind.
        boolean zerosAbove = reachesTop || !input.isSigned;
        boolean signAbove = reachesTop || input.isSigned;
        Field result = switch (node.op()) {
            case SHL -> slice(input, -countOf(node), 0, bits, input.isSigned);
            case LSHR -> zerosAbove ? slice(input, countOf(node), 0, bits, false) : null;
            case ASHR -> slice(input, countOf(node), 0, bits, signAbove);
            case ZEXT -> zerosAbove ? slice(input, 0, 0, bits, false) : null;
            case SEXT -> slice(input, 0, 0, bits, signAbove);
            default -> masked(input, constantOf(node) & Constant.mask(node.type()), zerosAbove);
        };
        return result != null && result.length > 0 ? result : null;
    }

    private static @Nullable Field masked(Field input, long mask, boolean zerosAbove) {
        int low = Long.numberOfTrailingZeros(mask);
        int high = Long.SIZE - Long.numberOfLeadingZeros(mask);
        boolean isRun = Long.bitCount(mask) == high - low;
        return isRun && (zerosAbove || high <= input.to + input.length) ? slice(input, 0, low, high, false) : null;
    }

    /**
     * Moves a field down by a count, and keeps what then lies from bit {@code low} up to, but without, {@code high}.
     */
    private static Field slice(Field field, int down, int low, int high, boolean isSigned) {
        int moved = field.to - down;
        int start = Math.max(moved, low);
        int end = Math.min(moved + field.length, high);
        return new Field(field.source, field.from + start - moved, start, end - start, isSigned);
    }
}
