package dev.fairway.tests.scale;

import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Attribute;
import dev.fairway.ir.builder.Callee;
import dev.fairway.ir.builder.Cases;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Global;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.builder.Root;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.Roots;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * Managed programs from the builder that are very large in one way each. They may call {@code collect}, which moves
 * every root by one.
 */
enum BuiltShape implements JitShape {
    /** Direct, indirect and catching calls in one block. */
    CALLS {
        @Override
        void write(Parts to, int size) {
            FunctionBuilder f = to.f;
            for (int i = 0; i < size; i++) {
                Value address = f.loadVolatile(Type.PTR, f.address(to.table));
                to.add(
                        switch (i % 3) {
                            case 0 -> f.call(to.identity, f.i64(i));
                            case 1 -> f.call(UNARY, address, f.i64(i));
                            default ->
                                f.tryCall(to.identity, f.i64(i)).results().get(0);
                        });
            }
        }
    },

    /** Calls of C, and checks, each of which splits the block when it is lowered. */
    CHECKS {
        @Override
        void write(Parts to, int size) {
            FunctionBuilder f = to.f;
            Callee absolute = to.program.importCFunction("imaxabs", UNARY);
            for (int i = 0; i < size; i++) {
                Value number = f.call(absolute, f.checkedMul(f.parameter(0), f.i64(-i)));
                f.checkBounds(number, f.i64(size));
                to.add(f.sdiv(number, f.parameter(0)));
            }
        }
    },

    /** Roots that all live across all calls, and across a hot loop that reads and writes a few of them. */
    ROOTS {
        @Override
        void write(Parts to, int size) {
            FunctionBuilder f = to.f;
            List<Root> roots = new ArrayList<>();
            for (int i = 0; i < size; i++) {
                roots.add(f.root(f.i64(2L * i + 1), f.parameter(0), 1));
                f.invoke(to.identity, f.i64(i));
                f.invoke(UNARY, f.loadVolatile(Type.PTR, f.address(to.table)), f.i64(i));
            }
            f.forLoop(f.i64(0), f.i64(TRIPS), trip -> {
                f.invoke(to.collect);
                roots.subList(0, 2 * TRIPS).forEach(root -> root.set(f.add(root.get(), root.tag()), root.tag()));
            });
            for (int i = 0; i < size; i++) {
                to.add(f.sub(roots.get(i).get(), f.i64(i + 1 + (i < 2 * TRIPS ? 2 * TRIPS : TRIPS))));
            }
        }
    },

    /** Variables that are all set at the start, each changed in a branch of its own, and all read at the end. */
    VARIABLES {
        @Override
        void write(Parts to, int size) {
            FunctionBuilder f = to.f;
            List<Variable> variables = new ArrayList<>();
            for (int i = 0; i < size; i++) {
                variables.add(f.variable(f.i64(-1)));
            }
            for (int i = 0; i < size; i++) {
                Variable variable = variables.get(i);
                Value number = f.i64(i);
                f.ifThen(f.ne(f.loadVolatile(I64, f.address(to.table)), number), () -> variable.set(number));
            }
            variables.forEach(variable -> to.add(variable.get()));
        }
    },

    /** Loops in a row, which get hot one by one. */
    LOOPS {
        @Override
        void write(Parts to, int size) {
            FunctionBuilder f = to.f;
            for (int i = 0; i < size; i++) {
                Value number = f.i64(i);
                f.forLoop(f.i64(0), f.mul(f.parameter(0), f.i64(TRIPS)), trip -> {
                    f.ifThen(f.eq(trip, f.parameter(0)), () -> to.add(f.call(to.identity, number)));
                });
            }
        }
    },

    /** Functions that get hot one by one. */
    FUNCTIONS {
        @Override
        void write(Parts to, int size) {
            FunctionBuilder f = to.f;
            for (int i = 0; i < size; i++) {
                FunctionBuilder g = to.program.function("f" + i, UNARY, Attribute.INTERNAL, Attribute.NO_INLINE);
                Variable last = g.variable(g.i64(0));
                Value number = g.i64(i);
                g.forLoop(g.i64(0), g.mul(g.parameter(0), g.i64(TRIPS)), trip -> last.set(g.call(to.identity, number)));
                g.ret(last.get());
                to.add(f.call(g, f.parameter(0)));
            }
        }
    },

    /** One switch in a hot loop, with a call in each case. */
    SWITCH {
        @Override
        void write(Parts to, int size) {
            FunctionBuilder f = to.f;
            f.forLoop(f.i64(0), f.i64(size), key -> {
                Cases cases = f.switchOn(key);
                for (int i = 0; i < size; i++) {
                    Value number = f.i64(i);
                    cases.when(i, () -> to.add(f.call(to.identity, number)));
                }
                cases.otherwise(f::trap);
            });
        }
    };

    /** Each loop has this many, which is enough to be hot in these tests. */
    static final int TRIPS = 30;

    private static final Signature UNARY = Signature.of(I64).returns(I64);

    /** What every shape starts from. */
    private static final class Parts {
        final ProgramBuilder program = new ProgramBuilder();
        final FunctionBuilder f = program.function("work", UNARY);
        final FunctionBuilder identity = program.function("identity", UNARY, Attribute.NO_INLINE);
        final Callee collect = program.importCFunction("collect", Signature.of());
        final Global table = program.global("table", 8, 8).putAddress(0, identity);
        final Variable sum = f.variable(f.i64(0));

        void add(Value number) {
            sum.set(f.add(sum.get(), number));
        }
    }

    abstract void write(Parts to, int size);

    @Override
    public long run(int size, Jit.Builder builder) {
        Runnable collect = () -> Roots.update((word, tag) -> word == 0 || tag == 0 ? word : word + 1);
        try (Jit jit = builder.hostFunction("collect", Runnable.class, collect).build()) {
            return jit.compile(program(size))
                    .function("work", LongUnaryOperator.class)
                    .applyAsLong(1);
        }
    }

    private Program program(int size) {
        Parts parts = new Parts();
        FunctionBuilder identity = parts.identity;
        identity.ifThen(identity.slt(identity.parameter(0), identity.i64(0)), identity::trap);
        identity.ret(identity.parameter(0));
        write(parts, size);
        parts.f.ret(parts.sum.get());
        return parts.program.build();
    }
}
