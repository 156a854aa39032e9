package dev.fairway.runtime;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Callee;
import dev.fairway.ir.builder.FrameState;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.builder.Symbol;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random program in a small language, with an interpreter and a compiler that speculates. Guards fail as the data
 * happens to fall, and the program itself invalidates the assumptions that its compiled code rests on. Wherever the
 * code leaves, the interpreter goes on, so the result must be that of the interpreter alone.
 */
final class RegisterMachine {
    static final int REGISTERS = 5;
    private static final int FUNCTIONS = 4;
    private static final int CONSTANTS = 3;
    private static final int FUEL = REGISTERS - 1;
    private static final Signature SIGNATURE = Signature.of(Type.I64).returns(Type.I64);

    private enum Kind {
        ADD,
        MULTIPLY,
        SHIFT,
        /** Adds a global, which compiled code takes as a constant. */
        ADD_CONSTANT,
        /** Now and then, changes such a global. */
        CHANGE,
        /** Adds one unless some bits are as given, which compiled code takes for granted. */
        UNLESS_BITS,
        /** Adds an element of a table or, for an index out of range, one. Compiled code guards the index. */
        INDEX,
        /** Adds a value with an inline cache. */
        MARKED,
        CALL,
        /** A call that the compiler inlines by itself. */
        INLINE,
        /** Jumps back while the fuel lasts. */
        REPEAT
    }

    private record Instruction(Kind kind, int target, int source, int operand) {}

    private final List<List<Instruction>> functions = new ArrayList<>();
    private final long[] constants = new long[CONSTANTS];
    private final boolean isLazy;
    private Code code;
    int exits;
    int innerExits;
    int invalidations;

    RegisterMachine(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        isLazy = random.nextBoolean();
        for (int number = 0; number < FUNCTIONS; number++) {
            List<Instruction> body = new ArrayList<>();
            for (int left = random.nextInt(3, 14); left > 0; left--) {
                Kind kind = Kind.values()[random.nextInt(Kind.values().length)];
                boolean isCall = kind == Kind.CALL || kind == Kind.INLINE;
                if (!isCall || number + 1 < FUNCTIONS) {
                    int operand = isCall
                            ? random.nextInt(number + 1, FUNCTIONS)
                            : random.nextInt(kind == Kind.REPEAT ? body.size() + 1 : 12);
                    int source = random.nextInt(FUEL);
                    for (int copies = kind == Kind.INDEX ? 3 : 1; copies > 0; copies--) {
                        body.add(new Instruction(
                                kind, (source + random.nextInt(1, FUEL)) % FUEL, source, operand - copies + 1));
                    }
                }
            }
            functions.add(body);
        }
    }

    private static long[] registers(long argument) {
        return new long[] {argument, argument >> 3, 3, argument * 31, argument & 7};
    }

    long interpret(long argument) {
        return interpret(0, 0, registers(argument));
    }

    private long interpret(int function, int start, long[] r) {
        List<Instruction> body = functions.get(function);
        for (int next = start; next < body.size(); ) {
            Instruction step = body.get(next++);
            long x = r[step.source];
            switch (step.kind) {
                case ADD -> r[step.target] += x;
                case MULTIPLY -> r[step.target] *= x | 1;
                case SHIFT -> r[step.target] ^= x >>> step.operand;
                case ADD_CONSTANT -> r[step.target] += constants[step.operand % CONSTANTS];
                case CHANGE -> change(x, step.operand);
                case UNLESS_BITS -> r[step.target] += (x & mask(step)) == 1 ? 5 : 1;
                case INDEX ->
                    r[step.target] += Long.compareUnsigned((x & 63) + step.operand, 64 + (r[FUEL] & 7)) < 0 ? 2 : 1;
                case MARKED -> r[step.target] += 100 / (((x & mask(step)) == 0 ? x & 3 : 0) + 1);
                case CALL, INLINE -> r[step.target] += call(step, x);
                case REPEAT -> next = --r[FUEL] > 0 ? step.operand : next;
            }
        }
        return r[0] + r[1] + r[2] + r[3];
    }

    private static long mask(Instruction step) {
        return (4L << step.operand) - 1;
    }

    private long call(Instruction step, long argument) {
        return code != null && step.kind == Kind.CALL
                ? code.function("f" + step.operand, LongUnaryOperator.class).applyAsLong(argument)
                : interpret(step.operand, 0, registers(argument));
    }

    private void change(long chance, long operand) {
        if ((chance * 0x9E3779B97F4A7C15L) >>> 53 == 1) {
            int constant = (int) operand % CONSTANTS;
            constants[constant] += chance;
            if (code != null) {
                code.invalidate("unchanged" + constant);
                invalidations++;
            }
        }
    }

    /** An exit's number tells the function and the instruction. A frame after the first is waiting in a call there. */
    private long[] resume(List<ExitFrame> frames) {
        exits++;
        innerExits += frames.size() - 1;
        long result = 0;
        for (int i = 0; i < frames.size(); i++) {
            ExitFrame frame = frames.get(i);
            int function = frame.exit() % FUNCTIONS;
            int next = frame.exit() / FUNCTIONS;
            long[] registers =
                    IntStream.range(0, REGISTERS).mapToLong(frame::getLong).toArray();
            if (i > 0) {
                registers[functions.get(function).get(next++).target] += result;
            }
            result = interpret(function, next, registers);
        }
        return new long[] {result};
    }

    /** An interface for {@link #change}. */
    public interface Change {
        void apply(long chance, long operand);
    }

    LongUnaryOperator compile(Jit jit) {
        jit.deoptimizer("resume", this::resume);
        jit.hostFunction("change", Change.class, this::change);
        ProgramBuilder main = new ProgramBuilder();
        IntFunction<Symbol> assumptions = IntStream.range(0, CONSTANTS)
                .mapToObj(i -> main.assumption("unchanged" + i))
                .toList()::get;
        List<LazyFunction> lazy = new ArrayList<>();
        Map<Integer, Callee> callees = new HashMap<>();
        for (int number = FUNCTIONS - 1; number >= 0; number--) {
            int function = number;
            if (isLazy) {
                lazy.add(LazyFunction.of("f" + function, SIGNATURE, () -> {
                    ProgramBuilder own = new ProgramBuilder();
                    new Compiler(
                            own,
                            function,
                            i -> own.importData("unchanged" + i),
                            i -> own.importFunction("f" + i, SIGNATURE));
                    return own.build();
                }));
            } else {
                callees.put(function, new Compiler(main, function, assumptions, callees::get).f);
            }
        }
        code = jit.compileLazily(main.build(), lazy);
        return code.function("f0", LongUnaryOperator.class);
    }

    private final class Compiler {
        final FunctionBuilder f;
        private final ProgramBuilder program;
        private final IntFunction<Symbol> assumptions;
        private final IntFunction<Callee> callees;

        Compiler(ProgramBuilder program, int function, IntFunction<Symbol> assumptions, IntFunction<Callee> callees) {
            this.program = program;
            this.assumptions = assumptions;
            this.callees = callees;
            f = program.function("f" + function, SIGNATURE);
            f.exitTo(program.importCFunction("resume", Signature.of(Type.PTR)));
            f.ret(body(function, f.parameter(0), state -> state));
        }

        private Value body(int function, Value argument, UnaryOperator<FrameState> inside) {
            List<Variable> r = Stream.of(
                            argument,
                            f.ashr(argument, f.i64(3)),
                            f.i64(3),
                            f.mul(argument, f.i64(31)),
                            f.and(argument, f.i64(7)))
                    .map(f::variable)
                    .toList();
            List<Instruction> body = functions.get(function);
            List<Label> labels =
                    Stream.generate(f::label).limit(body.size() + 1).toList();
            IntFunction<FrameState> stateAt = at -> inside.apply(FrameState.of(
                    at * FUNCTIONS + function, r.stream().map(Variable::get).toArray(Value[]::new)));
            f.jump(labels.get(0));
            for (int at = 0; at < body.size(); at++) {
                f.enter(labels.get(at));
                Instruction step = body.get(at);
                if (step.kind == Kind.REPEAT) {
                    r.get(FUEL).set(f.sub(r.get(FUEL).get(), f.i64(1)));
                    f.branch(f.sgt(r.get(FUEL).get(), f.i64(0)), labels.get(step.operand), labels.get(at + 1));
                } else {
                    compile(step, r, at, stateAt);
                    f.jump(labels.get(at + 1));
                }
            }
            f.enter(labels.get(body.size()));
            return r.subList(0, FUEL).stream().map(Variable::get).reduce(f::add).orElseThrow();
        }

        private void compile(Instruction step, List<Variable> r, int at, IntFunction<FrameState> stateAt) {
            Value x = r.get(step.source).get();
            Variable target = r.get(step.target);
            Value old = target.get();
            FrameState here = stateAt.apply(at);
            BiFunction<Value, Integer, Value> addIf = (condition, amount) -> {
                f.guard(condition, here);
                return f.add(old, f.i64(amount));
            };
            Value bits = f.and(x, f.i64(mask(step)));
            target.set(
                    switch (step.kind) {
                        case ADD -> f.add(old, x);
                        case MULTIPLY -> f.mul(old, f.or(x, f.i64(1)));
                        case SHIFT -> f.xor(old, f.lshr(x, f.i64(step.operand)));
                        case ADD_CONSTANT -> addIf.apply(f.holds(assumptions.apply(step.operand % CONSTANTS)), 0);
                        case CHANGE -> {
                            f.invoke(
                                    program.importCFunction("change", Signature.of(Type.I64, Type.I64)),
                                    x,
                                    f.i64(step.operand));
                            yield old;
                        }
                        case UNLESS_BITS -> addIf.apply(f.ne(bits, f.i64(1)), 1);
                        case INDEX ->
                            addIf.apply(
                                    f.ult(
                                            f.add(f.and(x, f.i64(63)), f.i64(step.operand)),
                                            f.add(f.i64(64), f.and(r.get(FUEL).get(), f.i64(7)))),
                                    2);
                        case MARKED -> {
                            Value marked = f.profiled(f.select(f.eq(bits, f.i64(0)), f.and(x, f.i64(3)), f.i64(0)), 2);
                            yield f.add(old, f.sdiv(f.i64(100), f.add(marked, f.i64(1))));
                        }
                        case CALL ->
                            f.add(
                                    old,
                                    f.invoke(callees.apply(step.operand), List.of(x), results -> {
                                                target.set(f.add(old, results.get(0)));
                                                return stateAt.apply(at + 1);
                                            })
                                            .get(0));
                        case INLINE -> f.add(old, body(step.operand, x, state -> state.inside(here)));
                        case REPEAT -> throw new IllegalArgumentException("it ends a block");
                    });
        }
    }
}
