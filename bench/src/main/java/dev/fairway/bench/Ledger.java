package dev.fairway.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Turns what a benchmark books into further results of JMH, each an amount for one of something. JMH's own counters
 * need a field for each name, and the phases' names are known only at run time.
 */
public final class Ledger implements InternalProfiler {
    private record Account(String unit, double amount, double count) {
        Account plus(Account other) {
            return new Account(unit, amount + other.amount, count + other.count);
        }
    }

    private static final Map<String, Account> ACCOUNTS = new LinkedHashMap<>();

    static synchronized void book(String name, String unit, double amount, double count) {
        ACCOUNTS.merge(name, new Account(unit, amount, count), Account::plus);
    }

    private static synchronized List<ScalarResult> settle() {
        List<ScalarResult> results = new ArrayList<>();
        ACCOUNTS.forEach((name, account) -> results.add(
                new ScalarResult(name, account.amount / account.count, account.unit, AggregationPolicy.AVG)));
        ACCOUNTS.clear();
        return results;
    }

    @Override
    public String getDescription() {
        return "Fairway's cost by phase and by node";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {}

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        return settle();
    }
}
