package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Extension;
import dev.fairway.codegen.aarch64.op.Memory;
import dev.fairway.codegen.aarch64.op.Modified;
import dev.fairway.codegen.lir.Leaf;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.SymbolAddress;

/** Folds the arithmetic of an address into a load or a store: a constant, or an index that is extended and scaled. */
final class Addressing extends Patterns {
    /** Keeps a place near its symbol, and an offset in the largest frame within 32 bits. */
    private static final long MAX_DISPLACEMENT = 1 << 20;

    private final FunctionContext context;
    private final SecondOperands operands;

    /** An address as a node and a constant. */
    record Displaced(Node base, long offset) {}

    Addressing(FunctionContext context, SecondOperands operands) {
        super(context);
        this.context = context;
        this.operands = operands;
    }

    static Displaced displaced(Node address) {
        return isByConstant(address, Op.OFFSET)
                        && constantOf(address) > -MAX_DISPLACEMENT
                        && constantOf(address) < MAX_DISPLACEMENT
                        && !Idioms.feedsPhi(address)
                ? new Displaced(left(address), constantOf(address))
                : new Displaced(address, 0);
    }

    /** Names the registers of an address as inputs of the next instruction.  */
    Memory use(Node address, Access access) {
        Displaced parts = displaced(address);
        if (parts.base instanceof SymbolAddress symbol && isInPage(symbol, parts.offset, access)) {
            return new Memory(new Leaf(symbol), null, parts.offset);
        }
        boolean isInReach = parts.base instanceof StackSlot || access.reaches(parts.offset);
        if (parts.base != address && isInReach) {
            return use(parts);
        }
        if (address instanceof Binary sum && sum.is(Op.OFFSET) && select.canAbsorb(sum)) {
            Node index = sum.right();
            boolean isScaled = isByConstant(index, Op.SHL) && select.canAbsorb(index);
            if (isScaled && countOf(index) == access.scale()) {
                return element(general(sum.left()), left(index), access.scale());
            }
            // Any other shift, or a product, is better left to the addition, which does it for nothing.
            if (!isScaled && !(index.is(Op.MUL) && canReplace(index))) {
                return element(general(sum.left()), index, 0);
            }
        }
        return use(new Displaced(address, 0));
    }

    /** In a loop, the whole address of a symbol is kept in a register instead. */
    private boolean isInPage(SymbolAddress address, long offset, Access access) {
        return !select.hoists(address)
                && context.isNear().test(address.symbol())
                && (context.alignment().applyAsInt(address.symbol()) | offset) % access.bytes() == 0;
    }

    /** Names the base of an address whose offset may be out of an instruction's range. */
    Memory use(Displaced address) {
        if (address.base instanceof StackSlot local) {
            select.useFrame();
            return new Memory(select.frameSlot(local), null, address.offset);
        }
        return new Memory(general(address.base), null, address.offset);
    }

    /** Names the index of an element. */
    Memory element(MachineOperand base, Node index, int shift) {
        SecondOperands.Widening widening = operands.widening(index);
        boolean widens = widening != null && widening.extension().bits() == Integer.SIZE;
        Extension extension = widening != null && widens ? widening.extension() : Extension.UXTX;
        MachineOperand register = general(widening != null && widens ? widening.source() : index);
        return new Memory(base, new Modified.Extended(register, extension, shift), 0);
    }
}
