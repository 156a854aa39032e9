package dev.fairway.opt.facts;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Dominators;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Range;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.support.IntList;

/** Keeps, during a walk down the dominator tree, the {@link Facts} that the dominating edges establish. */
public final class DominatingFacts {
    private final Facts facts;
    private final Dominators dominators;

    /** By the index of a switch's successor: what the last edge to it says about the value. */
    private final Range[] caseValues;

    /** For each dominator of the present block, the mark from before its facts. */
    private final IntList marks = new IntList();

    public DominatingFacts(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        facts = new Facts(graph);
        dominators = flow.dominators();
        caseValues = new Range[graph.contains(Op.SWITCH) ? graph.blockLimit() : 0];
        if (caseValues.length > 0) {
            findCaseValues(flow);
        }
    }

    private void findCaseValues(ControlFlow flow) {
        for (Block block : flow.order()) {
            if (block.terminator() instanceof Switch choice) {
                Type type = choice.value().type();
                caseValues[choice.defaultEdge().to().index()] = Range.all(type);
                for (int i = 0; i < choice.caseCount(); i++) {
                    caseValues[choice.caseEdge(i).to().index()] = Range.of(type, choice.key(i));
                }
            }
        }
    }

    /** Returns what holds in the block that was entered last. */
    public Facts facts() {
        return facts;
    }

    /** Goes on to the next block of {@link Dominators#treeOrder}. */
    public void enter(Block block) {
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
    }
}
