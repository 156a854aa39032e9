package dev.fairway.opt.counts;

import java.util.HexFormat;

/** Writes a profile as text. Equal counts give equal bytes, and a changed count changes one line. */
public final class ProfilePrinter {
    static final String HEADER = "fairway-profile";
    static final int VERSION = 1;

    /** The version that instrumented objects write. It may follow another profile, and has runs in place of misses. */
    static final int RECORDED_VERSION = 2;

    private ProfilePrinter() {}

    static String print(ProgramCounts counts) {
        StringBuilder out = new StringBuilder(HEADER + " " + VERSION + "\n");
        for (FunctionCounts function : counts.functions()) {
            out.append(startOfFunction(function.name(), function.hash()) + " " + function.calls() + "\n");
            function.sites().forEach((number, site) -> print(number, site, out));
        }
        return out.append("end\n").toString();
    }

    /** Returns a function's line, up to its count. */
    public static String startOfFunction(String name, long hash) {
        return "function " + quote(name) + " hash " + HexFormat.of().toHexDigits(hash) + " calls";
    }

    private static void print(int number, Site site, StringBuilder out) {
        if (site instanceof Site.TwoWay branch) {
            out.append("  branch " + number + " true " + branch.whenTrue() + " false " + branch.whenFalse());
            out.append(" missed " + branch.missed() + "\n");
        } else if (site instanceof Site.Cases cases) {
            out.append("  switch " + number + " default " + cases.otherwise() + "\n");
            cases.byKey().forEach((key, count) -> out.append("    case " + key + " " + count + "\n"));
        } else if (site instanceof Site.Targets call) {
            out.append("  call " + number + " total " + call.total() + "\n");
            call.byName().forEach((name, count) -> out.append("    target " + quote(name) + " " + count + "\n"));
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
