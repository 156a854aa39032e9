package dev.fairway.opt.counts;

import dev.fairway.ir.FairwayException;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What was counted in one version of one function. Immutable.
 *
 * @param hash tells the versions of a function apart
 * @param sites those that ran, by their number
 * @param contexts what small callees did under each of this function's calls. Their own counts include that.
 */
public record FunctionCounts(
        String name,
        long hash,
        long calls,
        SortedMap<Integer, Site> sites,
        SortedMap<ContextKey, FunctionCounts> contexts) {
    public FunctionCounts(String name, long hash, long calls, SortedMap<Integer, Site> sites) {
        this(name, hash, calls, sites, Collections.emptySortedMap());
    }

    public FunctionCounts withContexts(SortedMap<ContextKey, FunctionCounts> others) {
        return new FunctionCounts(name, hash, calls, sites, others);
    }
    /** Returns the count of the calls, or of the site that ran most often if that is more. */
    public long heat() {
        return sites.values().stream().mapToLong(Site::total).reduce(calls, Math::max);
    }

    /** Returns these counts scaled down to about a heat, if they are above it. What has run at all still has. */
    public FunctionCounts cooledTo(long heat) {
        return dividedBy(Math.max(1, heat() / heat));
    }

    private FunctionCounts dividedBy(long divisor) {
        SortedMap<ContextKey, FunctionCounts> inner = new TreeMap<>(contexts);
        inner.replaceAll((key, context) -> context.dividedBy(divisor));
        SortedMap<Integer, Site> scaled = new TreeMap<>();
        sites.forEach((number, site) -> scaled.put(number, Site.divide(site, divisor)));
        return new FunctionCounts(name, hash, Site.divide(calls, divisor), scaled, inner);
    }

    /** Returns the counts of some sites, which are numbered anew by their places in the array. */
    public FunctionCounts select(int[] numbers) {
        return of(name, hash, calls, numbers, number -> sites.get(number)).withContexts(contexts);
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
        SortedMap<ContextKey, FunctionCounts> inner = new TreeMap<>(contexts);
        other.contexts.forEach((key, context) -> inner.merge(key, context, FunctionCounts::plus));
        return new FunctionCounts(name, hash, Site.sum(calls, other.calls), both, inner);
    }

    /** Returns what is left without the runs in one calling context. */
    public FunctionCounts minus(FunctionCounts context) {
        SortedMap<Integer, Site> left = new TreeMap<>(sites);
        context.sites.forEach((number, part) -> left.computeIfPresent(number, (key, site) -> Site.without(site, part)));
        return new FunctionCounts(name, hash, Math.max(0, calls - context.calls), left, contexts);
    }

    /** Returns the counts of one of this function's calling contexts, with what only the totals know filled in. */
    public FunctionCounts in(FunctionCounts context) {
        SortedMap<Integer, Site> known = new TreeMap<>();
        sites.forEach((number, site) -> {
            Site part = context.sites.get(number);
            if (site instanceof Site.TwoWay whole && part instanceof Site.TwoWay branch) {
                known.put(number, whole.part(branch.whenTrue(), branch.whenFalse()));
            } else if (site instanceof Site.Targets || site instanceof Site.Values) {
                known.put(number, Site.divide(site, Math.max(1, calls / Math.max(1, context.calls))));
            } else if (part != null) {
                known.put(number, part);
            }
        });
        return new FunctionCounts(name, hash, context.calls, known, context.contexts);
    }
}
