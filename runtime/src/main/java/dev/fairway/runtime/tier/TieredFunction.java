package dev.fairway.runtime.tier;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.counts.Site;
import dev.fairway.opt.profile.TieredSource;
import dev.fairway.opt.profile.Triggers;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A version that starts in the first tier: its source, its counters, and what has been compiled of it. */
final class TieredFunction extends FunctionVersion {
    final TieredProgram tiers;
    final TieredSource source;
    private final String countersName;

    /** By trigger, the name by which the first tier calls a loop's OSR code. */
    private final String[] loopNames;

    private final List<Trigger> triggers = new ArrayList<>();
    private @Nullable SharedWords counters;
    private long firstTier;

    /** What was preloaded, or counted before the function was last sent back to the first tier. */
    private @Nullable FunctionCounts earlier;

    private int timesSentBack;

    TieredFunction(FunctionEntry entry, TieredProgram tiers, TieredSource source, UnaryOperator<String> freshName) {
        super(entry, tiers.loaded);
        this.tiers = tiers;
        this.source = source;
        countersName = freshName.apply(entry.name() + ".counters");
        loopNames = new String[source.triggerCount()];
        Arrays.setAll(loopNames, i -> i == Triggers.CALLS ? entry.name() : freshName.apply(entry.name() + ".at" + i));
    }

    /** Returns the first tier. It is not internal, so that no phase drops it. */
    FunctionDefinition instrument(String hotRoutine) {
        Graph graph = source.instrument(
                countersName, tiers.contexts, tiers.contextsName, hotRoutine, trigger -> loopNames[trigger]);
        return source.function().withName(entry.name(), Linkage.HIDDEN).withGraph(graph);
    }

    /** Returns the data that the first tier counts in, and leads its calls of OSR code through cells there. */
    Definition counters(Links links) {
        for (int i = Triggers.CALLS + 1; i < loopNames.length; i++) {
            int cell = i * Triggers.BYTES + Trigger.CELL;
            links.routeThroughCell(loopNames[i], entry, countersName, cell);
        }
        return SharedWords.define(countersName, source.counterBytes());
    }

    synchronized void start(ProgramCounts profile) {
        firstTier = code();
        counters = new SharedWords(program.address(countersName), source.counterBytes());
        earlier = source.find(profile, program.options.warnings());
        for (int i = 0; i < loopNames.length; i++) {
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

    synchronized int timesSentBack() {
        return timesSentBack;
    }

    /** Goes back to the first tier, to count anew. The old counts shrink, so that they cannot drown the new ones. */
    synchronized void sendBack() {
        timesSentBack++;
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
