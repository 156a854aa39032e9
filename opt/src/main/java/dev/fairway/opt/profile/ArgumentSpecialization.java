package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.counts.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Function specialisation on profiled arguments: where one nearly always has the same value, and that would simplify
 * the function's loops, a test at the entry leads to a copy of the body in which it is a constant.
 *
 * <p>Bounds of loops are not specialised on. They follow the size of the input, which training runs keep small.
 *
 * <pre>{@code
 * f(a, step) { body }   →  f(a, step) { if (step == 1) body with 1 for step; else body }
 * }</pre>
 */
final class ArgumentSpecialization {
    /** A larger function gains too little for its size. */
    private static final int MAX_NODES = 600;

    /** How many operations with constants may lie between a parameter and the use that gains. */
    private static final int MAX_DEPTH = 3;

    /** Fewer calls say too little about what is usual. */
    private static final int MIN_CALLS = 8;

    private static final double MIN_SHARE = 0.9;

    /** What a known value would do for a function, from the least to the most. */
    private enum Gain {
        NONE,
        /** It is a factor, such as a stride, and one would make that vanish. */
        IF_ONE,
        /** It decides a branch in a loop, or is the count of a shift. */
        ALWAYS
    }

    private ArgumentSpecialization() {}

    /** Returns the parameters by index, with null for each whose value is not worth knowing. */
    static List<@Nullable Node> candidates(Graph graph) {
        List<@Nullable Node> candidates = new ArrayList<>(
                Collections.nCopies(graph.prototype().parameters().size(), null));
        if (canBeCopied(graph)
                && graph.containsBranch()
                && ControlFlow.of(graph).hasLoops()) {
            for (int id = 0; id < graph.nodeLimit(); id++) {
                if (graph.node(id) instanceof Parameter parameter && gain(parameter, graph) != Gain.NONE) {
                    candidates.set(parameter.index(), parameter);
                }
            }
        }
        return candidates;
    }

    /** A copy would have slots of its own, and so double the frame. */
    private static boolean canBeCopied(Graph graph) {
        return graph.nodeCount() <= MAX_NODES
                && graph.prototype().isPlain()
                && graph.slots().stream().allMatch(SaveState::isBuffer)
                && !graph.containsCallThatReturnsTwice();
    }

    private static Gain gain(Parameter parameter, Graph graph) {
        return parameter.type().isInteger()
                ? gain(parameter, ControlFlow.of(graph).loops(), MAX_DEPTH)
                : Gain.NONE;
    }

    private static Gain gain(Node value, Loops loops, int depth) {
        Gain best = Gain.NONE;
        for (Use use = value.firstUse(); use != null; use = use.next()) {
            Node user = use.user();
            Gain gain = Gain.NONE;
            if (user instanceof Branch branch) {
                gain = loops.innermost(branch.block()) == null ? Gain.NONE : Gain.ALWAYS;
            } else if (user instanceof FloatingNode && (user.inputCount() == 1 || user.input(1) instanceof Constant)) {
                gain = depth == 0 ? Gain.NONE : gain(user, loops, depth - 1);
            } else if (use.index() == 1 && (user.is(Op.SHL) || user.is(Op.LSHR) || user.is(Op.ASHR))) {
                gain = Gain.ALWAYS;
            } else if (user.is(Op.MUL)) {
                gain = Gain.IF_ONE;
            }
            best = gain.compareTo(best) > 0 ? gain : best;
        }
        return best;
    }

    /** Takes the values that were seen for some of a graph's parameters. */
    static void apply(Graph graph, Map<Parameter, Site.Values> seen, Consumer<String> remarks) {
        if (seen.isEmpty() || !canBeCopied(graph)) {
            return;
        }
        Map<Parameter, Long> usual = new LinkedHashMap<>();
        double probability = 1;
        for (Map.Entry<Parameter, Site.Values> each : seen.entrySet()) {
            Parameter parameter = each.getKey();
            long calls = each.getValue().total();
            for (Map.Entry<Long, Long> value : each.getValue().byValue().entrySet()) {
                double share = (double) value.getValue() / calls;
                Gain needed = value.getKey() == 1 ? Gain.IF_ONE : Gain.ALWAYS;
                if (calls >= MIN_CALLS
                        && share >= MIN_SHARE
                        && gain(parameter, graph).compareTo(needed) >= 0) {
                    usual.put(parameter, value.getKey());
                    probability = Math.min(probability, share);
                    remarks.accept("specialised for the value " + value.getKey() + " of argument " + parameter.index());
                }
            }
        }
        if (!usual.isEmpty()) {
            addCopy(graph, usual, probability);
        }
    }

    private static void addCopy(Graph graph, Map<Parameter, Long> usual, double probability) {
        Graph body = graph.duplicate();
        Folder make = Folder.verbatim(graph);
        Node[] arguments = new Node[graph.prototype().parameters().size()];
        Arrays.setAll(arguments, graph::parameter);
        Node matches = graph.bool(true);
        for (Map.Entry<Parameter, Long> each : usual.entrySet()) {
            Parameter parameter = each.getKey();
            arguments[parameter.index()] = graph.constant(parameter.type(), each.getValue());
            matches = make.binary(Op.AND, make.compare(Predicate.EQ, parameter, arguments[parameter.index()]), matches);
        }
        Block start = graph.start();
        Block general = start.splitBefore(requireNonNull(start.next()));
        Block special = graph.newBlockAfter(start);
        start.terminate(new If(matches, special, general, probability, Branch.Source.MEASURED));
        GraphCopy.into(special, body, arguments);
    }
}
