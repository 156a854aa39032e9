package dev.fairway.opt.vector;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Promises;
import dev.fairway.opt.memory.LoopMemory;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.value.Bytes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Dependence analysis. A vector loop does one access for all its lanes before the next, so that an access of a later
 * iteration overtakes those that follow it in the body. That is right unless two of them touch the same bytes, and one
 * writes. Where the distance is a constant, it limits the lanes; where it is not, a test in front of the loop decides.
 *
 * <p>This also settles the {@linkplain Access#position order} of the vector accesses, and which need a mask.
 */
final class Dependences {
    private static final int MAX_LANES = 32;
    private static final int MAX_TESTS = 12;

    /**
     * Two accesses, in the order of the vector loop.
     *
     * @param leastLead by how many iterations the first may be ahead, at least, and have changed places with the second
     */
    private record Pair(Access first, Access second, int leastLead) {}

    private final FlatLoop loop;
    private final LoopMemory memory;
    private final Folder fold;

    /** The pairs that need a test, by their bases and strides. */
    private final Map<List<Object>, List<Pair>> unknown = new LinkedHashMap<>();

    private int maxLanes = MAX_LANES;

    Dependences(FlatLoop loop, LoopMemory memory, CostModel costs) {
        this.loop = loop;
        this.memory = memory;
        fold = loop.fold;
        groupStores();
        for (Access access : loop.accesses) {
            if (!access.isStore() && access.position >= 0) {
                placeLoad(access, costs);
            }
        }
        for (Access first : loop.accesses) {
            for (Access second : loop.accesses) {
                if (first.position < second.position && (first.isStore() || second.isStore())) {
                    add(pair(first, second));
                }
            }
        }
        if (unknown.size() > MAX_TESTS) {
            throw new Refusal("too many of its arrays may overlap");
        }
    }

    private Pair pair(Access ahead, Access behind) {
        return new Pair(ahead, behind, ahead.order > behind.order && loop.mayPrecede(behind, ahead) ? 0 : 1);
    }

    int maxLanes() {
        return maxLanes;
    }

    int testCount() {
        return unknown.size();
    }

    /** Stores that fill an array's elements between them are done together, at the last one. */
    private void groupStores() {
        List<Access> left = new ArrayList<>(loop.accesses);
        left.removeIf(access -> !access.isStore());
        left.sort(Comparator.comparingLong(store -> store.first == null ? 0 : store.displacement()));
        while (!left.isEmpty()) {
            Access lowest = left.get(0);
            if (lowest.first != null && lowest.stride == 0) {
                throw new Refusal("each iteration writes to the same place");
            }
            List<Access> group = left.stream()
                    .filter(store -> store.sharesArrayWith(lowest)
                            && store.displacement() - lowest.displacement() < Math.abs(lowest.stride))
                    .toList();
            boolean fills = lowest.interleaving() > 0;
            for (int i = 0; i < lowest.interleaving(); i++) {
                long field = lowest.displacement() + (long) i * lowest.size();
                fills &= loop.alwaysMakesOneOf(group.stream()
                        .filter(store -> store.displacement() == field)
                        .toList());
            }
            boolean isMasked = !fills && lowest.interleaving() == 1;
            if (!fills && !isMasked && lowest.isConditional()) {
                throw new Refusal("it stores only sometimes, and not to neighbouring places");
            }
            List<Access> together = fills || isMasked ? group : List.of(lowest);
            int last = together.stream().mapToInt(store -> store.order).max().orElseThrow();
            for (Access store : together) {
                store.position = last;
                store.isMasked = isMasked;
            }
            left.removeAll(together);
        }
    }

    private void placeLoad(Access load, CostModel costs) {
        if (load.isConditional()
                && !loop.alwaysMakesOneOf(loop.accesses.stream()
                        .filter(other -> other.address == load.address && other.size() >= load.size())
                        .toList())) {
            boolean isCheap = load.interleaving() == 1
                    && costs.hasMaskedAccess(Type.vector(Bytes.integerType(load.size()), Lanes.NARROW));
            load.isMasked = isCheap || !keepInsideObject(load);
            if (load.isMasked && load.interleaving() != 1) {
                throw new Refusal("it loads only sometimes, and not from neighbouring places");
            }
        }
        for (Access store : loop.accesses) {
            if (store.isStore()
                    && store.position < load.position
                    && store.movesWith(load)
                    && !load.isMasked
                    && lanesFor(pair(store, load)) < lanesFor(pair(load, store))) {
                load.position = Access.FIRST;
            }
        }
    }

    /** A load may be done in every lane as long as it stays inside a slot or a global. Tells whether it is in one. */
    private boolean keepInsideObject(Access load) {
        Node object = load.first == null ? null : LoopMemory.rootOf(load.base());
        if (object == null || load.stride == 0 || memory.sizeOf(object) < load.size()) {
            return false;
        }
        loop.count.requireBelow(
                distance(object, load.firstAddress(fold)), load.stride, memory.sizeOf(object) - load.size() + 1);
        return true;
    }

    private void add(Pair pair) {
        Access first = pair.first;
        Access second = pair.second;
        if (first.movesWith(second)) {
            maxLanes = Math.min(
                    maxLanes,
                    Math.min(
                            lanesFor(pair),
                            first.isStore() ? lanesToForward(first, second) : lanesToForward(second, first)));
            return;
        }
        // A load may go before a store that cannot be what it reads. A store may change the type of memory.
        boolean differInType = !first.isStore() && !first.node.region().overlaps(second.node.region());
        if (differInType
                || !memory.mayMeet(
                        first.first == null ? first.address : first.base(),
                        second.first == null ? second.address : second.base())) {
            return;
        }
        if (first.first == null || second.first == null) {
            throw new Refusal("an access at a computed index may meet another");
        }
        if (first.stride != second.stride) {
            loop.count.keepSmall();
        }
        unknown.computeIfAbsent(
                        List.of(first.base(), second.base(), first.stride, second.stride), key -> new ArrayList<>())
                .add(pair);
    }

    /**
     * A load that straddles two recent stores waits until both are in the cache, which takes longer than scalars do.
     */
    private static int lanesToForward(Access store, Access load) {
        long iterations = store.interleaving() == 1 && !load.isStore()
                ? (store.displacement() - load.displacement()) / store.stride
                : 0;
        return iterations > 0 && iterations < MAX_LANES ? Integer.lowestOneBit((int) iterations) : MAX_LANES;
    }

    /** Returns the least lead at which two accesses with a constant distance meet. */
    private static int lanesFor(Pair pair) {
        int lead = pair.leastLead();
        for (; lead < MAX_LANES; lead++) {
            long gap = pair.second.displacement() - pair.first.displacement() - lead * pair.first.stride;
            if (gap > -pair.second.size() && gap < pair.first.size()) {
                break;
            }
        }
        return lead;
    }

    /** Returns the bool that tells whether so many lanes are safe, for an i64 count of iterations that is not zero. */
    Node areSafe(int lanes, Node iterations) {
        Node safe = fold.graph().bool(true);
        for (List<Pair> pairs : unknown.values()) {
            safe = fold.binary(Op.AND, safe, areApart(pairs, lanes, iterations));
        }
        new Promises(fold.graph()).speculate(safe);
        return safe;
    }

    /** The accesses can meet only if the distance between their bases lies in one range, which takes one comparison. */
    private Node areApart(List<Pair> pairs, int lanes, Node iterations) {
        long firstStride = pairs.get(0).first.stride;
        long secondStride = pairs.get(0).second.stride;
        long low = Long.MAX_VALUE;
        long high = Long.MIN_VALUE;
        for (Pair pair : pairs) {
            long apart = pair.first.displacement() - pair.second.displacement();
            long near = firstStride == secondStride ? pair.leastLead() * firstStride : 0;
            long far = firstStride == secondStride ? (lanes - 1) * firstStride : 0;
            low = Math.min(low, apart + Math.min(near, far) - pair.second.size() + 1);
            high = Math.max(high, apart + Math.max(near, far) + pair.first.size() - 1);
        }
        // At different speeds, any iteration of one may meet any of the other.
        Node steps = firstStride == secondStride ? fold.constant(Type.I64, 0) : fold.binary(Op.ADD, iterations, -1);
        Node start = fold.binary(
                Op.ADD, fold.binary(Op.MUL, steps, Math.min(firstStride, 0) - Math.max(secondStride, 0)), low);
        Node span = fold.binary(
                Op.ADD, fold.binary(Op.MUL, steps, Math.abs(firstStride) + Math.abs(secondStride)), high - low);
        return fold.compare(
                Predicate.UGT,
                fold.binary(
                        Op.SUB,
                        distance(pairs.get(0).first.base(), pairs.get(0).second.base()),
                        start),
                span);
    }

    private Node distance(Node from, Node to) {
        return fold.binary(Op.SUB, fold.convert(Op.BITCAST, Type.I64, to), fold.convert(Op.BITCAST, Type.I64, from));
    }
}
