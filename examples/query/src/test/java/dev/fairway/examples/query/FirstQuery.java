package dev.fairway.examples.query;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.codehaus.janino.ClassBodyEvaluator;

/** Times the first query of a fresh JVM, from nothing to its result, beside the same filter compiled by Janino. */
public final class FirstQuery {
    private static final int ROUNDS = 11;
    private static final String FILTER = """
            public int into(int[] a, int[] b, long[] output) {
                int count = 0;
                for (int i = 0; i < a.length; i++) {
                    output[count] = a[i];
                    count += (a[i] < 700 ? 1 : 0) & (300 < b[i] ? 1 : 0);
                }
                return count;
            }""";

    /** What Janino implements. */
    public interface Filter {
        int into(int[] a, int[] b, long[] output);
    }

    private FirstQuery() {}

    /** With no argument, it starts itself with each compiler's name in turn, and prints the medians. */
    public static void main(String[] arguments) throws Exception {
        if (arguments.length > 0) {
            int[] column = {500, 900};
            long start = System.nanoTime();
            int count = arguments[0].equals("janino") ? byJanino(column) : byFairway(column);
            System.out.println(count == 1 ? (System.nanoTime() - start) / 1_000_000 + "" : "wrong");
            return;
        }
        long[] fairway = new long[ROUNDS];
        long[] janino = new long[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            fairway[round] = inFreshJvm("fairway");
            janino[round] = inFreshJvm("janino");
        }
        Arrays.sort(fairway);
        Arrays.sort(janino);
        System.out.println("fairway " + fairway[ROUNDS / 2] + " ms, janino " + janino[ROUNDS / 2] + " ms");
    }

    private static int byFairway(int[] column) {
        Condition both = new Condition.Both(
                Expression.Column.A.below(Expression.of(700)),
                Expression.of(300).below(Expression.Column.B));
        return new QueryCompiler()
                .select(Expression.Column.A, both)
                .into(new Table(column, column, column), new long[2]);
    }

    private static int byJanino(int[] column) throws Exception {
        ClassBodyEvaluator janino = new ClassBodyEvaluator();
        janino.setImplementedInterfaces(new Class<?>[] {Filter.class});
        janino.cook(FILTER);
        return ((Filter) janino.getClazz().getConstructor().newInstance()).into(column, column, new long[2]);
    }

    private static long inFreshJvm(String compiler) throws IOException {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FirstQuery.class.getName(),
                        compiler)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return Long.parseLong(new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip());
    }
}
