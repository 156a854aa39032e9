package dev.fairway.opt.control;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.RangeTest;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Range;
import dev.fairway.ir.graph.Switch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The rules that make a switch smaller, or no switch at all. */
final class SwitchRules {
    /** With more comparisons than this, switch lowering may find a better way, such as a bit test or a table. */
    private static final int MAX_COMPARISONS = 2;

    /** Consecutive keys whose arms are alike. */
    private record Run(Range keys, Block target, List<Node> phiInputs, double probability) {}

    private SwitchRules() {}

    /** Drops the cases that do what the default does, or that are never taken. With none left, the switch is a jump. */
    static boolean needlessCases(Block block) {
        if (!(block.terminator() instanceof Switch choice)) {
            return false;
        }
        Edge otherwise = choice.defaultEdge();
        double leftOver = otherwise.probability();
        long[] keys = new long[choice.caseCount()];
        List<Edge> edges = new ArrayList<>(List.of(otherwise));
        for (int i = 0; i < keys.length; i++) {
            Edge edge = choice.caseEdge(i);
            if (Arms.areAlike(edge, otherwise) || Arms.isNeverTaken(edge)) {
                leftOver += edge.probability();
            } else {
                keys[edges.size() - 1] = choice.key(i);
                edges.add(edge);
            }
        }
        if (edges.size() == 1) {
            block.keepOnly(otherwise);
        } else if (edges.size() < choice.edgeCount()) {
            otherwise.setProbability(leftOver);
            block.terminate(new Switch(
                            choice.value(),
                            Arrays.copyOf(keys, edges.size() - 1),
                            edges.toArray(new Edge[0]),
                            choice.source()))
                    .setMispredictionRate(choice.mispredictionRate());
        }
        return choice.isDeleted();
    }

    /** A switch over one or two runs of keys becomes a test for each, the likelier first. */
    static boolean smallSwitch(Block block) {
        if (!(block.terminator() instanceof Switch choice)) {
            return false;
        }
        boolean needsDefault = !Arms.isNeverTaken(choice.defaultEdge());
        List<Run> runs = runs(choice, needsDefault ? MAX_COMPARISONS : MAX_COMPARISONS + 1);
        if (runs.isEmpty()) {
            return false;
        }
        runs.sort(Comparator.comparingDouble(Run::probability).reversed());
        if (needsDefault) {
            runs.add(run(
                    Range.all(choice.value().type()),
                    choice.defaultEdge(),
                    choice.defaultEdge().probability()));
        }
        testInTurn(choice, runs);
        return true;
    }

    /** Returns the runs of a switch; none if there are more than wanted. */
    private static List<Run> runs(Switch choice, int most) {
        List<Run> runs = new ArrayList<>();
        int first = 0;
        double probability = 0;
        for (int i = 0; i < choice.caseCount(); i++) {
            probability += choice.caseEdge(i).probability();
            boolean goesOn = i + 1 < choice.caseCount()
                    && choice.key(i + 1) == choice.key(i) + 1
                    && Arms.areAlike(choice.caseEdge(i), choice.caseEdge(i + 1));
            if (!goesOn) {
                if (runs.size() == most) {
                    return List.of();
                }
                Range keys = Range.between(choice.value().type(), choice.key(first), choice.key(i));
                runs.add(run(keys, choice.caseEdge(i), probability));
                first = i + 1;
                probability = 0;
            }
        }
        return runs;
    }

    private static Run run(Range keys, Edge edge, double probability) {
        return new Run(keys, edge.to(), List.of(edge.phiInputs()), probability);
    }

    /** The last run takes whatever the others leave. */
    private static void testInTurn(Switch choice, List<Run> runs) {
        Block block = choice.block();
        Node value = choice.value();
        for (int i = 0; i < runs.size() - 1; i++) {
            Run run = runs.get(i);
            double later =
                    runs.stream().skip(i + 1).mapToDouble(Run::probability).sum();
            Block next = block.graph().newBlockAfter(block);
            Node test = new RangeTest(value, run.keys).toCompare(Folder.verbatim(block.graph()), true);
            If branch = block.terminate(new If(test, run.target, next, 1, choice.source()));
            branch.setWeights(choice.source(), run.probability, later);
            Mispredictions.inherit(branch, choice);
            for (int phi = 0; phi < run.phiInputs.size(); phi++) {
                run.target.phi(phi).addInput(run.phiInputs.get(phi));
            }
            block = next;
        }
        Run last = runs.get(runs.size() - 1);
        block.jumpTo(last.target, last.phiInputs.toArray(new Node[0]));
    }
}
