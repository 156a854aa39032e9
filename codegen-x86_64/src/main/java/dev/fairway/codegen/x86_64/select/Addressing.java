package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.x86_64.abi.StackFrame;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.link.X86Relocation;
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

    /** An address whose registers are known when emitting. */
    interface Memory extends Source {
        @Override
        Address get();
    }

    /** An address while it is being taken apart, and then the operands that its base and index have become. */
    private final class Parts implements Memory {
        Node base;

        @Nullable
        Node index;

        int shift;
        long displacement;

        @Nullable
        Operand baseRegister;

        @Nullable
        Operand indexRegister;

        @Nullable
        FrameSlot slot;

        Parts(Node base) {
            this.base = base;
        }

        @Override
        public Address get() {
            int offset = (int) displacement;
            if (baseRegister != null) {
                return new Address.Computed(register(baseRegister), register(indexRegister), shift, offset);
            }
            if (slot != null) {
                Address.Computed start = frame.addressOf(slot);
                return new Address.Computed(
                        start.base(), register(indexRegister), shift, start.displacement() + offset);
            }
            return base instanceof SymbolAddress near
                    ? new Address.Symbolic(X86Relocation.RELATIVE_32, near.symbol(), offset)
                    : new Address.Computed(null, register(indexRegister), shift, Patterns.immediate(base) + offset);
        }
    }

    private final FunctionContext context;
    private final Selection select;
    private final StackFrame frame;

    Addressing(FunctionContext context, StackFrame frame) {
        this.context = context;
        this.select = context.selection();
        this.frame = frame;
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
        if (sum.left().isLeaf() && sum.is(Op.OFFSET)) {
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
        if (parts.base instanceof Binary sum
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
        if (parts.index != null) {
            parts.indexRegister = select.use(parts.index, role);
        }
        if (parts.base instanceof StackSlot local) {
            parts.slot = select.frameSlot(local);
            select.useFrame();
        } else if (needsRegister(parts)) {
            parts.baseRegister = select.use(parts.base, role);
        }
        return parts;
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

    private static @Nullable Gpr register(@Nullable Operand operand) {
        return operand == null ? null : Patterns.gpr(operand);
    }
}
