package dev.fairway.wasm.translate;

import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Value;
import dev.fairway.wasm.module.FunctionShape;
import dev.fairway.wasm.module.InstanceLayout;
import dev.fairway.wasm.module.ModuleInfo;
import dev.fairway.wasm.module.Service;
import dev.fairway.wasm.module.TrapCause;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** One function while it is built: its instance, its traps, and its requests to Java. */
final class FunctionScope {
    /** How much likelier a check is to pass than to fail. */
    static final double PASSES = 1 << 20;

    final ProgramScope program;
    final ModuleInfo info;
    final InstanceLayout layout;
    final FunctionBuilder f;
    final Value instance;

    /** All checks for one cause share a block. */
    private final Map<TrapCause, Label> traps = new EnumMap<>(TrapCause.class);

    FunctionScope(ProgramScope program, FunctionBuilder f) {
        this.program = program;
        this.f = f;
        info = program.module.info;
        layout = program.module.layout;
        instance = f.parameter(0);
    }

    /** Returns the address of a place in the {@link InstanceLayout}. */
    Value field(int offset) {
        return f.offset(instance, offset);
    }

    /** Takes the address of a memory's first byte, or of a table's first entry. */
    Value sizeOf(Value start) {
        return f.load(Type.I64, f.offset(start, InstanceLayout.SIZE), program.layout);
    }

    Value unsigned(Value i32) {
        return f.zext(i32, Type.I64);
    }

    Value zero(Type type) {
        return switch (type) {
            case I32 -> f.i32(0);
            case I64 -> f.i64(0);
            case F32 -> f.f32(0);
            case F64 -> f.f64(0);
            case PTR -> f.ptr(0);
            default -> f.vectors().splat(f.i8(0), type);
        };
    }

    void trapIf(Value condition, TrapCause cause) {
        Label passed = f.label();
        f.branch(condition, trap(cause), passed, 1, PASSES);
        f.enter(passed);
    }

    /** Traps unless a count of things from a start fits a size. All are i64, and far too small to overflow. */
    void requireRange(Value start, Value count, Value size, TrapCause cause) {
        trapIf(f.ugt(f.add(start, count), size), cause);
    }

    Label trap(TrapCause cause) {
        Label label = traps.get(cause);
        if (label == null) {
            label = f.label();
            traps.put(cause, label);
        }
        return label;
    }

    /** Must come after all other code. */
    void finish() {
        for (Map.Entry<TrapCause, Label> trap : traps.entrySet()) {
            f.enter(trap.getValue());
            f.trap(trap.getKey().code());
        }
    }

    Value ask(Service service, Value... words) {
        return callHost(service.selector(), words);
    }

    Value callHost(int selector, Value... words) {
        Value[] arguments = new Value[1 + FunctionShape.REGISTER_WORDS];
        Arrays.fill(arguments, f.i64(0));
        arguments[0] = f.i32(selector);
        System.arraycopy(words, 0, arguments, 1, words.length);
        return f.call(program.host(), arguments);
    }
}
