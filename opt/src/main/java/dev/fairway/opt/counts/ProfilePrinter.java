package dev.fairway.opt.counts;

import java.util.HexFormat;

/** Writes a profile as text. Equal counts give equal bytes, and a changed count changes one line. */
public final class ProfilePrinter {
    static final String HEADER = "fairway-profile";
    static final int VERSION = 2;

    /** Follows the version in what instrumented objects write, which has runs in place of misses. */
    static final String RAW = "raw";

    private ProfilePrinter() {}

    static String print(ProgramCounts counts) {
        StringBuilder out = new StringBuilder(HEADER + " " + VERSION + "\n");
        for (FunctionCounts function : counts.functions()) {
            out.append(startOfFunction(function.name(), function.hash()) + " " + function.calls() + "\n");
            printBody(function, 0, out);
        }
        return out.append("end\n").toString();
    }

    private static void printBody(FunctionCounts function, int depth, StringBuilder out) {
        function.sites().forEach((number, site) -> print(number, site, depth, out));
        function.contexts().forEach((key, context) -> {
            out.append(startOfContext(key, depth + 1) + " " + context.calls() + "\n");
            printBody(context, depth + 1, out);
        });
    }

    /** Returns a context's line, up to its count. */
    public static String startOfContext(ContextKey key, int depth) {
        return "  ".repeat(depth) + "context " + depth + " " + quote(key.call().callee()) + " "
                + key.call().ordinal() + " hash " + HexFormat.of().toHexDigits(key.hash()) + " calls";
    }

    /** Returns a function's line, up to its count. */
    public static String startOfFunction(String name, long hash) {
        return "function " + quote(name) + " hash " + HexFormat.of().toHexDigits(hash) + " calls";
    }

    private static void print(int number, Site site, int depth, StringBuilder out) {
        String indent = "  ".repeat(depth + 1);
        if (site instanceof Site.TwoWay branch) {
            out.append(indent + "branch " + number + " true " + branch.whenTrue() + " false " + branch.whenFalse());
            out.append(depth == 0 ? " missed " + branch.missed() : "");
            out.append(branch.period() == 0 ? "\n" : " period " + branch.period() + " " + branch.periods() + "\n");
        } else if (site instanceof Site.Cases cases) {
            out.append(indent + "switch " + number + " default " + cases.otherwise() + "\n");
            cases.byKey().forEach((key, count) -> out.append(indent + "  case " + key + " " + count + "\n"));
        } else if (site instanceof Site.Targets call) {
            out.append(indent + "call " + number + " total " + call.total() + "\n");
            call.byName().forEach((name, count) -> out.append(indent + "  target " + quote(name) + " " + count + "\n"));
        } else if (site instanceof Site.Values values) {
            out.append(indent + "value " + number + " total " + values.total() + "\n");
            values.byValue().forEach((value, count) -> out.append(indent + "  is " + value + " " + count + "\n"));
        }
    }

    public static String quote(String name) {
        StringBuilder quoted = new StringBuilder("\"");
        name.codePoints().forEach(character -> {
            if (character == '"' || character == '\\') {
                quoted.append('\\').append((char) character);
            } else if ((character >= ' ' && character <= '~') || Character.isLetterOrDigit(character)) {
                quoted.appendCodePoint(character);
            } else {
                quoted.append("\\x{").append(Integer.toHexString(character)).append('}');
            }
        });
        return quoted.append('"').toString();
    }
}
