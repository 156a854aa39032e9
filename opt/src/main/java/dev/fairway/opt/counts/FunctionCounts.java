package dev.fairway.opt.counts;

import dev.fairway.ir.FairwayException;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What was counted in one version of one function. Immutable.
 *
 * @param hash tells the versions of a function apart
 * @param sites those that ran, by their number
 */
public record FunctionCounts(String name, long hash, long calls, SortedMap<Integer, Site> sites) {
    /** Returns the count of the calls, or of the site that ran most often if that is more. */
    public long heat() {
        return sites.values().stream().mapToLong(Site::total).reduce(calls, Math::max);
    }

    /** Returns these counts scaled down to about a heat, if they are above it. What has run at all still has. */
    public FunctionCounts cooledTo(long heat) {
        long divisor = Math.max(1, heat() / heat);
        SortedMap<Integer, Site> scaled = new TreeMap<>();
        sites.forEach((number, site) -> scaled.put(number, Site.divide(site, divisor)));
        return new FunctionCounts(name, hash, Site.divide(calls, divisor), scaled);
    }

    /** Returns the counts of some sites, which are numbered anew by their places in the array. */
    public FunctionCounts select(int[] numbers) {
        return of(name, hash, calls, numbers, number -> sites.get(number));
    }

    /** Collects such counts from what gives those of a site, or null if it never ran. */
    public static FunctionCounts of(
            String name, long hash, long calls, int[] numbers, IntFunction<@Nullable Site> site) {
        SortedMap<Integer, Site> selected = new TreeMap<>();
        for (int i = 0; i < numbers.length; i++) {
            Site counted = site.apply(numbers[i]);
            if (counted != null) {
                selected.put(i, counted);
            }
        }
        return new FunctionCounts(name, hash, calls, selected);
    }

    public FunctionCounts plus(FunctionCounts other) {
        SortedMap<Integer, Site> both = new TreeMap<>(sites);
        other.sites.forEach((number, site) -> {
            Site own = both.get(number);
            Site sum = own == null ? site : Site.sum(own, site);
            if (sum == null) {
                throw new FairwayException("cannot merge the profiles: they disagree on the kind of site " + number
                        + " in " + ProfilePrinter.quote(name) + ", so one of them is damaged");
            }
            both.put(number, sum);
        });
        return new FunctionCounts(name, hash, Site.sum(calls, other.calls), both);
    }
}
