package dev.fairway.opt.roots;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.SsaConstruction;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.SsaVariable;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * mem2reg for a garbage collector's roots, with spills at safepoints (compare LLVM's statepoints): turns roots into SSA
 * values everywhere but across calls that may collect. Afterwards a root is only ever set just before such a call and
 * read just after it, and only if it needs to be. That is still an ordinary use of a root, so the phase can run again:
 * after inlining, it moves those accesses from around the body to the calls left in it.
 *
 * <p>In a very large function, some roots are {@linkplain ResidentRoots left as they are}.
 *
 * <p>The word that is read after a call is a new value to every other phase, and the call writes all shared memory. So
 * no phase can put a word from before a collection in the place of one from after it.
 *
 * <pre>{@code
 * set r, x; use(get r); collect(); use(get r);   →  use(x); set r, x; collect(); use(get r);
 * }</pre>
 */
public final class PromoteRoots implements Phase {
    @Override
    public String name() {
        return "promote-roots";
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        promote(graph);
    }

    /** Runs the phase. Of control, it changes nothing that can be reached. */
    public static void promote(Graph graph) {
        safepoints(graph);
    }

    /** Runs the phase, and returns for each access that sets a root before a call the one that reads it afterwards. */
    public static Map<Node, Node> spills(Graph graph) {
        Map<Node, Node> spills = new HashMap<>();
        safepoints(graph)
                .forEach(safepoint -> safepoint.spills().forEach(spill -> spills.put(spill.set(), spill.get())));
        return spills;
    }

    /** Runs the phase, and returns the calls that have roots. */
    static List<Safepoint> safepoints(Graph graph) {
        List<RootSlot> roots = new ArrayList<>(0);
        for (int id = 0; graph.contains(Op.ROOT) && id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof RootSlot root && root.isUsed()) {
                roots.add(root);
            }
        }
        if (roots.isEmpty()) {
            return List.of();
        }
        if (DeadCode.removeUnreachableBlocks(graph)) {
            DeadCode.removeUnusedFloatingNodes(graph);
        }
        List<Safepoint> safepoints = new Renaming(graph, roots).run();
        NeedlessSpills.remove(graph, safepoints);
        return safepoints;
    }

    /** Gives each root an SSA variable for its word and one for its tag. */
    private static final class Renaming {
        private final Graph graph;
        private final List<RootSlot> roots;
        private final int[] numbers;
        private BitSet resident = new BitSet();
        private final List<SsaVariable> words = new ArrayList<>();
        private final List<SsaVariable> tags = new ArrayList<>();

        Renaming(Graph graph, List<RootSlot> roots) {
            this.graph = graph;
            this.roots = roots;
            numbers = new int[graph.nodeLimit()];
            for (RootSlot root : roots) {
                numbers[root.id()] = words.size();
                words.add(new SsaVariable(graph, root.type()));
                tags.add(new SsaVariable(graph, Type.I64));
            }
        }

        /** In the order of the dominator tree, a read has been replaced before any variable is set to it. */
        List<Safepoint> run() {
            LiveRoots liveRoots = new LiveRoots(graph, roots, numbers);
            resident = ResidentRoots.choose(graph, roots, liveRoots);
            int[][] live = liveRoots.acrossCalls(resident);
            List<Safepoint> safepoints = new ArrayList<>();
            for (Block block : ControlFlow.of(graph).dominators().treeOrder()) {
                FixedNode node = block.next();
                while (node != null) {
                    FixedNode next = node instanceof Call call ? call.continuation() : node.next();
                    if (node instanceof RootAccess access) {
                        rename(access);
                    } else if (node instanceof Call call && live[call.id()] != null) {
                        safepoints.add(spill(call, live[call.id()]));
                    }
                    node = next;
                }
            }
            List<SsaVariable> all = new ArrayList<>(words);
            all.addAll(tags);
            SsaConstruction.resolve(graph, all);
            return safepoints;
        }

        private void rename(RootAccess access) {
            int number = numbers[access.root().id()];
            if (resident.get(number)) {
                return;
            }
            if (access.is(Op.ROOT_SET)) {
                words.get(number).set(access.block(), access.word());
                tags.get(number).set(access.block(), access.tag());
                graph.delete(access);
            } else {
                graph.replace(
                        access,
                        (access.is(Op.ROOT_GET) ? words : tags).get(number).get(access.block()));
            }
        }

        private Safepoint spill(Call call, int[] live) {
            Block block = call.block();
            FixedNode continuation = call.continuation();
            List<Safepoint.Spill> spills = new ArrayList<>(live.length);
            for (int number : live) {
                RootSlot root = roots.get(number);
                SsaVariable word = words.get(number);
                RootAccess set = call.insertBefore(
                        RootAccess.set(root, word.get(block), tags.get(number).get(block)));
                RootAccess get = continuation.insertBefore(RootAccess.get(root));
                word.set(block, get);
                spills.add(new Safepoint.Spill(set, get));
            }
            return new Safepoint(call, spills);
        }
    }
}
