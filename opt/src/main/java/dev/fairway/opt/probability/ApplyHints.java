package dev.fairway.opt.probability;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Op;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Lowers {@code __builtin_expect} (LLVM's {@code LowerExpectIntrinsic}): turns each {@link Expect} into probabilities
 * on the branches that it reaches, through casts, operations with a constant, and phis.
 *
 * <p>A hint that has reached its branches is removed, unless its value is also stored, passed or returned: promoting a
 * slot or inlining may yet lead it to another branch. {@link StripHints} removes what is left.
 *
 * <pre>{@code
 * if (expect(x, 0) != 0) f();   →  if (x != 0) f();   // hinted to be rare
 * }</pre>
 */
public final class ApplyHints implements Phase {
    @Override
    public String name() {
        return "apply-hints";
    }

    @Override
    public Set<Milestone> establishes() {
        return Set.of(Milestone.HINTS_APPLIED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        List<Expect> hints = hintsOf(graph);
        if (hints.isEmpty()) {
            return;
        }
        HintFlow flow = new HintFlow(graph, hints);
        Guesses guesses = new Guesses(graph, flow);
        for (Block block : ControlFlow.of(graph).order()) {
            if (block.terminator() instanceof Branch branch && flow.carriesHint(branch.input(0))) {
                apply(guesses.about(branch.input(0)), branch, context);
            }
        }
        hints.removeIf(hint -> !hint.hasReachedBranch() || flow.escapes(hint));
        hints.forEach(hint -> graph.replace(hint, hint.value()));
    }

    static List<Expect> hintsOf(Graph graph) {
        List<Expect> hints = new ArrayList<>();
        for (int id = 0; graph.contains(Op.EXPECT) && id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof Expect hint) {
                hints.add(hint);
            }
        }
        return hints;
    }

    private static void apply(List<Guess> guesses, Branch branch, PhaseContext context) {
        boolean hinted = false;
        boolean isNew = false;
        for (Guess guess : guesses) {
            if (guess.origin() != null) {
                isNew |= !guess.origin().hasReachedBranch();
                guess.origin().markReachedBranch();
                hinted = true;
            }
        }
        if (!hinted) {
            return;
        }
        double[] weights = new double[branch.edgeCount()];
        Arrays.setAll(weights, i -> weight(guesses, branch, branch.edge(i)));
        if (branch.source() == Branch.Source.ESTIMATED) {
            branch.setWeights(Branch.Source.HINTED, weights);
        } else if (branch.source() == Branch.Source.MEASURED && isNew) {
            Contradictions.report(weights, branch, context::remark);
        }
    }

    /** A guess that fails favours all other edges alike; where there is no guess, the old probability stands. */
    private static double weight(List<Guess> guesses, Branch branch, Edge edge) {
        double weight = 0;
        double unguessed = 1;
        for (Guess guess : guesses) {
            boolean leadsHere = branch.edgeFor(guess.value()) == edge;
            double confidence = guess.confidence();
            weight += guess.share() * (leadsHere ? confidence : (1 - confidence) / (branch.edgeCount() - 1));
            unguessed -= guess.share();
        }
        return weight + Math.max(0, unguessed) * edge.probability();
    }
}
