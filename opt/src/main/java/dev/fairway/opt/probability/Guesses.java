package dev.fairway.opt.probability;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.fold.Evaluation;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import java.util.ArrayList;
import java.util.List;

/** Works back from a value to the hints behind it, and carries their expected values forward again. */
final class Guesses {
    /** Bounds the work for one question, and with it the depth of the recursion. */
    private static final int MAX_VISITS = 100;

    private final HintFlow flow;
    private final Frequencies frequencies;
    private final List<Phi> openPhis = new ArrayList<>();
    private int visits;

    Guesses(Graph graph, HintFlow flow) {
        this.flow = flow;
        frequencies = ControlFlow.of(graph).frequencies();
    }

    /** Returns guesses whose shares add up to at most one. */
    List<Guess> about(Node value) {
        visits = 0;
        return guess(value, 1);
    }

    private List<Guess> guess(Node value, double share) {
        if (value instanceof Constant constant) {
            return List.of(new Guess(constant.value(), share, null));
        }
        if (value instanceof Expect hint) {
            return List.of(new Guess(hint.expected(), share, hint));
        }
        if (!flow.carriesHint(value) || ++visits > MAX_VISITS) {
            return List.of();
        }
        return value instanceof Phi phi ? throughPhi(phi, share) : throughOperation(value, share);
    }

    private List<Guess> throughPhi(Phi phi, double share) {
        visits += phi.inputCount();
        if (visits > MAX_VISITS || openPhis.contains(phi)) {
            return List.of();
        }
        double total = 0;
        for (int i = 0; i < phi.inputCount(); i++) {
            total += frequencies.of(phi.block().predecessor(i));
        }
        List<Guess> guesses = new ArrayList<>();
        openPhis.add(phi);
        for (int i = 0; i < phi.inputCount(); i++) {
            double part = total > 0 ? frequencies.of(phi.block().predecessor(i)) / total : 1.0 / phi.inputCount();
            guesses.addAll(guess(phi.input(i), share * part));
        }
        openPhis.remove(phi);
        return guesses;
    }

    private List<Guess> throughOperation(Node value, double share) {
        Node operand = requireNonNull(HintFlow.variableOperand(value));
        List<Guess> guesses = new ArrayList<>();
        for (Guess guess : guess(operand, share)) {
            long first = value.input(0) instanceof Constant constant ? constant.value() : guess.value();
            long last =
                    value.input(value.inputCount() - 1) instanceof Constant constant ? constant.value() : guess.value();
            guesses.add(new Guess(Evaluation.of((FloatingNode) value, first, last), guess.share(), guess.origin()));
        }
        return guesses;
    }
}
