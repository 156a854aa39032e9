package dev.fairway.ir.interpret;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CatchResult;
import dev.fairway.ir.graph.TrapSite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the sites of the traps that catching calls have stopped, so that a program can raise them again. */
final class CaughtErrorStore {
    private final List<TrapSite> sites = new ArrayList<>();
    private final Map<TrapSite, Integer> numbers = new HashMap<>();

    /** Returns all results of a catching call that ends with an error. */
    synchronized long[] results(Call call, TrapException error) {
        TrapSite site =
                new TrapSite(error.reason(), error.function(), error.position().orElse(null), error.code());
        if (numbers.putIfAbsent(site, sites.size() + 1) == null) {
            sites.add(site);
        }
        long[] results = new long[call.resultCount()];
        results[CatchResult.ERROR.indexIn(call)] = requireNonNull(numbers.get(site));
        results[CatchResult.REASON.indexIn(call)] = site.reason().ordinal();
        results[CatchResult.CODE.indexIn(call)] = site.code();
        results[CatchResult.VALUE.indexIn(call)] = error.value();
        return results;
    }

    synchronized TrapSite siteOf(long error) {
        if (error < 1 || error > sites.size()) {
            throw InterpreterException.brokenPromise("rethrow takes an error that was never caught");
        }
        return sites.get((int) error - 1);
    }
}
