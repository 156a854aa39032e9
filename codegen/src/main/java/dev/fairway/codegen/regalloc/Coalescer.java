package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.Operand;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Register coalescing: joins values that a move would otherwise connect, as long as they are never live together: a phi
 * and its inputs, and the input and output of a two-address instruction. The most frequent moves go first.
 */
final class Coalescer {
    /** Joining copies segments, so bundles stop growing at these sizes. Their moves then stay. */
    private static final int MAX_SEGMENTS_BY_PHI = 8192;

    private static final int MAX_SEGMENTS_BY_INSTRUCTION = 512;

    /** A place where moves may be needed: an edge that passes arguments, or else the instructions of a block. */
    private record Site(MachineBlock block, @Nullable MachineEdge edge, double weight) {}

    private final InstructionIndexes indexes;
    private final int[] joinedTo;

    /** For each value that stands for those joined to it: the segments of them all, which may not fill the array. */
    private final LiveSegment[][] segments;

    private final int[] segmentCounts;

    private Coalescer(InstructionIndexes indexes, LiveSegment[][] segments) {
        this.indexes = indexes;
        this.segments = segments;
        joinedTo = new int[segments.length];
        segmentCounts = new int[segments.length];
        for (int id = 0; id < segments.length; id++) {
            joinedTo[id] = id;
            segmentCounts[id] = segments[id].length;
        }
    }

    /** Takes the segments of each value, and returns the bundles in the order in which they start. */
    static List<LiveBundle> coalesce(InstructionIndexes indexes, LiveSegment[][] segments) {
        Coalescer coalescer = new Coalescer(indexes, segments);
        coalescer.joinAll();
        return coalescer.bundles();
    }

    private void joinAll() {
        List<Site> sites = sites();
        for (Site site : sites) {
            if (site.edge != null) {
                joinPhis(site.edge);
            } else {
                joinInstructions(site.block);
            }
        }
        for (Site site : sites) {
            if (site.edge != null) {
                markSettledArguments(site.edge);
            }
        }
    }

    /**
     * Among equals, phis come first and instructions go backwards. That carries a loop variable's register from its phi
     * back through the chain that computes its next value, rather than the register of some other operand.
     */
    private List<Site> sites() {
        List<Site> sites = new ArrayList<>();
        for (MachineBlock block : indexes.blocks) {
            if (block.phis().length > 0) {
                for (MachineEdge edge : block.predecessors()) {
                    sites.add(new Site(block, edge, 2 * edge.from().frequency()));
                }
            }
        }
        MachineBlock listed = null;
        for (int i = indexes.operands.length - 1; i >= 0; i--) {
            Operand operand = indexes.operands[i];
            if (operand.sharesWith() != null && indexes.blockAt(operand.position()) != listed) {
                listed = indexes.blockAt(operand.position());
                sites.add(new Site(listed, null, listed.frequency()));
            }
        }
        sites.sort((one, other) -> Double.compare(other.weight, one.weight));
        return sites;
    }

    private void joinPhis(MachineEdge edge) {
        for (int i = 0; i < edge.arguments().length; i++) {
            join(edge.arguments()[i], edge.to().phis()[i], MAX_SEGMENTS_BY_PHI);
        }
    }

    private void joinInstructions(MachineBlock block) {
        for (int end = indexes.end(block); end > indexes.start(block); end -= InstructionIndexes.STEP) {
            for (Operand input : indexes.instructionAt(end - 1).operands()) {
                Operand output = input.sharesWith();
                if (output != null) {
                    join(input, output, MAX_SEGMENTS_BY_INSTRUCTION);
                }
            }
        }
    }

    private void join(Operand source, Operand target, int limit) {
        // A leaf stays alone, so that it can be made again rather than spilled.
        if (source.value().leaf() != null) {
            return;
        }
        int first = find(source);
        int second = find(target);
        int large = segmentCounts[first] >= segmentCounts[second] ? first : second;
        int small = first + second - large;
        if (first != second && segmentCounts[large] < limit && !overlap(large, small)) {
            merge(large, small);
            joinedTo[small] = large;
        }
    }

    private boolean overlap(int large, int small) {
        for (int i = 0; i < segmentCounts[small]; i++) {
            LiveSegment segment = segments[small][i];
            int index = LiveSegment.firstEndingAfter(segments[large], segmentCounts[large], segment.from);
            if (index < segmentCounts[large] && segments[large][index].from < segment.to) {
                return true;
            }
        }
        return false;
    }

    /** Merges from the back, so that the large array can be used again if it has room. */
    private void merge(int large, int small) {
        LiveSegment[] old = segments[large];
        int total = segmentCounts[large] + segmentCounts[small];
        LiveSegment[] merged = total <= old.length ? old : new LiveSegment[total == 2 ? total : 2 * total];
        int unmoved = segmentCounts[large];
        for (int i = segmentCounts[small] - 1; i >= 0; i--) {
            int place = LiveSegment.firstEndingAfter(old, unmoved, segments[small][i].from);
            System.arraycopy(old, place, merged, place + i + 1, unmoved - place);
            merged[place + i] = segments[small][i];
            unmoved = place;
        }
        if (merged != old) {
            System.arraycopy(old, 0, merged, 0, unmoved);
        }
        segments[large] = merged;
        segmentCounts[large] = total;
    }

    private int find(Operand operand) {
        return find(operand.value().id());
    }

    private int find(int value) {
        int id = value;
        while (joinedTo[id] != id) {
            joinedTo[id] = joinedTo[joinedTo[id]];
            id = joinedTo[id];
        }
        return id;
    }

    /** An argument that was joined to its phi is no longer a use: it costs nothing wherever the bundle is. */
    private void markSettledArguments(MachineEdge edge) {
        for (int i = 0; i < edge.arguments().length; i++) {
            Operand argument = edge.arguments()[i];
            Operand phi = edge.to().phis()[i];
            if (argument.value().leaf() == null && find(argument) == find(phi) && segmentCounts[find(phi)] > 1) {
                argument.markSettled();
                phi.markSettled();
            }
        }
    }

    private List<LiveBundle> bundles() {
        for (int id = 0; id < joinedTo.length; id++) {
            joinedTo[id] = find(id);
        }
        int[] useCounts = new int[segments.length];
        for (Operand operand : indexes.operands) {
            useCounts[joinedTo[operand.value().id()]] += operand.isSettled() ? 0 : 1;
        }
        List<LiveBundle> bundles = new ArrayList<>(segments.length);
        LiveBundle[] bundleOfValue = new LiveBundle[segments.length];
        for (Operand operand : indexes.operands) {
            int id = joinedTo[operand.value().id()];
            if (bundleOfValue[id] == null) {
                bundleOfValue[id] = new LiveBundle(operand.value(), trimmedSegments(id), new Operand[useCounts[id]]);
                bundles.add(bundleOfValue[id]);
            }
            LiveBundle bundle = bundleOfValue[id];
            bundle.spillSet.noteUse(operand);
            if (!operand.isSettled()) {
                bundle.uses[bundle.uses.length - useCounts[id]--] = operand;
            }
        }
        return bundles;
    }

    private LiveSegment[] trimmedSegments(int id) {
        if (segments[id].length == segmentCounts[id]) {
            return segments[id];
        }
        LiveSegment[] trimmed = new LiveSegment[segmentCounts[id]];
        System.arraycopy(segments[id], 0, trimmed, 0, trimmed.length);
        return trimmed;
    }
}
