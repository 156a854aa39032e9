package dev.fairway.codegen.x86_64.abi;

import static dev.fairway.codegen.x86_64.asm.Size.DWORD;
import static dev.fairway.codegen.x86_64.asm.Size.QWORD;

import dev.fairway.codegen.buffer.ConstantPool;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Leaf;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.asm.Xmm;
import dev.fairway.codegen.x86_64.link.X86Relocation;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.VectorConstant;

/** Gets a value from any location to any other. A move of a leaf may change the flags, unless they are kept. */
public final class Moves {
    private final FunctionContext context;
    private final Assembler asm;
    private final StackFrame frame;
    private boolean keepsFlags;

    public Moves(FunctionContext context, Assembler asm, StackFrame frame) {
        this.context = context;
        this.asm = asm;
        this.frame = frame;
    }

    public void keepFlags(boolean areNeeded) {
        keepsFlags = areNeeded;
    }

    /** Returns a register, a slot or a constant as an operand. */
    public RegisterOrMemory operand(Location location) {
        if (location instanceof FrameSlot slot) {
            return frame.addressOf(slot);
        }
        if (location instanceof Leaf leaf) {
            ConstantPool pool = context.constants();
            return new Address.Local(
                    leaf.node() instanceof VectorConstant vector
                            ? pool.vector(vector)
                            : pool.word(((Constant) leaf.node()).value()),
                    0);
        }
        return (RegisterOrMemory) location;
    }

    public void move(Step.Move move) {
        if (move.bytes() > Long.BYTES) {
            moveVector(move.bytes() * Byte.SIZE == Lanes.WIDE, operand(move.to()), move.from());
            return;
        }
        Size size = Size.ofBytes(move.bytes());
        if (move.from() instanceof Leaf leaf && !(leaf.node() instanceof Constant)) {
            loadAddress(size, move.to(), leaf.node());
        } else if (move.from() instanceof Leaf leaf) {
            loadConstant(size, operand(move.to()), leaf);
        } else {
            copy(size, operand(move.to()), operand(move.from()));
        }
    }

    private void moveVector(boolean isWide, RegisterOrMemory to, Location from) {
        Xmm register = to instanceof Xmm target ? target : from instanceof Xmm source ? source : SystemV.SCRATCH;
        if (from instanceof Leaf leaf && VectorConstant.isSplatOf(leaf.node(), 0)) {
            asm.sse(Sse.XORPS, register, register);
        } else {
            asm.moveVector(isWide, register, operand(from));
        }
        asm.moveVector(isWide, to, register);
    }

    private void copy(Size size, RegisterOrMemory to, RegisterOrMemory from) {
        Sse scalar = size == QWORD ? Sse.MOVSD : Sse.MOVSS;
        if (to instanceof Gpr target && from instanceof Xmm source) {
            asm.movFromXmm(size, target, source);
        } else if (to instanceof Gpr target) {
            asm.mov(size, target, from);
        } else if (to instanceof Xmm target && from instanceof Gpr source) {
            asm.movToXmm(size, target, source);
        } else if (to instanceof Xmm target) {
            asm.sse(from instanceof Xmm ? Sse.MOVAPS : scalar, target, from);
        } else if (from instanceof Gpr source) {
            asm.store(size, (Address) to, source);
        } else if (from instanceof Xmm source) {
            asm.store(scalar, (Address) to, source);
        } else {
            copy(size, SystemV.SCRATCH, from);
            copy(size, to, SystemV.SCRATCH);
        }
    }

    private void loadConstant(Size size, RegisterOrMemory to, Leaf leaf) {
        Constant constant = (Constant) leaf.node();
        // The upper half of a narrow value does not matter, and the move is shorter with zeros there.
        long bits = Size.computing(constant.type()) == DWORD ? constant.value() & 0xFFFFFFFFL : constant.value();
        if (to instanceof Gpr target && bits == 0 && !keepsFlags) {
            asm.arithmetic(Arithmetic.XOR, DWORD, target, target);
        } else if (to instanceof Gpr target) {
            asm.mov(target, bits);
        } else if (to instanceof Xmm target && bits == 0) {
            asm.sse(Sse.XORPS, target, target);
        } else if (to instanceof Address target && constant.value() == (int) constant.value()) {
            asm.store(size, target, (int) constant.value());
        } else {
            copy(size, to, operand(leaf));
        }
    }

    private void loadAddress(Size size, Location to, Node leaf) {
        if (!(to instanceof Gpr target)) {
            copy(QWORD, SystemV.SCRATCH, Gpr.RAX);
            loadAddress(size, Gpr.RAX, leaf);
            copy(size, operand(to), Gpr.RAX);
            copy(QWORD, Gpr.RAX, SystemV.SCRATCH);
        } else if (leaf instanceof SymbolAddress address && context.isNear().test(address.symbol())) {
            asm.lea(QWORD, target, new Address.Symbolic(X86Relocation.RELATIVE_32, address.symbol(), 0));
        } else if (leaf instanceof SymbolAddress address) {
            asm.mov(QWORD, target, new Address.Symbolic(X86Relocation.TABLE_ENTRY_32, address.symbol(), 0));
        } else {
            asm.lea(QWORD, target, frame.addressOf(context.selection().frameSlot((StackSlot) leaf)));
        }
    }
}
