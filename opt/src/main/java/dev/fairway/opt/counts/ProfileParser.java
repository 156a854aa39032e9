package dev.fairway.opt.counts;

import dev.fairway.ir.support.SourceText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** Reads the text of a profile. Every version that was ever written must stay readable. */
public final class ProfileParser {
    private static final int MAX_RUNS = 1024;

    private final ProfileLexer words;
    private boolean isRecorded;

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
        if (version > ProfilePrinter.RECORDED_VERSION) {
            throw words.error(
                    start,
                    "this profile has version " + version + " and needs a newer Fairway; this one reads up to version "
                            + ProfilePrinter.RECORDED_VERSION);
        }
        words.endLine();
        isRecorded = version == ProfilePrinter.RECORDED_VERSION;
        return true;
    }

    private FunctionCounts function() {
        String name = words.name();
        words.expect("hash");
        long hash = words.hash();
        long calls = words.countAfter("calls");
        words.endLine();
        SortedMap<Integer, Site> sites = new TreeMap<>();
        while (true) {
            int start = words.position();
            if (words.accept("branch")) {
                putOnce(sites, siteNumber(), isRecorded ? runs() : twoWay(), start, "site");
            } else if (words.accept("switch")) {
                putOnce(sites, siteNumber(), cases(), start, "site");
            } else if (words.accept("call")) {
                putOnce(sites, siteNumber(), targets(), start, "site");
            } else {
                sites.values().removeIf(site -> isRecorded && site.total() == 0);
                return new FunctionCounts(name, hash, calls, sites);
            }
        }
    }

    private int siteNumber() {
        return (int) words.number("the number of a site", 0, Integer.MAX_VALUE);
    }

    private Site twoWay() {
        long whenTrue = words.countAfter("true");
        long whenFalse = words.countAfter("false");
        words.expect("missed");
        long missed = words.number("a count of at most the branch's executions", 0, Site.sum(whenTrue, whenFalse));
        words.endLine();
        return new Site.TwoWay(whenTrue, whenFalse, missed);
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
        words.endLine();
        SortedMap<String, Long> byName = new TreeMap<>();
        while (words.accept("target")) {
            int start = words.position();
            if (isRecorded) { // Racing threads may have left the counts at odds.
                byName.put(words.name(), Math.min(words.count(), total));
            } else {
                putOnce(byName, words.name(), words.number("a count of at most the total", 0, total), start, "target");
            }
            words.endLine();
        }
        return new Site.Targets(total, byName);
    }

    private <K, V> void putOnce(Map<K, V> map, K key, V value, int position, String what) {
        if (map.put(key, value) != null) {
            throw words.error(position, "this " + what + " is given twice");
        }
    }
}
