package dev.fairway.tests.proof;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Op;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Rewrites that differ only in their i8 constants. Those become variables, and the rows of their values a binary
 * decision diagram, so that one question to the solver covers them all.
 */
final class ByteTable {
    /** Above the numbers of all parameters. */
    private static final int FIRST_VARIABLE = 100;

    private final Map<Rewrite, List<byte[]>> rowsByShape = new LinkedHashMap<>();

    void add(Rewrite rewrite) {
        ByteArrayOutputStream row = new ByteArrayOutputStream();
        Rewrite shape = rewrite.withLeaves(leaf -> {
            if (leaf.op() != Op.CONSTANT || leaf.type() != Type.I8) {
                return leaf;
            }
            row.write((int) leaf.value());
            return variable(row.size() - 1);
        });
        rowsByShape.computeIfAbsent(shape, unused -> new ArrayList<>()).add(row.toByteArray());
    }

    /**
     * Has all rewrites decided, and forgets them.
     *
     * @param solver tells whether it could decide a shape, under a condition on its variables
     * @param rest gets the single rewrites of the other shapes
     */
    void drain(BiPredicate<Rewrite, String> solver, Consumer<Rewrite> rest) {
        rowsByShape.forEach((shape, rows) -> {
            if (!decide(shape, rows, solver)) {
                rows.forEach(row ->
                        rest.accept(shape.withLeaves(leaf -> leaf.value() < FIRST_VARIABLE || leaf.op() == Op.CONSTANT
                                ? leaf
                                : constant(row[(int) leaf.value() - FIRST_VARIABLE]))));
            }
        });
        rowsByShape.clear();
    }

    /** Columns that are equal share a variable, and one that never changes is a constant again. */
    private static boolean decide(Rewrite shape, List<byte[]> rows, BiPredicate<Rewrite, String> solver) {
        byte[] first = rows.get(0);
        Map<Term, Term> replacements = new HashMap<>();
        List<Integer> columns = new ArrayList<>();
        for (int column : IntStream.range(0, first.length).toArray()) {
            Optional<Integer> twin = columns.stream()
                    .filter(other -> rows.stream().allMatch(row -> row[other] == row[column]))
                    .findFirst();
            if (rows.stream().allMatch(row -> row[column] == first[column])) {
                replacements.put(variable(column), constant(first[column]));
            } else if (twin.isPresent()) {
                replacements.put(variable(column), variable(twin.get()));
            } else {
                columns.add(column);
            }
        }
        return solver.test(
                shape.withLeaves(leaf -> replacements.getOrDefault(leaf, leaf)), new Diagram(columns).formula(rows));
    }

    private static Term constant(byte value) {
        return new Term(Op.CONSTANT, Type.I8, null, false, value, List.of());
    }

    private static Term variable(int column) {
        return Term.variable(Type.I8, FIRST_VARIABLE + column);
    }

    /** It tests the lowest bits of all columns first, which keeps sums and bitwise operations small. */
    private static final class Diagram {
        private final List<Integer> columns;
        private final Map<String, String> names = new LinkedHashMap<>();

        Diagram(List<Integer> columns) {
            this.columns = columns;
        }

        String formula(List<byte[]> rows) {
            String root = node(rows, 0);
            StringBuilder text = new StringBuilder();
            names.forEach((test, name) -> text.append("(let ((" + name + " " + test + ")) "));
            return text + root + ")".repeat(names.size());
        }

        private String node(List<byte[]> rows, int level) {
            if (rows.isEmpty() || level == Byte.SIZE * columns.size()) {
                return Boolean.toString(!rows.isEmpty());
            }
            int column = columns.get(level % columns.size());
            int bit = level / columns.size();
            List<byte[]> set = new ArrayList<>();
            List<byte[]> clear = new ArrayList<>();
            rows.forEach(row -> ((row[column] >> bit & 1) != 0 ? set : clear).add(row));
            String ifSet = node(set, level + 1);
            String ifClear = node(clear, level + 1);
            if (ifSet.equals(ifClear)) {
                return ifSet;
            }
            String isSet = Theory.apply("=", BitVectors.extract(bit, bit, variable(column)), "#b1");
            return names.computeIfAbsent(Theory.apply("ite", isSet, ifSet, ifClear), unused -> "n" + names.size());
        }
    }
}
