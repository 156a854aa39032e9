package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.op.ControlOps;
import dev.fairway.codegen.x86_64.op.FloatOps;
import dev.fairway.codegen.x86_64.op.IntegerOps;
import dev.fairway.codegen.x86_64.op.Memory;
import dev.fairway.codegen.x86_64.op.MemoryOps;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import org.jspecify.annotations.Nullable;

/** Loads, stores, atomic updates, and short copies and fills. Every integer load clears the rest of its register. */
final class MemoryPatterns extends Patterns {

    private static final int VECTOR_BYTES = 16;

    MemoryPatterns(Kit kit) {
        super(kit);
    }

    void load(Load load) {
        Operand result = select.define(load);
        Memory memory = addressing.use(load.address());
        select.emit(
                load.type().isFloat()
                        ? new FloatOps.Vector(Sse.move(load.type()), result, memory)
                        : new IntegerOps.ZeroExtend(Size.of(load.type()), result, memory));
    }

    void prefetch(Intrinsic node) {
        select.emit(new MemoryOps.Prefetch(addressing.use(node.operand())));
    }

    void store(Store store) {
        Size size = Size.of(store.accessType());
        Memory memory = addressing.use(store.address());
        if ((store.isPlain() || store.isTrapping()) && tryUpdateInPlace(store, memory)) {
            return;
        }
        if (store.accessType().isFloat() && !isImmediate(store.value())) {
            select.emit(new MemoryOps.WriteVector(Sse.move(store.accessType()), memory, select.use(store.value())));
        } else {
            select.emit(new MemoryOps.Write(size, memory, immediateOrRegister(store.value())));
        }
        if (store.mode() == MemoryAccess.Mode.ATOMIC) {
            select.emit(new ControlOps.Plain(Bare.MFENCE));
        }
    }

    /** Selects {@code *p = *p op x} as one instruction, and tells whether the store was that. */
    private boolean tryUpdateInPlace(Store store, Memory memory) {
        if (!(store.value() instanceof Binary update) || !update.hasOneUse()) {
            return false;
        }
        Arithmetic operation = arithmetic(update.op());
        boolean exchange = update.op().isCommutative() && reads(update.right(), store);
        if (operation == null || !(exchange || reads(update.left(), store))) {
            return false;
        }
        Size size = Size.of(update.type());
        Node change = exchange ? update.left() : update.right();
        select.emit(new MemoryOps.Update(
                operation, size, memory, changesLength(change) ? select.use(change) : immediateOrRegister(change)));
        return true;
    }

    private boolean reads(Node node, Store store) {
        return select.canFoldLoad(node) && ((Load) node).address() == store.address();
    }

    private static @Nullable Arithmetic arithmetic(Op op) {
        return switch (op) {
            case ADD, OFFSET -> Arithmetic.ADD;
            case SUB -> Arithmetic.SUB;
            case AND -> Arithmetic.AND;
            case OR -> Arithmetic.OR;
            case XOR -> Arithmetic.XOR;
            default -> null;
        };
    }

    void atomicUpdate(Atomic node) {
        Size size = Size.of(node.type());
        Memory memory = addressing.use(node.address(), Role.LATE_USE);
        Operand result = select.define(node);
        Operand value = select.use(node.value()).preferring(result);
        select.prepend(new IntegerOps.Move(Size.QWORD, result, value));
        select.emit(new MemoryOps.Locked(node.op(), size, memory, result));
    }

    void compareAndSwap(Atomic node) {
        Memory memory = addressing.use(node.address());
        Operand value = select.use(node.value());
        select.useFixed(node.expected(), Gpr.RAX);
        select.defineFixed(select.valueOf(node), Gpr.RAX);
        select.emit(new MemoryOps.Locked(node.op(), Size.of(node.type()), memory, value));
    }

    void copy(BulkMemory node) {
        copy(addressing.use(node.destination()), addressing.use(node.source()), immediate(node.length()));
    }

    /** Ends an instruction that copies a few bytes between two addresses, which have been named as its inputs. */
    void copy(Memory to, Memory from, int length) {
        Operand carrier = length % VECTOR_BYTES == 0 ? null : select.temporary();
        Idioms.inPieces(length, (offset, bytes) -> {
            if (carrier == null || bytes == VECTOR_BYTES) {
                select.prepend(new FloatOps.Vector(Sse.MOVUPS, SystemV.SCRATCH, from.plus(offset)));
                select.prepend(new MemoryOps.WriteVector(Sse.MOVUPS, to.plus(offset), SystemV.SCRATCH));
            } else {
                select.prepend(new IntegerOps.ZeroExtend(Size.ofBytes(bytes), carrier, from.plus(offset)));
                select.prepend(new MemoryOps.Write(Size.ofBytes(bytes), to.plus(offset), carrier));
            }
        });
        select.emit();
    }

    void fill(BulkMemory node) {
        Memory to = addressing.use(node.destination());
        int length = immediate(node.length());
        long pattern = ((Constant) node.source()).unsigned() * 0x0101010101010101L;
        if (length >= Long.BYTES) {
            select.prepend(
                    pattern == 0
                            ? new FloatOps.Vector(Sse.XORPS, SystemV.SCRATCH, SystemV.SCRATCH)
                            : new FloatOps.Vector(
                                    Sse.MOVAPS, SystemV.SCRATCH, new Address.Local(constants.vector(pattern), 0)));
        }
        Idioms.inPieces(
                length,
                (offset, bytes) -> select.prepend(
                        bytes >= Long.BYTES
                                ? new MemoryOps.WriteVector(
                                        bytes == VECTOR_BYTES ? Sse.MOVUPS : Sse.MOVSD,
                                        to.plus(offset),
                                        SystemV.SCRATCH)
                                : new MemoryOps.Write(Size.ofBytes(bytes), to.plus(offset), new Immediate(pattern))));
        select.emit();
    }
}
