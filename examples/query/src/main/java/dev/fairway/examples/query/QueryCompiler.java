package dev.fairway.examples.query;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.runtime.Jit;
import java.util.function.BiConsumer;

/**
 * Compiles each query to one loop over the rows, which works on the Java arrays in place. Constants and the shape of
 * the expressions are part of the code. Closing the compiler frees all its queries.
 */
final class QueryCompiler implements AutoCloseable {
    private static final Signature KERNEL =
            Signature.of(PTR, PTR, PTR, I64, PTR, I64).returns(I64);
    private static final int ROWS = 3;
    private static final int WORDS = 4;
    private static final int WORD_COUNT = 5;

    /** What every query compiles to. The words are its output, or its hash table. */
    interface Kernel {
        long run(int[] a, int[] b, int[] c, long rows, long[] words, long wordCount);

        default long run(Table table, long[] words) {
            return run(table.a, table.b, table.c, table.rows(), words, words.length);
        }
    }

    interface Selection {
        /** Writes a value for each row that passes, and returns their count. The output needs room for all rows. */
        int into(Table table, long[] output);
    }

    interface GroupedSums {
        /** Adds each row's value to the sum at its key. A key outside the array is a {@code TrapException}. */
        void addTo(Table table, long[] sums);
    }

    interface Join {
        /** Returns the sum of value times payload, over the rows whose key is in the index. */
        long sum(Table table, HashIndex index);
    }

    private final Jit jit = Jit.create();

    /** {@code SELECT value WHERE filter}. Each row is stored, and the count moves on only if it passes: no branch. */
    Selection select(Expression value, Condition filter) {
        Kernel kernel = compile((row, count) -> {
            FunctionBuilder f = row.f();
            Value passes = row.test(filter);
            f.store(word(f, count.get()), row.value(value));
            count.set(f.add(count.get(), f.zext(passes, I64)));
        });
        return (table, output) -> {
            if (output.length < table.rows()) {
                throw new IllegalArgumentException("the output needs room for " + table.rows() + " rows");
            }
            return (int) kernel.run(table, output);
        };
    }

    /** {@code SELECT key, SUM(value) GROUP BY key}, for small keys. */
    GroupedSums groupedSums(Expression key, Expression value) {
        Kernel kernel = compile((row, unused) -> {
            FunctionBuilder f = row.f();
            Value group = row.value(key);
            f.checkBounds(group, f.parameter(WORD_COUNT));
            Value sum = word(f, group);
            f.store(sum, f.add(f.load(I64, sum), row.value(value)));
        });
        return kernel::run;
    }

    /** {@code SELECT SUM(value * payload) JOIN index USING (key)}. The probe is {@link HashIndex#find}. */
    Join join(Expression key, Expression value) {
        Kernel kernel = compile((row, sum) -> {
            FunctionBuilder f = row.f();
            Value wanted = row.value(key);
            Value mask = f.sub(f.parameter(WORD_COUNT), f.i64(2));
            Value hash = f.lshr(f.mul(wanted, f.i64(HashIndex.MULTIPLIER)), f.i64(Integer.SIZE));
            Variable slot = f.variable(f.and(hash, mask));
            f.loop(() -> {
                Value entry = word(f, slot.get());
                Value found = f.load(I64, entry);
                f.ifThen(f.eq(found, f.i64(HashIndex.EMPTY)), f::breakLoop);
                f.ifThen(f.eq(found, wanted), () -> {
                    Value payload = f.load(I64, f.offset(entry, Long.BYTES));
                    sum.set(f.add(sum.get(), f.mul(row.value(value), payload)));
                    f.breakLoop();
                });
                slot.set(f.and(f.add(slot.get(), f.i64(2)), mask));
            });
        });
        return (table, index) -> kernel.run(table, index.slots);
    }

    /** The body emits the work for one row. Its variable starts at zero, and is the kernel's result. */
    private Kernel compile(BiConsumer<Row, Variable> body) {
        ProgramBuilder program = new ProgramBuilder();
        FunctionBuilder f = program.function("query", KERNEL);
        Variable result = f.variable(f.i64(0));
        f.forLoop(f.i64(0), f.parameter(ROWS), index -> body.accept(new Row(f, index), result));
        f.ret(result.get());
        return jit.compile(program.build()).function("query", Kernel.class);
    }

    private static Value word(FunctionBuilder f, Value index) {
        return f.offset(f.parameter(WORDS), f.mul(index, f.i64(Long.BYTES)));
    }

    @Override
    public void close() {
        jit.close();
    }
}
