package dev.fairway.opt.vector;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import dev.fairway.opt.memory.LoopMemory;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.BaseAndOffset;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The vectoriser for straight-line code (SLP, after Larsen and Amarasinghe, bottom-up): stores to neighbouring places
 * become one store of a vector, if {@linkplain Packing computing that} takes fewer instructions than the scalars did.
 *
 * <pre>{@code
 * p->x = a->x + b->x; p->y = a->y + b->y;   →  store f64x2 p, vfadd (load f64x2 a), (load f64x2 b)
 * }</pre>
 */
public final class VectorizeBlocks implements Phase {
    /** Accesses change places only within a run of so many. */
    private static final int MAX_RUN = 96;

    /** A vector load waits long for scalar stores just before it, which a smaller saving would not repay. */
    private static final int MIN_SAVING = 3;

    @Override
    public String name() {
        return "vectorize-blocks";
    }

    /** A vector is in no alias class, which would hide facts from the elimination of loads. */
    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.LOADS_ELIMINATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.contains(Op.STORE)) {
            return;
        }
        Pass pass = new Pass(graph, context);
        List<MemoryAccess> run = new ArrayList<>();
        for (Block block = graph.start(); block != null; block = block.later()) {
            int stores = 0;
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof MemoryAccess access && access.isPlain() && run.size() < MAX_RUN) {
                    run.add(access);
                    stores += access instanceof Store ? 1 : 0;
                } else {
                    if (stores > 1) {
                        pass.vectorize(run);
                    }
                    run.clear();
                    stores = 0;
                }
            }
        }
        if (pass.memory != null) {
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    /** The work on one function. */
    private static final class Pass {
        private final Graph graph;
        private final PhaseContext context;
        private @Nullable LoopMemory memory;

        Pass(Graph graph, PhaseContext context) {
            this.graph = graph;
            this.context = context;
        }

        void vectorize(List<MemoryAccess> run) {
            for (int bits = context.costs().vectorBits(); bits >= Lanes.NARROW; bits /= 2) {
                for (MemoryAccess access : List.copyOf(run)) {
                    List<Store> group = access instanceof Store store && !store.isDeleted()
                            ? neighbours(store, bits, run)
                            : List.of();
                    if (!group.isEmpty()
                            && !CostModel.isCold(
                                    access.block(), ControlFlow.of(graph).frequencies())) {
                        attempt(group, bits, run);
                    }
                }
            }
        }

        /** Returns the stores that fill a vector from one on; none if there are not enough, or they cannot gain. */
        private static List<Store> neighbours(Store lowest, int bits, List<MemoryAccess> run) {
            Type type = lowest.accessType();
            int lanes = bits / type.bits();
            // General registers are as quick with a pair of integers.
            if (!type.isFloat() && !(type.isInteger() && lanes > 2)) {
                return List.of();
            }
            BaseAndOffset start = BaseAndOffset.of(lowest.address());
            List<Store> group = new ArrayList<>(List.of(lowest));
            for (int lane = 1; lane == group.size() && lane < lanes; lane++) {
                for (int i = 0; i < run.size() && lane == group.size(); i++) {
                    if (run.get(i) instanceof Store store && store.accessType() == type) {
                        BaseAndOffset address = BaseAndOffset.of(store.address());
                        if (address.base() == start.base()
                                && address.displacement() == start.displacement() + (long) lane * type.bytes()) {
                            group.add(store);
                        }
                    }
                }
            }
            return group.size() == lanes && !group.stream().allMatch(store -> store.value() instanceof Constant)
                    ? group
                    : List.of();
        }

        private void attempt(List<Store> group, int bits, List<MemoryAccess> run) {
            MemoryAccess last = meetingPlace(group, run, true);
            if (last == null) {
                return;
            }
            Packing packing = new Packing(new Vectors(Folder.folding(graph)), bits, loads -> {
                MemoryAccess place = meetingPlace(loads, run, true);
                return place != null ? place : meetingPlace(loads, run, false);
            });
            Node vector = packing.pack(group.stream().map(Store::value).toList(), 0);
            if (packing.saving(group, vector, context.costs()) >= MIN_SAVING) {
                run.set(
                        run.indexOf(last),
                        last.insertBefore(
                                FixedNode.inPlaceOf(last, new Store(group.get(0).address(), vector))));
                run.removeAll(group);
                group.forEach(graph::delete);
            }
            relist(run);
        }

        /** Takes in the loads of vectors that have been added, so that no later store sinks past one. */
        private static void relist(List<MemoryAccess> run) {
            for (int i = run.size() - 1; i >= 0; i--) {
                for (FixedNode before = run.get(i).previous();
                        before instanceof Load load && load.type().isVector() && !run.contains(load);
                        before = load.previous()) {
                    run.add(i, load);
                }
            }
        }

        /** Returns the last or the first of some accesses of a run, if all can move there; else null. */
        private @Nullable MemoryAccess meetingPlace(
                List<? extends MemoryAccess> group, List<MemoryAccess> run, boolean isLast) {
            memory = memory != null ? memory : new LoopMemory(graph, context.unit());
            IntSummaryStatistics places = group.stream().mapToInt(run::indexOf).summaryStatistics();
            int place = isLast ? places.getMax() : places.getMin();
            if (places.getMin() < 0) {
                return null;
            }
            for (MemoryAccess access : group) {
                int at = run.indexOf(access);
                for (MemoryAccess passed : run.subList(Math.min(at, place), Math.max(at, place))) {
                    if (passed != access
                            && (access instanceof Store || passed instanceof Store)
                            && memory.mayShareBytes(access, passed)) {
                        return null;
                    }
                }
            }
            return run.get(place);
        }
    }
}
