package dev.fairway.opt.profile;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.counts.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stale profile matching. What a C front end writes, and so a function's hash, changes with the target, with the line
 * of an {@code assert}, and with every release that folds more. Counts under another hash still serve if they conserve
 * flow in the function's control graph: each branch ran as often as the entry and the other branches led to it.
 */
final class ProfileMatcher {
    /** Threads may lose each other's counts. */
    private static final double TOLERANCE = 0.01;

    private final FunctionDefinition function;
    private final Sites sites;

    /** By block index: the block at which the jumps from there end, and whether there is a call on the way. */
    private final Block[] destinations;

    private final boolean[] passesCall;

    private ProfileMatcher(FunctionDefinition function, Sites sites) {
        this.function = function;
        this.sites = sites;
        destinations = new Block[function.graph().blockLimit()];
        passesCall = new boolean[destinations.length];
        function.graph().blocks().forEach(this::followJumps);
    }

    /** Other programs have stable hashes, so there a new one is sure to mean a change. */
    static boolean appliesTo(Unit unit) {
        return unit.environment().architecture() != null;
    }

    /** Returns the counts of the most called version that fits; null if none does. */
    static @Nullable FunctionCounts find(ProgramCounts profile, FunctionDefinition function, Sites sites) {
        ProfileMatcher matcher = new ProfileMatcher(function, sites);
        return profile.versionsOf(function.name()).stream()
                .filter(matcher::conservesFlow)
                .max(Comparator.comparingLong(FunctionCounts::calls))
                .orElse(null);
    }

    private void followJumps(Block first) {
        List<Block> path = new ArrayList<>();
        Block block = first;
        while (destinations[block.index()] == null) {
            destinations[block.index()] = block;
            path.add(block);
            block = block.terminator() instanceof Jump jump ? jump.target() : block;
        }
        Block destination = destinations[block.index()];
        boolean calls = passesCall[block.index()];
        for (int i = path.size() - 1; i >= 0; i--) {
            for (FixedNode node = path.get(i); node != null; node = node.next()) {
                calls |= node.isInvocation();
            }
            destinations[path.get(i).index()] = destination;
            passesCall[path.get(i).index()] = calls;
        }
    }

    /** A call need not return, so less may arrive behind one; or more, if it can return twice. */
    private boolean conservesFlow(FunctionCounts counts) {
        if (!MeasuredFunction.fits(counts, sites)) {
            return false;
        }
        Graph graph = function.graph();
        double[] ran = new double[destinations.length];
        double[] least = new double[ran.length];
        double[] most = new double[ran.length];
        send(graph.start(), (double) counts.calls(), least, most);
        counts.sites().forEach((number, site) -> {
            if (sites.get(number) instanceof Branch branch && !(site instanceof Site.Values)) {
                ran[branch.block().index()] = (double) site.total();
                double[] taken = MeasuredFunction.edgeCounts(branch, site);
                for (int i = 0; i < taken.length; i++) {
                    send(branch.edge(i).to(), taken[i], least, most);
                }
            }
        });
        for (Block block : graph.blocks()) {
            int index = block.index();
            boolean isTooOften = ran[index] > most[index] * (1 + TOLERANCE) && !graph.containsCallThatReturnsTwice();
            if (block.terminator() instanceof Branch && (isTooOften || ran[index] < least[index] * (1 - TOLERANCE))) {
                return false;
            }
        }
        return true;
    }

    private void send(Block target, double count, double[] least, double[] most) {
        int destination = destinations[target.index()].index();
        most[destination] += count;
        least[destination] += passesCall[target.index()] ? 0 : count;
    }
}
