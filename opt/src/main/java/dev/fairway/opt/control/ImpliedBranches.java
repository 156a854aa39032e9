package dev.fairway.opt.control;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Dominators;
import dev.fairway.ir.fold.Range;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.support.IntList;
import dev.fairway.opt.facts.Facts;

/**
 * Finds the branches whose outcome follows from the way that control came. A walk down the dominator tree keeps the
 * {@link Facts} that the dominating edges establish. A branch that they decide becomes a jump; one that they decide for
 * just some of the edges into its block, with the phis' values on those edges, is left to {@link JumpThreading}.
 */
final class ImpliedBranches {
    private final Graph graph;
    private final ControlFlow flow;
    private final Facts facts;
    private final JumpThreading threading;

    private ImpliedBranches(Graph graph, Budget budget) {
        this.graph = graph;
        flow = ControlFlow.of(graph);
        facts = new Facts(graph);
        threading = new JumpThreading(graph, budget);
    }

    static boolean apply(Graph graph, Budget budget) {
        ImpliedBranches implied = new ImpliedBranches(graph, budget);
        implied.walk();
        return implied.threading.apply();
    }

    private void walk() {
        Dominators dominators = flow.dominators();
        Range[] caseValues = caseValues();
        // For each dominator of the present block, the mark from before its facts.
        IntList marks = new IntList();
        for (Block block : dominators.treeOrder()) {
            while (marks.size() > dominators.depth(block)) {
                facts.forgetSince(marks.removeLast());
            }
            marks.add(facts.mark());
            if (block.predecessorCount() == 1) {
                facts.assume(block.predecessor(0));
                if (block.predecessor(0).from().terminator() instanceof Switch choice) {
                    facts.assume(choice.value(), caseValues[block.index()]);
                }
            }
            visit(block);
        }
    }

    /** Returns, by the index of a switch's successor, what the last edge to it says about the value. */
    private Range[] caseValues() {
        Range[] values = new Range[graph.blockLimit()];
        for (Block block : flow.order()) {
            if (block.terminator() instanceof Switch choice) {
                Type type = choice.value().type();
                values[choice.defaultEdge().to().index()] = Range.all(type);
                for (int i = 0; i < choice.caseCount(); i++) {
                    values[choice.caseEdge(i).to().index()] = Range.of(type, choice.key(i));
                }
            }
        }
        return values;
    }

    private void visit(Block block) {
        Edge taken = block.terminator() instanceof Branch branch ? facts.decide(branch) : null;
        if (taken != null) {
            threading.alwaysTakes(taken);
        }
        for (int i = 0; i < block.successorCount(); i++) {
            threading.examine(block.successor(i), facts);
        }
    }
}
