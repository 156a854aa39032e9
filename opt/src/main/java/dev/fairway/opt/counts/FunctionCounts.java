package dev.fairway.opt.counts;

import dev.fairway.ir.FairwayException;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What was counted in one version of one function. Immutable.
 *
 * @param hash tells the versions of a function apart
 * @param sites those that ran, by their number
 */
public record FunctionCounts(String name, long hash, long calls, SortedMap<Integer, Site> sites) {
    FunctionCounts plus(FunctionCounts other) {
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
