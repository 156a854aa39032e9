package dev.fairway.runtime.tier;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.counts.Site;
import dev.fairway.opt.profile.FirstTierNames;
import dev.fairway.opt.profile.TieredSource;
import dev.fairway.opt.profile.Triggers;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A version that starts in the first tier: its source, its counters, and what has been compiled of it. */
final class TieredFunction extends FunctionVersion {
    /** A function whose own speculations have had a part in this many recompilations gets complete code. */
    private static final int MAX_FAILURES = 10;

    final TieredProgram tiers;
    final TieredSource source;
    final FirstTierNames names;

    /** One that the runtime has written must run to its end whatever errors are pending, and so stays in one tier. */
    private final boolean isWritten;

    private final List<Trigger> triggers = new ArrayList<>();
    private @Nullable SharedWords counters;
    private long firstTier;

    /** What was preloaded, or counted before the function was last sent back to the first tier. */
    private @Nullable FunctionCounts earlier;

    private int timesFailed;

    /** By restart point, how many recompilations it has had a part in. */
    private final Map<Integer, Integer> strikes = new HashMap<>(0);

    /** Null until optimised code needs it. */
    private @Nullable FunctionEntry continuation;

    TieredFunction(
            FunctionEntry entry,
            TieredProgram tiers,
            TieredSource source,
            boolean isWritten,
            UnaryOperator<String> freshName) {
        super(entry, tiers.loaded);
        this.tiers = tiers;
        this.source = source;
        this.isWritten = isWritten;
        List<String> versions = new ArrayList<>(source.triggerCount());
        for (int i = 0; i < source.triggerCount(); i++) {
            versions.add(freshName.apply(entry.name() + (i == Triggers.CALLS ? ".resume" : ".at" + i)));
        }
        names = new FirstTierNames(
                freshName.apply(entry.name() + ".counters"), tiers.contextsName, tiers.routineName, versions);
    }

    /** Returns the first tier. It is not internal, so that no phase drops it. */
    FunctionDefinition instrument() {
        return source.function()
                .withName(entry.name(), Linkage.HIDDEN)
                .withGraph(source.instrument(tiers.contexts, names, isWritten));
    }

    /** Returns the data that the first tier counts in, and leads its calls of the continuation through a cell there. */
    Definition counters(Links links) {
        if (source.triggerCount() > 1) {
            routeThroughCell(links, Triggers.CALLS);
        }
        return SharedWords.define(names.counters(), source.counterBytes());
    }

    /** Leads the calls of the continuation, or of a trigger's outlined loop, through that trigger's cell. */
    void routeThroughCell(Links links, int trigger) {
        links.routeThroughCell(
                names.versions().get(trigger), entry, names.counters(), trigger * Triggers.BYTES + Trigger.CELL);
    }

    /** Returns the name by which optimised code calls the continuation; null if that code is to be complete. */
    synchronized @Nullable String continuationName() {
        return isWritten && timesFailed < MAX_FAILURES ? names.versions().get(Triggers.CALLS) : null;
    }

    synchronized @Nullable FunctionEntry continuation() {
        return continuation;
    }

    synchronized void setContinuation(FunctionEntry loaded) {
        continuation = loaded;
        requireNonNull(counters).set(Trigger.CELL, loaded.code());
    }

    synchronized Map<Integer, Integer> strikes() {
        return Map.copyOf(strikes);
    }

    /**
     * Gives a strike to each restart point at which code has failed since the counters were cleared. Tells whether any
     * has.
     */
    synchronized boolean noteFailures() {
        boolean hasFailed = false;
        for (int point = 0; point < source.pointCount(); point++) {
            if (requireNonNull(counters).get(source.failuresAt(point)) != 0) {
                strikes.merge(point, 1, Integer::sum);
                hasFailed = true;
            }
        }
        timesFailed += hasFailed ? 1 : 0;
        return hasFailed;
    }

    synchronized void start(ProgramCounts profile) {
        firstTier = code();
        counters = new SharedWords(program.address(names.counters()), source.counterBytes());
        earlier = source.find(profile, program.options.warnings());
        for (int i = 0; i < source.triggerCount(); i++) {
            triggers.add(new Trigger(this, i, counters));
        }
    }

    /** Returns the trigger of the calls, and then those of the loops. */
    List<Trigger> triggers() {
        return triggers;
    }

    Trigger calls() {
        return triggers.get(Triggers.CALLS);
    }

    FunctionCounts counts() {
        return counts(Triggers.CALLS);
    }

    /** Returns the counts of the {@linkplain TieredSource#sitesOf sites of a trigger}. */
    synchronized FunctionCounts counts(int trigger) {
        int[] sites = source.sitesOf(trigger);
        return requireNonNull(earlier)
                .select(sites)
                .plus(source.read(sites, requireNonNull(counters).bytes(), tiers::functionAt)
                        .withContexts(tiers.contexts.read(entry.name(), tiers.contextCounts()::getLong)));
    }

    /** Returns the heat of what was preloaded, as long as nothing has run. */
    synchronized long preloadedHeat() {
        return requireNonNull(earlier).heat();
    }

    synchronized long callCount() {
        return Site.sum(requireNonNull(earlier).calls(), calls().count());
    }

    /** Goes back to the first tier, to count anew. The old counts shrink, so that they cannot drown the new ones. */
    synchronized void sendBack() {

        earlier = counts().cooledTo(tiers.policy.warm());
        ByteBuffer bytes = requireNonNull(counters).bytes();
        for (int offset = triggers.size() * Triggers.BYTES; offset < bytes.capacity(); offset += Long.BYTES) {
            bytes.putLong(offset, 0);
        }
        tiers.contexts.clear(entry.name(), tiers.contextCounts());
        triggers.forEach(Trigger::reset);
        setCode(firstTier);
    }
}
