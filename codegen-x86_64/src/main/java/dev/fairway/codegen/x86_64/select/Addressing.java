package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.lir.Leaf;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.x86_64.op.Memory;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.SymbolAddress;
import org.jspecify.annotations.Nullable;

/** Folds the arithmetic of an address into {@code base + (index << shift) + displacement}. */
final class Addressing {
    /** Leaves room for an offset in the largest frame, and for the distance from code to data. */
    private static final long MAX_DISPLACEMENT = 1 << 28;

    private static final int MAX_SHIFT = 3;

    /** An address while it is being taken apart. */
    private static final class Parts {
        Node base;

        @Nullable
        Node index;

        int shift;
        long displacement;

        Parts(Node base) {
            this.base = base;
        }
    }

    private final FunctionContext context;
    private final Selection select;

    Addressing(FunctionContext context) {
        this.context = context;
        this.select = context.selection();
    }

    Memory use(Node address) {
        return use(address, Role.USE);
    }

    /** Names the registers of an address as inputs of the next instruction. */
    Memory use(Node address, Role role) {
        Parts parts = new Parts(address);
        absorbDisplacement(parts);
        if (parts.base instanceof Binary sum && sum.is(Op.OFFSET) && select.canAbsorb(sum)) {
            splitSum(parts, sum);
        }
        return operands(parts, role);
    }

    /** Names the inputs of a {@code lea} that computes a sum, of integers or of a pointer and an offset. */
    Memory useSum(Binary sum) {
        Parts parts = new Parts(sum.left());
        if (isScaledAndDisplaced(sum)) {
            Binary scaled = (Binary) sum.left();
            return new Memory(
                    null,
                    select.use(scaled.left()),
                    Patterns.immediate(scaled.right()),
                    Patterns.immediate(sum.right()));
        }
        if (!isDisplacement(sum.right(), 0)) {
            splitSum(parts, sum);
        } else {
            parts.displacement = ((Constant) sum.right()).value();
            if (sum.left() instanceof Binary inner
                    && inner.is(sum.op())
                    && inner.hasOneUse()
                    && select.canAbsorb(inner)) {
                splitSum(parts, inner);
            }
        }
        return operands(parts, Role.USE);
    }

    /** Tells whether a {@code lea} would do more for a sum than add its two operands. */
    boolean isCompound(Binary sum) {
        if ((sum.left().isLeaf() && sum.is(Op.OFFSET)) || isScaledAndDisplaced(sum)) {
            return true;
        }
        if (isDisplacement(sum.right(), 0)) {
            return sum.left() instanceof Binary inner
                    && inner.is(sum.op())
                    && inner.hasOneUse()
                    && select.canAbsorb(inner);
        }
        return isScaled(sum.right()) || (sum.is(Op.ADD) && isScaled(sum.left()));
    }

    private boolean isScaledAndDisplaced(Binary sum) {
        return sum.is(Op.ADD) && isScaled(sum.left()) && isDisplacement(sum.right(), 0);
    }

    private void splitSum(Parts parts, Binary sum) {
        boolean exchange = sum.is(Op.ADD) && isScaled(sum.left()) && !isScaled(sum.right());
        parts.base = exchange ? sum.right() : sum.left();
        parts.index = exchange ? sum.left() : sum.right();
        if (parts.index instanceof Binary scaled && isScaled(scaled)) {
            parts.index = scaled.left();
            parts.shift = Patterns.immediate(scaled.right());
        }
        absorbDisplacement(parts);
    }

    private void absorbDisplacement(Parts parts) {
        while (parts.base instanceof Binary sum
                && sum.is(Op.OFFSET)
                && isDisplacement(sum.right(), parts.displacement)
                && !Idioms.feedsPhi(sum)) {
            parts.base = sum.left();
            parts.displacement += ((Constant) sum.right()).value();
        }
    }

    private static boolean isDisplacement(Node node, long already) {
        return Patterns.isImmediate(node) && Math.abs(Patterns.immediate(node) + already) < MAX_DISPLACEMENT;
    }

    private boolean isScaled(Node node) {
        return node instanceof Binary shift
                && shift.is(Op.SHL)
                && shift.right() instanceof Constant count
                && count.value() > 0
                && count.value() <= MAX_SHIFT
                && select.canAbsorb(shift);
    }

    private Memory operands(Parts parts, Role role) {
        Operand index = parts.index == null ? null : select.use(parts.index, role);
        int displacement = (int) parts.displacement;
        MachineOperand base = null;
        if (parts.base instanceof StackSlot local) {
            base = select.frameSlot(local);
            select.useFrame();
        } else if (needsRegister(parts)) {
            base = select.use(parts.base, role);
        } else if (parts.base instanceof SymbolAddress) {
            base = new Leaf(parts.base);
        } else {
            displacement += Patterns.immediate(parts.base);
        }
        return new Memory(base, index, parts.shift, displacement);
    }

    private boolean needsRegister(Parts parts) {
        if (parts.base instanceof SymbolAddress near) {
            return parts.index != null || !context.isNear().test(near.symbol());
        }
        return !(parts.base instanceof Constant absolute && isAbsolute(absolute.value() + (int) parts.displacement));
    }

    /** Tells whether an address, and the bytes that one instruction may access behind it, fit a displacement. */
    private static boolean isAbsolute(long address) {
        return address >= 0 && address <= Integer.MAX_VALUE - Idioms.MAX_INLINE_BYTES;
    }
}
