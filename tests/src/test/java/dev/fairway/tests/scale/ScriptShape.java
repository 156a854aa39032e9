package dev.fairway.tests.scale;

import dev.fairway.runtime.Jit;
import dev.fairway.skiff.Skiff;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Skiff scripts that are very long in one way each. They sum in {@code s}. */
enum ScriptShape implements JitShape {
    TABLE(size -> "let rows = [" + repeat(size, "{id: #, name: \"n#\", weight: -1.5},") + "]"
            + "\nfor row in rows { s += row.id }"),
    COMPUTED_TABLE(size -> "let rows = [" + repeat(size, "{id: zero + #, tags: [\"n\" .. #]},") + "]"
            + "\nfor row in rows { s += row.id }"),
    LINES(size -> repeat(size, "let v# = s + #\ns = v#")),
    LINES_IN_A_LOOP(
            size -> "for round in range(1) {\n" + repeat(size, "if s >= zero { s += # } else { s = nil }") + "}"),
    FUNCTIONS(size -> repeat(size, "fn f#(a, b) { if a < b { return a * b }; return a - b }\ns += f#(#, 0)")),
    VARIABLES(size -> "fn f() {\n" + repeat(size, "let v# = [#]") + repeat(size, "s += v#[0]") + "}\nf()"),
    GLOBALS(size -> repeat(size, "let v# = [#]") + "fn f() {\n" + repeat(size, "s += v#[0]") + "}\nf()"),
    ARGUMENTS(size -> "fn id(x) { return x }\nfn f(" + repeat(size, "p#,") + ") {\n" + repeat(size, "s += p#") + "}\nf("
            + repeat(size, "id(#),") + ")"),
    CAPTURES(size -> "fn f() {\n" + repeat(size, "let v# = zero\nv# = #") + "return fn() {\n" + repeat(size, "s += v#")
            + "} }\nf()()"),
    LOOPS(size -> repeat(size, "for i in range(30) { if i == 7 { s += # } }")),
    TRIES(size -> repeat(size, "try { throw # } catch e { s += e }")),
    ELSE_IFS(size -> "for i in range(" + size + ") { if i < 0 {}" + repeat(size, "else if i == # { s += # }") + "}");

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas have no state.
    private final IntFunction<String> body;

    ScriptShape(IntFunction<String> body) {
        this.body = body;
    }

    private static String repeat(int count, String line) {
        return IntStream.range(0, count)
                .mapToObj(i -> line.replace("#", Integer.toString(i)) + "\n")
                .collect(Collectors.joining());
    }

    String text(int size) {
        return "let zero = len(args())\nlet s = zero\n" + body.apply(size) + "\nprint(s)";
    }

    @Override
    public long run(int size, Jit.Builder jit) {
        StringBuilder printed = new StringBuilder();
        try (Skiff skiff = Skiff.builder().jit(jit).printer(printed::append).build()) {
            Path file = Files.createTempFile("shape", ".skiff");
            try {
                skiff.run(Files.writeString(file, text(size)));
            } finally {
                Files.delete(file);
            }

            return Long.parseLong(printed.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return "skiff." + name();
    }
}
