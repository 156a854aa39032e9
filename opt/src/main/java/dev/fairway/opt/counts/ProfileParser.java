package dev.fairway.opt.counts;

import dev.fairway.ir.support.SourceText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Reads the text of a profile. Every version that was ever written must stay readable. */
public final class ProfileParser {
    /** How deeply calling contexts may nest. */
    public static final int MAX_DEPTH = 8;

    private static final int MAX_RUNS = 1024;

    private final ProfileLexer words;
    private boolean isRecorded;

    /** The depth of the context whose line has been begun; zero if there is none. */
    private int nextDepth;

    private record Version(String name, long hash) {}

    private ProfileParser(SourceText source) {
        words = new ProfileLexer(source);
    }

    public static ProgramCounts parse(SourceText source) {
        return new ProfileParser(source).profile();
    }

    /** Each part is added as it is read, so a file of many runs takes no more memory than one. */
    private ProgramCounts profile() {
        Map<Version, FunctionCounts> sums = new LinkedHashMap<>();
        boolean isFirst = true;
        do {
            int start = words.position();
            if (!(header() && (isFirst || isRecorded))) {
                throw words.error(
                        start,
                        isFirst
                                ? "this is not a profile, which starts with 'fairway-profile'"
                                : "nothing may follow 'end'; 'fairway merge' joins profiles");
            }
            part().forEach((version, counts) -> sums.merge(version, counts, FunctionCounts::plus));
            isFirst = false;
        } while (!words.atEnd());
        return new ProgramCounts(List.copyOf(sums.values()));
    }

    private Map<Version, FunctionCounts> part() {
        Map<Version, FunctionCounts> functions = new LinkedHashMap<>();
        while (words.accept("function")) {
            int start = words.position();
            FunctionCounts function = function();
            putOnce(functions, new Version(function.name(), function.hash()), function, start, "function");
        }
        if (!words.accept("end")) {
            throw words.expected(functions.isEmpty() ? "'function' or 'end'" : "a site, 'function' or 'end'");
        }
        words.endLine();
        return functions;
    }

    /** Tells whether there was one to read. */
    private boolean header() {
        if (!words.accept(ProfilePrinter.HEADER)) {
            return false;
        }
        int start = words.position();
        long version = words.number("a version", 1, Long.MAX_VALUE);
        if (version > ProfilePrinter.VERSION) {
            throw words.error(
                    start,
                    "this profile has version " + version + " and needs a newer Fairway; this one reads up to version "
                            + ProfilePrinter.VERSION);
        }
        isRecorded = version > 1 && words.accept(ProfilePrinter.RAW);
        words.endLine();
        return true;
    }

    private FunctionCounts function() {
        return body(words.name(), 0);
    }

    /** Reads the rest of the line of a function or a context, and all that belongs to it. */
    private FunctionCounts body(String name, int depth) {
        words.expect("hash");
        long hash = words.hash();
        long calls = words.countAfter("calls");
        words.endLine();
        SortedMap<Integer, Site> sites = sites(depth);
        nextDepth = words.accept("context")
                ? (int) words.number(
                        "a depth from 1 to " + Math.min(depth + 1, MAX_DEPTH), 1, Math.min(depth + 1, MAX_DEPTH))
                : 0;
        SortedMap<ContextKey, FunctionCounts> contexts = new TreeMap<>();
        while (nextDepth > depth) {
            int start = words.position();
            CallName call =
                    new CallName(words.name(), (int) words.number("the number of a call", 0, Integer.MAX_VALUE));
            FunctionCounts context = body(call.callee(), depth + 1);
            putOnce(contexts, new ContextKey(call, context.hash()), context, start, "context");
        }
        return new FunctionCounts(name, hash, calls, sites, contexts);
    }

    private SortedMap<Integer, Site> sites(int depth) {
        SortedMap<Integer, Site> sites = new TreeMap<>();
        while (true) {
            int start = words.position();
            if (words.accept("branch")) {
                putOnce(sites, siteNumber(), isRecorded && depth == 0 ? runs() : twoWay(depth), start, "site");
            } else if (words.accept("switch")) {
                putOnce(sites, siteNumber(), cases(), start, "site");
            } else if (words.accept("call")) {
                putOnce(sites, siteNumber(), targets(), start, "site");
            } else if (words.accept("value")) {
                putOnce(sites, siteNumber(), values(), start, "site");
            } else {
                sites.values().removeIf(site -> isRecorded && site.total() == 0);
                return sites;
            }
        }
    }

    private int siteNumber() {
        return (int) words.number("the number of a site", 0, Integer.MAX_VALUE);
    }

    /** A context has only the counts of the edges. */
    private Site twoWay(int depth) {
        long whenTrue = words.countAfter("true");
        long whenFalse = words.countAfter("false");
        long total = Site.sum(whenTrue, whenFalse);
        long missed = 0;
        int period = 0;
        long periods = 0;
        if (depth == 0) {
            words.expect("missed");
            missed = words.number("a count of at most the branch's executions", 0, total);
        }
        if (depth == 0 && words.accept("period")) {
            period = (int) words.number("a period from 2 to " + Predictor.MAX_PERIOD, 2, Predictor.MAX_PERIOD);
            periods = words.number("a count of at most the branch's executions", 0, total);
        }
        words.endLine();
        return new Site.TwoWay(whenTrue, whenFalse, missed, period, periods);
    }

    private Site runs() {
        words.expect("runs");
        long fullRuns = words.number("a count of runs", 0, Long.MAX_VALUE / Long.SIZE);
        long ones = words.countAfter("ones");
        LongStream.Builder runs = LongStream.builder();
        for (int count = 0; words.accept("sample"); count++) {
            if (count == MAX_RUNS) {
                throw words.expected("at most " + MAX_RUNS + " samples");
            }
            runs.add(words.hash());
        }
        words.expect("last");
        runs.add(words.hash());
        words.endLine();
        return Predictor.twoWayOfRuns(fullRuns, ones, runs.build().toArray());
    }

    private Site cases() {
        long otherwise = words.countAfter("default");
        words.endLine();
        SortedMap<Long, Long> byKey = new TreeMap<>();
        while (words.accept("case")) {
            int start = words.position();
            putOnce(byKey, words.number("a 64-bit key", Long.MIN_VALUE, Long.MAX_VALUE), words.count(), start, "case");
            words.endLine();
        }
        return new Site.Cases(otherwise, byKey);
    }

    private Site targets() {
        long total = words.countAfter("total");
        return new Site.Targets(total, commonest(total, "target", words::name, "target"));
    }

    private Site values() {
        long total = words.countAfter("total");
        return new Site.Values(
                total,
                commonest(total, "is", () -> words.number("a 64-bit value", Long.MIN_VALUE, Long.MAX_VALUE), "value"));
    }

    private <K> SortedMap<K, Long> commonest(long total, String keyword, Supplier<K> key, String what) {
        words.endLine();
        SortedMap<K, Long> counts = new TreeMap<>();
        while (words.accept(keyword)) {
            int start = words.position();
            if (isRecorded) {
                // Racing threads may have left the counts at odds.
                counts.put(key.get(), Math.min(words.count(), total));
            } else {
                putOnce(counts, key.get(), words.number("a count of at most the total", 0, total), start, what);
            }
            words.endLine();
        }
        return counts;
    }

    private <K, V> void putOnce(Map<K, V> map, K key, V value, int position, String what) {
        if (map.put(key, value) != null) {
            throw words.error(position, "this " + what + " is given twice");
        }
    }
}
