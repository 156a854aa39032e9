package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.op.FloatOps;
import dev.fairway.codegen.aarch64.op.IntegerOps;
import dev.fairway.codegen.aarch64.op.Memory;
import dev.fairway.codegen.aarch64.op.MemoryOps;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;

/** Short copies and fills. */
final class BulkPatterns extends Patterns {
    private static final int VECTOR_BYTES = 16;

    private final Addressing addressing;

    BulkPatterns(FunctionContext context, Addressing addressing) {
        super(context);
        this.addressing = addressing;
    }

    void copy(BulkMemory node) {
        Memory to = addressing.use(Addressing.displaced(node.destination()));
        copy(to, addressing.use(Addressing.displaced(node.source())), lengthOf(node));
    }

    /** Ends an instruction with a copy of a few bytes. Two vectors go at a time, so that their accesses join. */
    void copy(Memory to, Memory from, int length) {
        long start = 0;
        for (; start + 2 * VECTOR_BYTES <= length; start += 2 * VECTOR_BYTES) {
            transfer(Access.LDR_Q, Fpr.SECOND_SCRATCH, from.plus(start));
            transfer(Access.LDR_Q, Fpr.SCRATCH, from.plus(start + VECTOR_BYTES));
            transfer(Access.STR_Q, Fpr.SECOND_SCRATCH, to.plus(start));
            transfer(Access.STR_Q, Fpr.SCRATCH, to.plus(start + VECTOR_BYTES));
        }
        long rest = start;
        Idioms.inPieces(length - (int) start, (offset, bytes) -> {
            Register carrier = bytes == VECTOR_BYTES ? Fpr.SCRATCH : Gpr.SECOND_SCRATCH;
            transfer(Access.load(carrier.registerClass(), bytes), carrier, from.plus(rest + offset));
            transfer(Access.store(carrier.registerClass(), bytes), carrier, to.plus(rest + offset));
        });
        select.emit();
    }

    void fill(BulkMemory node) {
        Memory to = addressing.use(Addressing.displaced(node.destination()));
        int length = lengthOf(node);
        int value = (int) ((Constant) node.source()).unsigned();
        boolean usesVector = value == 0 ? length > 2 * VECTOR_BYTES : length >= Integer.BYTES;
        if (usesVector) {
            select.prepend(new FloatOps.FillBytes(Fpr.SCRATCH, value));
        }
        if (value != 0 && length % Integer.BYTES != 0) {
            select.prepend(new IntegerOps.Move(Gpr.SECOND_SCRATCH, new Immediate(value * 0x0101L)));
        }
        Idioms.inPieces(length, (offset, bytes) -> {
            Register small = value == 0 ? Gpr.ZR : Gpr.SECOND_SCRATCH;
            Register source = usesVector && bytes >= Integer.BYTES ? Fpr.SCRATCH : small;
            int each = source == Gpr.ZR ? Math.min(bytes, Long.BYTES) : bytes;
            for (int at = offset; at < offset + bytes; at += each) {
                transfer(Access.store(source.registerClass(), each), source, to.plus(at));
            }
        });
        select.emit();
    }

    private void transfer(Access access, Register value, Memory place) {
        select.prepend(new MemoryOps.Transfer(access, value, place));
    }

    private static int lengthOf(BulkMemory node) {
        return (int) ((Constant) node.length()).value();
    }
}
