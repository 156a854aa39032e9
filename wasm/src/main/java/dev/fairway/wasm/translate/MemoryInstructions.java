package dev.fairway.wasm.translate;

import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.wasm.module.InstanceLayout;
import dev.fairway.wasm.module.Service;
import dev.fairway.wasm.module.TrapCause;
import java.util.ArrayList;
import java.util.List;
import run.endive.wasm.types.Instruction;
import run.endive.wasm.types.OpCode;

/**
 * The instructions on memories. An address is an i32 that is extended with zeros, plus a constant, so it cannot be
 * negative or wrap around. With guard pages, all such addresses lie in the memory's reservation. Without, each access
 * is checked.
 */
final class MemoryInstructions {
    private static final long SIZE_MASK = (1L << 33) - 1;

    private final FunctionScope code;
    private final FunctionBuilder f;
    private final OperandStack stack;
    private final boolean isGuarded;

    /** The address of each memory, which never moves. */
    private final List<Value> starts = new ArrayList<>();

    /** Must be made in the first block. */
    MemoryInstructions(FunctionScope code, OperandStack stack) {
        this.code = code;
        this.stack = stack;
        f = code.f;
        isGuarded = code.program.module.isGuarded;
        for (int i = 0; i < code.info.memoryCount(); i++) {
            starts.add(
                    i == 0 && code.info.definesFirstMemory()
                            ? code.instance
                            : f.load(Type.PTR, code.field(code.layout.memory(i)), code.program.layout));
        }
    }

    /** Tells whether an instruction is a load or a store of a scalar. */
    static boolean isAccess(OpCode op) {
        return op.opcode() >= OpCode.I32_LOAD.opcode() && op.opcode() <= OpCode.I64_STORE32.opcode();
    }

    void access(Instruction instruction) {
        switch (instruction.opcode()) {
            case I32_LOAD -> stack.push(load(instruction, Type.I32));
            case I64_LOAD -> stack.push(load(instruction, Type.I64));
            case F32_LOAD -> stack.push(load(instruction, Type.F32));
            case F64_LOAD -> stack.push(load(instruction, Type.F64));
            case I32_LOAD8_S -> stack.push(f.sext(load(instruction, Type.I8), Type.I32));
            case I32_LOAD8_U -> stack.push(f.zext(load(instruction, Type.I8), Type.I32));
            case I32_LOAD16_S -> stack.push(f.sext(load(instruction, Type.I16), Type.I32));
            case I32_LOAD16_U -> stack.push(f.zext(load(instruction, Type.I16), Type.I32));
            case I64_LOAD8_S -> stack.push(f.sext(load(instruction, Type.I8), Type.I64));
            case I64_LOAD8_U -> stack.push(f.zext(load(instruction, Type.I8), Type.I64));
            case I64_LOAD16_S -> stack.push(f.sext(load(instruction, Type.I16), Type.I64));
            case I64_LOAD16_U -> stack.push(f.zext(load(instruction, Type.I16), Type.I64));
            case I64_LOAD32_S -> stack.push(f.sext(load(instruction, Type.I32), Type.I64));
            case I64_LOAD32_U -> stack.push(f.zext(load(instruction, Type.I32), Type.I64));
            case I32_STORE -> store(instruction, stack.pop(Type.I32));
            case I64_STORE -> store(instruction, stack.pop(Type.I64));
            case F32_STORE -> store(instruction, stack.pop(Type.F32));
            case F64_STORE -> store(instruction, stack.pop(Type.F64));
            case I32_STORE8, I64_STORE8 -> store(instruction, f.trunc(stack.pop(), Type.I8));
            case I32_STORE16, I64_STORE16 -> store(instruction, f.trunc(stack.pop(), Type.I16));
            case I64_STORE32 -> store(instruction, f.trunc(stack.pop(), Type.I32));
            default -> throw new IllegalArgumentException(instruction + " is no access");
        }
    }

    /** Pops an address, and reads there. */
    Value load(Instruction instruction, Type type) {
        Value address = address(instruction, type);
        return isGuarded
                ? f.loadTrapping(type, address, code.program.memory)
                : f.load(type, address, code.program.memory);
    }

    /** Pops an address, and writes there. */
    void store(Instruction instruction, Value value) {
        Value address = address(instruction, value.type());
        if (isGuarded) {
            f.storeTrapping(address, value, code.program.memory);
        } else {
            f.store(address, value, code.program.memory);
        }
    }

    /** The immediates are the alignment, the offset and the memory. */
    private Value address(Instruction instruction, Type type) {
        long offset = Integer.toUnsignedLong((int) instruction.operand(1));
        int memory = (int) instruction.operand(2);
        Value index = popUnsigned();
        if (!isGuarded || offset >= InstanceLayout.GUARDED_OFFSETS) {
            requireRange(memory, index, f.i64(offset + type.bytes()));
        }
        Value address = f.offset(starts.get(memory), index);
        return offset == 0 ? address : f.offset(address, offset);
    }

    private Value popUnsigned() {
        return code.unsigned(stack.pop(Type.I32));
    }

    private void requireRange(int memory, Value index, Value count) {
        Value size = code.sizeOf(starts.get(memory));
        if (!isGuarded) {
            // This changes nothing, but shows the optimiser the least size, which proves many checks.
            Value least = f.i64(code.info.leastBytes(memory));
            size = f.add(f.and(f.sub(size, least), f.i64(SIZE_MASK)), least);
        }
        code.requireRange(index, count, size, TrapCause.MEMORY_BOUNDS);
    }

    void manage(Instruction instruction) {
        long first = instruction.operand(0);
        switch (instruction.opcode()) {
            case MEMORY_SIZE -> {
                Value pageBits = f.i64(Integer.numberOfTrailingZeros(InstanceLayout.PAGE_BYTES));
                stack.push(f.trunc(f.lshr(code.sizeOf(starts.get((int) first)), pageBits), Type.I32));
            }
            case MEMORY_GROW ->
                stack.push(f.trunc(code.ask(Service.GROW_MEMORY, f.i64(first), popUnsigned()), Type.I32));
            case DATA_DROP -> code.ask(Service.DROP_DATA, f.i64(first));
            case MEMORY_FILL -> {
                Value count = popUnsigned();
                Value value = f.trunc(stack.pop(Type.I32), Type.I8);
                f.fill(range(first, popUnsigned(), count), value, count);
            }
            case MEMORY_COPY -> {
                Value count = popUnsigned();
                Value source = range(instruction.operand(1), popUnsigned(), count);
                f.move(range(first, popUnsigned(), count), source, count);
            }
            default -> {
                Value count = popUnsigned();
                Value source = popUnsigned();
                code.ask(
                        Service.INIT_MEMORY,
                        f.i64(Service.pair(instruction.operand(1), first)),
                        popUnsigned(),
                        source,
                        count);
            }
        }
    }

    /** Returns the address of some bytes, which it checks. A bulk operation must trap before it writes any. */
    private Value range(long memory, Value index, Value count) {
        requireRange((int) memory, index, count);
        return f.offset(starts.get((int) memory), index);
    }
}
