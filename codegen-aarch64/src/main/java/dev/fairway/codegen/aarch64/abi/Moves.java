package dev.fairway.codegen.aarch64.abi;

import static dev.fairway.codegen.aarch64.asm.Width.W64;

import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Address;
import dev.fairway.codegen.aarch64.asm.Assembler;
import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Immediates;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Opcode.Conversion;
import dev.fairway.codegen.aarch64.asm.Sequences;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Leaf;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.VectorConstant;

/**
 * Gets a value from any location to any other. The second scratch register breaks cycles of moves, so only the move of
 * a leaf, which is in no cycle, may overwrite it.
 */
public final class Moves {
    private final FunctionContext context;
    private final Assembler asm;
    private final Sequences sequences;
    private final StackFrame frame;

    public Moves(FunctionContext context, Assembler asm, Sequences sequences, StackFrame frame) {
        this.context = context;
        this.asm = asm;
        this.sequences = sequences;
        this.frame = frame;
    }

    public void move(Location to, Location from, int bytes) {
        if (to instanceof FrameSlot slot) {
            Register value = inRegister(from, bytes);
            sequences.access(Access.store(value.registerClass(), bytes), value, frame.addressOf(slot));
        } else if (from instanceof FrameSlot slot) {
            Register target = (Register) to;
            sequences.access(Access.load(target.registerClass(), bytes), target, frame.addressOf(slot));
        } else if (from instanceof Leaf leaf && leaf.node() instanceof VectorConstant vector) {
            makeVector((Fpr) to, vector);
        } else if (bytes > Long.BYTES) {
            sequences.copyVector((Fpr) to, (Fpr) from);
        } else if (from instanceof Leaf leaf && to instanceof Fpr target) {
            makeFloat(target, (Constant) leaf.node());
        } else if (from instanceof Leaf leaf) {
            make((Gpr) to, leaf.node());
        } else {
            copy((Register) to, (Register) from);
        }
    }

    private Register inRegister(Location location, int bytes) {
        if (location instanceof Register register) {
            return register;
        }
        if (location instanceof Leaf leaf && Idioms.isConstant(leaf.node(), 0)) {
            return Gpr.ZR;
        }
        Register carrier = location instanceof Leaf && bytes <= Long.BYTES ? Gpr.SECOND_SCRATCH : Fpr.SCRATCH;
        move(carrier, location, bytes);
        return carrier;
    }

    private void copy(Register to, Register from) {
        if (to instanceof Gpr target && from instanceof Gpr source) {
            sequences.copy(target, source);
        } else if (to instanceof Fpr target && from instanceof Fpr source) {
            asm.floatUnary(Opcode.FloatUnary.FMOV, W64, target, source);
        } else {
            asm.convert(to instanceof Gpr ? Conversion.FMOV_TO_GENERAL : Conversion.FMOV_TO_FLOAT, W64, W64, to, from);
        }
    }

    private void make(Gpr to, Node leaf) {
        if (leaf instanceof Constant constant) {
            sequences.constant(to, constant.value() & Width.of(constant.type()).mask());
        } else if (leaf instanceof SymbolAddress address && context.isNear().test(address.symbol())) {
            asm.nearAddress(to, address.symbol());
        } else if (leaf instanceof SymbolAddress address) {
            asm.addressFromTable(to, address.symbol());
        } else {
            loadAddress(to, context.selection().frameSlot((StackSlot) leaf));
        }
    }

    private void loadAddress(Gpr to, FrameSlot slot) {
        Address.Offset address = frame.addressOf(slot);
        sequences.add(to, address.base(), address.offset());
    }

    private void makeFloat(Fpr to, Constant constant) {
        if (constant.isZero()) {
            asm.fillBytes(to, 0);
        } else if (Immediates.isFloat(constant.floatValue())) {
            asm.floatImmediate(Width.of(constant.type()), to, constant.floatValue());
        } else {
            asm.loadConstant(
                    Access.load(constant.type()), to, context.constants().word(constant.value()));
        }
    }

    private void makeVector(Fpr to, VectorConstant constant) {
        if (constant.isSplat(Type.I8)) {
            asm.fillBytes(to, (int) constant.word(0) & 0xFF);
        } else {
            asm.loadConstant(Access.LDR_Q, to, context.constants().vector(constant));
        }
    }
}
