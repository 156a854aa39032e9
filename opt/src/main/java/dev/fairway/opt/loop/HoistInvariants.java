package dev.fairway.opt.loop;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.opt.copy.Fragment;
import dev.fairway.opt.memory.LoopMemory;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.List;
import java.util.Set;

/**
 * Loop-invariant code motion (LICM): moves loads, divisions and calls without effects to the preheader, if every
 * iteration would give the same value and the preheader runs less often. Floating nodes need no such help, as global
 * code motion takes them out of loops.
 *
 * <p>These nodes may fault, so one moves only if the first iteration is sure to reach it: no path leaves the loop, goes
 * round again, enters an inner loop or passes a node that may not come back, without running it. A checked division
 * also stays behind every effect, since its trap can be observed. A load that lies inside a slot or a global cannot
 * fault, and moves from anywhere. Inner loops go first, so that a node can rise through several.
 *
 * <p>Post-dominance is too weak for "sure to reach": a block can lie on every way out of a loop, and yet be skipped for
 * ever.
 *
 * <pre>{@code
 * do { s += *p; } while (++i < n);   →  t = *p; do { s += t; } while (++i < n);
 * }</pre>
 */
public final class HoistInvariants implements Phase {
    /** A hoisted value occupies a register all through the loop, so it has to save more than a rounding error. */
    private static final double MIN_GAIN = 1.25;

    @Override
    public String name() {
        return "hoist-invariants";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.PROBABILITIES_ESTIMATED, Milestone.LOOPS_ROTATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        ControlFlow flow = LoopForm.establish(graph);
        List<Loop> loops = flow.loops().all();
        if (loops.isEmpty()) {
            return;
        }
        LoopMemory memory = new LoopMemory(graph, context.unit());
        for (int i = loops.size() - 1; i >= 0; i--) {
            if (loops.get(i).isReducible()) {
                new Pass(loops.get(i), flow, memory).run();
            }
        }
    }

    /** One pass over the blocks that belong to a loop and to no inner one, each after its predecessors. */
    private static final class Pass {
        private final Loop loop;
        private final ControlFlow flow;
        private final LoopMemory memory;
        private final Block preheader;
        private final LoopInvariants invariants;

        /** Whether some path may have ended, or be stuck, before the present node. */
        private boolean mayHaveStopped;

        private boolean mayHaveHadEffect;

        Pass(Loop loop, ControlFlow flow, LoopMemory memory) {
            this.loop = loop;
            this.flow = flow;
            this.memory = memory;
            this.preheader = LoopForm.entryOf(loop, flow).from();
            this.invariants = new LoopInvariants(loop, flow);
        }

        void run() {
            List<Block> blocks = loop.blocks();
            // The edges from the blocks so far to later ones. A block that takes them all lies on every path.
            int openEdges = loop.header().predecessorCount();
            int position = 0;
            while (position < blocks.size()) {
                Block block = blocks.get(position);
                Loop owner = requireNonNull(flow.loops().innermost(block));
                if (owner != loop) {
                    mayHaveStopped = true;
                    position += owner.blocks().size();
                    continue;
                }
                openEdges -= block.predecessorCount();
                visit(block, openEdges == 0);
                for (int i = 0; i < block.successorCount(); i++) {
                    Edge edge = block.successor(i);
                    mayHaveStopped |= flow.isBackEdge(edge) || !flow.loops().contains(loop, edge.to());
                    openEdges++;
                }
                position++;
            }
        }

        private void visit(Block block, boolean onEveryPath) {
            boolean pays =
                    flow.frequencies().of(block) > MIN_GAIN * flow.frequencies().of(preheader);
            FixedNode node = requireNonNull(block.next());
            while (!(node instanceof Terminator)) {
                FixedNode next = requireNonNull(node.next());
                if (pays && canMove(node, onEveryPath && !mayHaveStopped) && invariants.containsInputsOf(node)) {
                    preheader.append(node);
                    while (next instanceof CallResult result) {
                        next = requireNonNull(result.next());
                        preheader.append(result);
                    }
                } else if (node.hasVisibleEffect()) {
                    mayHaveHadEffect = true;
                    mayHaveStopped |= !(node instanceof Store store && store.isPlain());
                }
                node = next;
            }
        }

        private boolean canMove(FixedNode node, boolean isSureToRun) {
            if (node instanceof Load load) {
                return load.isPlain() && (isSureToRun || memory.cannotFault(load)) && !memory.mayChange(loop, load);
            }
            if (node instanceof Division division) {
                return isSureToRun && !(division.isChecked() && mayHaveHadEffect);
            }
            return isSureToRun
                    && node instanceof Call call
                    && !call.hasEffect()
                    && Fragment.canCopy(call)
                    && !(call.mayReadMemory() && memory.isWrittenIn(loop));
        }
    }
}
