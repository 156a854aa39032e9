package dev.fairway.wasm.translate;

import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.wasm.module.FunctionShape;
import dev.fairway.wasm.module.InstanceLayout;
import dev.fairway.wasm.module.Service;
import dev.fairway.wasm.module.TrapCause;
import java.util.Objects;
import run.endive.wasm.types.Instruction;

/**
 * The instructions on tables. Whatever writes a reference clears its entry's target, which the next call asks Java for.
 */
final class TableInstructions {
    private final FunctionScope code;
    private final FunctionBuilder f;
    private final OperandStack stack;

    TableInstructions(FunctionScope code, OperandStack stack) {
        this.code = code;
        this.stack = stack;
        f = code.f;
    }

    void translate(Instruction instruction) {
        long first = instruction.operand(0);
        switch (instruction.opcode()) {
            case TABLE_SIZE -> stack.push(f.trunc(code.sizeOf(start(first)), Type.I32));
            case TABLE_GET ->
                stack.push(f.load(Type.PTR, range(start(first), popUnsigned(), f.i64(1)), code.program.entries));
            case TABLE_SET -> {
                Value reference = stack.pop(Type.PTR);
                write(changedRange(first, f.i64(1)), reference);
            }
            case TABLE_FILL -> {
                Value count = popUnsigned();
                Value reference = stack.pop(Type.PTR);
                Value entries = changedRange(first, count);
                f.forLoop(f.i64(0), count, i -> write(f.offset(entries, bytesOf(i)), reference));
            }
            case TABLE_COPY -> {
                Value count = popUnsigned();
                Value source = range(start(instruction.operand(1)), popUnsigned(), count);
                f.move(changedRange(first, count), source, bytesOf(count));
            }
            case TABLE_GROW -> {
                Value count = popUnsigned();
                Value reference = f.bitcast(stack.pop(Type.PTR), Type.I64);
                stack.push(f.trunc(code.ask(Service.GROW_TABLE, f.i64(first), reference, count), Type.I32));
            }
            case TABLE_INIT -> {
                Value count = popUnsigned();
                Value source = popUnsigned();
                code.ask(
                        Service.INIT_TABLE,
                        f.i64(Service.pair(instruction.operand(1), first)),
                        popUnsigned(),
                        source,
                        count);
            }
            default -> code.ask(Service.DROP_ELEMENTS, f.i64(first));
        }
    }

    /** Pops an index, and returns the address of the function there, which has the given type. */
    Value target(int table, FunctionShape type) {
        Value index = popUnsigned();
        Value start = start(table);
        code.trapIf(f.uge(index, code.sizeOf(start)), TrapCause.UNDEFINED_ELEMENT);
        Value entry = f.offset(start, bytesOf(index));
        Variable target = f.variable(f.load(Type.I64, f.offset(entry, InstanceLayout.TARGET), code.program.entries));
        Label missed = f.label();
        Label found = f.label();
        f.branch(f.eq(f.trunc(target.get(), Type.I16), f.i16(type.id())), found, missed, FunctionScope.PASSES, 1);
        f.enter(missed);
        target.set(code.ask(Service.RESOLVE, f.i64(table), index, f.i64(type.id())));
        f.jump(found);
        f.enter(found);
        return f.bitcast(f.lshr(target.get(), f.i64(InstanceLayout.TYPE_ID_BITS)), Type.PTR);
    }

    private Value popUnsigned() {
        return code.unsigned(stack.pop(Type.I32));
    }

    private Value start(long table) {
        int index = Objects.checkIndex((int) table, code.info.tables().size());
        return f.load(Type.PTR, code.field(code.layout.table(index)), code.program.layout);
    }

    private Value bytesOf(Value count) {
        return f.mul(count, f.i64(InstanceLayout.ENTRY_BYTES));
    }

    private Value range(Value start, Value index, Value count) {
        code.requireRange(index, count, code.sizeOf(start), TrapCause.TABLE_BOUNDS);
        return f.offset(start, bytesOf(index));
    }

    /** Pops an index, and returns the address of the entries from there that are about to be written. */
    private Value changedRange(long table, Value count) {
        Value start = start(table);
        Value entries = range(start, popUnsigned(), count);
        f.store(f.offset(start, InstanceLayout.CHANGED), f.i64(1), code.program.entries);
        return entries;
    }

    private void write(Value entry, Value reference) {
        f.store(entry, reference, code.program.entries);
        f.store(f.offset(entry, InstanceLayout.TARGET), f.i64(0), code.program.entries);
    }
}
