package dev.fairway.wasm.translate;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Callee;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.wasm.module.FunctionShape;
import dev.fairway.wasm.module.ModuleInfo;
import dev.fairway.wasm.module.TrapCause;
import java.util.List;
import java.util.Objects;
import run.endive.wasm.types.FunctionBody;
import run.endive.wasm.types.Instruction;
import run.endive.wasm.types.OpCode;

/** Translates one function's instructions in a single pass. */
final class FunctionTranslator {
    private final FunctionScope code;
    private final FunctionBuilder f;
    private final FunctionShape type;
    private final OperandStack stack;
    private final ControlStack control;
    private final MemoryInstructions memory;
    private final TableInstructions tables;
    private final NumericInstructions numeric;

    FunctionTranslator(FunctionScope code, FunctionShape type) {
        this.code = code;
        this.type = type;
        f = code.f;
        stack = new OperandStack(f);
        control = new ControlStack(f, stack, type);
        memory = new MemoryInstructions(code, stack);
        tables = new TableInstructions(code, stack);
        numeric = new NumericInstructions(code, stack);
    }

    void translate(FunctionBody body) {
        Locals locals = new Locals(code, CallingConvention.receive(code, type), body.localTypes());
        List<? extends Instruction> instructions = body.instructions();
        for (int next = 0; !control.isEmpty(); next++) {
            if (f.hasEnded()) {
                next = skipUnreachable(instructions, next);
            }
            translate(instructions.get(next), locals);
        }
        if (!f.hasEnded()) {
            leave();
        }
        code.finish();
    }

    /** Returns the place of the next else or end of the present construct. */
    private static int skipUnreachable(List<? extends Instruction> instructions, int start) {
        int depth = 0;
        for (int next = start; ; next++) {
            OpCode op = instructions.get(next).opcode();
            if (depth == 0 && (op == OpCode.END || op == OpCode.ELSE)) {
                return next;
            }
            depth += op == OpCode.END ? -1 : op == OpCode.BLOCK || op == OpCode.LOOP || op == OpCode.IF ? 1 : 0;
        }
    }

    private void translate(Instruction instruction, Locals locals) {
        long immediate = instruction.operandCount() == 0 ? 0 : instruction.operand(0);
        int index = (int) immediate;
        OpCode op = instruction.opcode();
        switch (op) {
            case NOP -> {}
            case UNREACHABLE -> f.jump(code.trap(TrapCause.UNREACHABLE));
            case BLOCK -> control.block(code.info.blockType(immediate));
            case LOOP -> control.loop(code.info.blockType(immediate));
            case IF -> control.ifThen(code.info.blockType(immediate));
            case ELSE -> control.otherwise();
            case END -> control.end();
            case BR -> control.branch(immediate);
            case BR_IF -> control.branchIf(immediate);
            case BR_TABLE -> control.branchTable(instruction);
            case RETURN -> leave();
            case CALL, RETURN_CALL -> call(index, op == OpCode.RETURN_CALL);
            case CALL_INDIRECT, RETURN_CALL_INDIRECT ->
                callIndirect(
                        code.info.type(immediate), (int) instruction.operand(1), op == OpCode.RETURN_CALL_INDIRECT);
            case DROP -> stack.cutTo(stack.height() - 1);
            case SELECT, SELECT_T -> select();
            case LOCAL_GET -> stack.push(locals.get(index));
            case LOCAL_SET -> locals.set(index, stack.pop(locals.type(index)));
            case LOCAL_TEE -> {
                Value value = stack.pop(locals.type(index));
                locals.set(index, value);
                stack.push(value);
            }
            case GLOBAL_GET -> stack.push(global(index));
            case GLOBAL_SET -> {
                Value value = stack.pop(code.info.globals().get(index).kind().type());
                f.store(addressOfGlobal(index), value, code.program.globals);
            }
            case I32_CONST, I64_CONST, F32_CONST, F64_CONST, V128_CONST, REF_NULL, REF_FUNC ->
                stack.push(constant(instruction));
            case REF_IS_NULL -> stack.push(f.eq(stack.pop(Type.PTR), f.ptr(0)));
            case MEMORY_SIZE, MEMORY_GROW, MEMORY_INIT, MEMORY_COPY, MEMORY_FILL, DATA_DROP ->
                memory.manage(instruction);
            case TABLE_GET, TABLE_SET, TABLE_SIZE, TABLE_GROW, TABLE_FILL, TABLE_COPY, TABLE_INIT, ELEM_DROP ->
                tables.translate(instruction);
            default -> {
                if (MemoryInstructions.isAccess(op)) {
                    memory.access(instruction);
                } else if (VectorInstructions.isOne(op)) {
                    new VectorInstructions(f, stack, memory, instruction).translate();
                } else {
                    numeric.translate(op);
                }
            }
        }
    }

    private Value constant(Instruction instruction) {
        long bits = instruction.operand(0);
        return switch (instruction.opcode()) {
            case I32_CONST -> f.i32((int) bits);
            case I64_CONST -> f.i64(bits);
            case F32_CONST -> f.bitcast(f.i32((int) bits), Type.F32);
            case F64_CONST -> f.bitcast(f.i64(bits), Type.F64);
            case V128_CONST -> Words.vectorOf(f, f.i64(bits), f.i64(instruction.operand(1)));
            case REF_FUNC ->
                f.ptr(Objects.checkIndex(bits, code.info.functions().size()) + 1);
            default -> f.ptr(0);
        };
    }

    private Value global(int index) {
        ModuleInfo.GlobalInfo global = code.info.globals().get(index);
        return global.constant() != null
                ? constant(global.constant())
                : f.load(global.kind().type(), addressOfGlobal(index), code.program.globals);
    }

    private Value addressOfGlobal(int index) {
        return index < code.info.importedGlobals()
                        && code.info.globals().get(index).isMutable()
                ? f.load(Type.PTR, code.field(code.layout.globalAddress(index)), code.program.layout)
                : code.field(code.layout.global(index));
    }

    private void select() {
        Value condition = stack.popCondition();
        Value ifFalse = stack.pop();
        stack.push(f.select(condition, stack.pop(), ifFalse));
    }

    private void leave() {
        CallingConvention.leave(code, stack.pop(type.results()));
    }

    private void call(int function, boolean isTail) {
        FunctionShape shape = code.info.functions().get(function);
        Callee callee = code.program.function(function);
        Value[] arguments = CallingConvention.pass(code, callee.signature(), stack.pop(shape.parameters()));
        if (isTail) {
            f.tailCall(callee, arguments);
        } else {
            stack.pushAll(CallingConvention.results(code, shape, f.invoke(callee, arguments)));
        }
    }

    private void callIndirect(FunctionShape shape, int table, boolean isTail) {
        Value target = tables.target(table, shape);
        Signature signature = code.program.module.signature(shape);
        Value[] arguments = CallingConvention.pass(code, signature, stack.pop(shape.parameters()));
        if (isTail) {
            f.tailCall(signature, target, arguments);
        } else {
            stack.pushAll(CallingConvention.results(code, shape, f.invoke(signature, target, arguments)));
        }
    }
}
