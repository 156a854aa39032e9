package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.aarch64.op.FloatOps;
import dev.fairway.codegen.aarch64.op.MemoryOps;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;

/** Atomic accesses. Loads that acquire and stores that release are sequentially consistent among themselves. */
final class AtomicPatterns extends Patterns {
    AtomicPatterns(FunctionContext context) {
        super(context);
    }

    void load(Load load) {
        Type type = load.type();
        Operand result = select.define(load);
        select.prepend(new MemoryOps.Ordered(
                Opcode.Ordered.LDAR, type, type.isFloat() ? Gpr.SCRATCH : result, general(load.address())));
        if (type.isFloat()) {
            select.prepend(new FloatOps.Convert(
                    Opcode.Conversion.FMOV_TO_FLOAT, Width.of(type), Width.of(type), result, Gpr.SCRATCH));
        }
        select.emit();
    }

    void store(Store store) {
        Type type = store.accessType();
        Operand value = select.use(store.value());
        if (type.isFloat()) {
            select.prepend(new FloatOps.Convert(
                    Opcode.Conversion.FMOV_TO_GENERAL, Width.of(type), Width.of(type), Gpr.SCRATCH, value));
        }
        select.emit(new MemoryOps.Ordered(
                Opcode.Ordered.STLR, type, type.isFloat() ? Gpr.SCRATCH : value, general(store.address())));
    }

    void update(Atomic node) {
        Operand old = select.define(node);
        Operand address = select.use(node.address(), Role.LATE_USE);
        Operand value = select.use(node.value(), Role.LATE_USE);
        Operand expected = node.is(Op.COMPARE_AND_SWAP) ? select.use(node.expected(), Role.LATE_USE) : null;
        select.emit(new MemoryOps.Exclusive(node.op(), node.type(), old, address, value, expected));
    }
}
