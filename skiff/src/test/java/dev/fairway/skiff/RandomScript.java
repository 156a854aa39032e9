package dev.fairway.skiff;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes a script whose variables, elements and fields change their types, mostly after its loop has got hot. Each
 * statement is written for the types that its operands usually have, so most of them run, and the others throw errors
 * that are caught.
 */
final class RandomScript {
    private static final List<String> FIELDS = List.of("x", "y", "z", "next", "w");
    private static final int FUNCTIONS = 3;
    private static final String PRELUDE = """
        let digest = 0
        let step = 3
        let kept = [nil, nil, nil]
        fn note(x) {
            let text = str(x)
            for i in range(len(text)) { digest = (digest * 31 + byte(text, i)) % 1000003 }
        }
        fn point(x, y) { return {x: x, y: y} }
        fn apply(f, x) { return f(x) }
        """;

    private final SplittableRandom random;
    private int function;
    private int names;

    private RandomScript(long seed) {
        random = new SplittableRandom(seed);
    }

    static String of(long seed) {
        RandomScript script = new RandomScript(seed);
        StringBuilder text = new StringBuilder(PRELUDE);
        for (; script.function < FUNCTIONS; script.function++) {
            text.append("""
        fn f%d(i, n, r) {
        let m = %s
        let a = %s
        let s = point(n, 2)
        let g = fn(v) { return v + n }
        %s
        return %s
        }
        """.formatted(
                            script.function,
                            script.pick("1", "2.5", "i"),
                            script.pick("[1, 2, 3]", "array(3, 0.5)", "[n, i, n]"),
                            script.statements(2),
                            script.pick("m", "n + a[0]", "s.x")));
        }
        return text + """
        let shared = point(1, 2.0)
        for i in range(70) {
            try { note(f%d(i, i %% 7, shared)) } catch error { note(error) }
            if i %% 23 == 22 { print(digest, shared, kept); shared = point(i, 1.5) }
        }
        """.formatted(FUNCTIONS - 1);
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String field() {
        return FIELDS.get(random.nextInt(random.nextInt(4) == 0 ? FIELDS.size() : 2));
    }

    private String rarely() {
        return pick("i == " + random.nextInt(70), "i > " + random.nextInt(30, 70), "i % 17 == 16");
    }

    private String statements(int depth) {
        return IntStream.range(0, random.nextInt(2, 7))
                .mapToObj(unused -> statement(depth))
                .collect(Collectors.joining("\n"));
    }

    private String statement(int depth) {
        String name = "v" + names++;
        return switch (random.nextInt(depth == 0 ? 14 : 20)) {
            case 0 -> pick("m", "n") + " = " + number(2);
            case 1, 2 -> record(1, false) + "." + field() + pick(" = ", " += ") + number(2);
            case 3 -> "a[" + index() + "] = " + number(2);
            case 4, 5 -> pick("s", "s", "r") + " = " + record(2, true);
            case 6 -> "a = " + array();
            case 7 ->
                pick(
                        "push(a, " + number(1) + ")",
                        "if len(a) > 3 { m = pop(a) }",
                        "sort(a)",
                        "sort(a, fn(p, q) { return p > q })");
            case 8 ->
                "g = "
                        + pick(
                                "fn(v) { m = v; return n }",
                                "fn(v) { return s.x + v }",
                                "fn(v) { return v }",
                                "fn(v) { return point(v, m).y }");
            case 9 -> "note(" + pick("m", "m", "a", "s", "s == r", "type(m)", "keys(s)", "has(s, \"z\")") + ")";
            case 10 ->
                "if " + rarely() + " { kept[" + index() + "] = " + pick("s", "a", "point(s, a)", "[s, s]", "g(1)")
                        + " }";
            case 11 ->
                "if " + rarely() + " { " + pick("m", "a[0]", "s.y", "r.z", "s[\"k\" .. n]", "s[n]") + " = " + anything()
                        + " }";
            case 12 ->
                "if " + rarely() + " { "
                        + pick("remove(s, \"y\")", "s.y = nil", "throw s", "return a", "s = {y: m, x: n}", "note(kept)")
                        + " }";
            case 13 ->
                "let %s = {}; %1$s.x = %s; %1$s.y = m; %1$s.%s = 1; s = %1$s".formatted(name, number(1), field());
            case 14, 15 ->
                "if %s {\n%s\n} else {\n%s\n}"
                        .formatted(
                                pick(rarely(), number(1) + " < " + number(1), "s.next", "i % 2 == 0"),
                                statements(depth - 1),
                                statement(0));
            case 16, 17 ->
                "for %s in range(%s) {\n%s\n}"
                        .formatted(name, pick("4", "i % 5", "4, 0, -1", "0, 9, step"), statements(depth - 1));
            case 18 -> "for %s in %s { m += %s }".formatted(name, pick("a", "[n, m]"), name);
            default -> "try {\n%s\n} catch %s { note(%2$s) }".formatted(statements(0), name);
        };
    }

    private String index() {
        return pick("0", "1", "2", "i % 3");
    }

    private String anything() {
        return pick("nil", "true", "0.5", "7", "\"t\" .. n", "[m]", "point(m, m)", "9223372036854775807");
    }

    private String array() {
        return pick(
                "[%s, %s, %s]".formatted(number(1), number(1), number(1)),
                "array(3, " + number(1) + ")",
                "[m, m, m]",
                "[a[1], a[2], a[0]]");
    }

    private String record(int depth, boolean mayBeNew) {
        return switch (random.nextInt(mayBeNew ? 7 : 3)) {
            case 0, 1 -> "s";
            case 2 -> "r";
            case 3, 4 -> "point(" + number(depth - 1) + ", " + number(depth - 1) + ")";
            case 5 -> "{x: " + number(depth - 1) + ", y: m, next: " + pick("nil", "point(n, n)", "[m, n]") + "}";
            default -> "(" + rarely() + " and r or point(s.y, s.x))";
        };
    }

    private String number(int depth) {
        return switch (random.nextInt(depth <= 0 ? 4 : 12)) {
            case 0 -> pick("1", "2", "0.25", "step");
            case 1, 2 -> pick("m", "n", "i");
            case 3 -> pick("s.x", "s.y", "r.x", "a[" + index() + "]");
            case 4, 5, 6 ->
                "(" + number(depth - 1) + pick(" + ", " - ", " * ") + number(depth - 1) + ")" + pick("", " % 1000");
            case 7 -> "(" + record(depth, true) + ")." + pick("x", "y");
            case 8 ->
                pick("g(", "apply(g, ", "apply(fn(v) { return v * m }, ", "abs(", "floor(") + number(depth - 1) + ")";
            case 9 -> "[" + number(depth - 1) + ", " + number(depth - 1) + "][" + pick("0", "1", "i % 2") + "]";
            case 10 -> pick("min(", "max(") + number(depth - 1) + ", len(a))";
            default ->
                function == 0
                        ? "len(s)"
                        : "f" + random.nextInt(function) + "(i, " + number(0) + ", " + record(1, true) + ")";
        };
    }
}
