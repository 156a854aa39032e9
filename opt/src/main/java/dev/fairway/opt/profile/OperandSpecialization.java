package dev.fairway.opt.profile;

import static dev.fairway.ir.graph.Predicate.EQ;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.counts.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tests an operand for its commonest values, each with a copy of the operation in which it is a constant, and keeps the
 * original, or an exit, for the rest. So the result is right whatever the profile says. For the target of a call, this
 * is indirect call promotion, after which the callee can be inlined.
 *
 * <pre>{@code
 * q = x / d;   →  q = d == 10 ? x / 10 : x / d;
 * }</pre>
 */
final class OperandSpecialization {
    private static final int MAX_TESTS = 3;

    /**
     * Targets that make all calls between them get this many tests, whatever their shares: then no indirect call is
     * left.
     */
    private static final int MAX_TESTS_FOR_ALL = 4;

    /** Counts are read while they grow, so this share stands for all. */
    private static final double ALL = 0.999;

    /** A target or a length earns a test by this share of the executions that earlier tests leave. */
    private static final double MIN_SHARE = 0.35;

    /** A division costs less than a misprediction, so its test has to be easy to foresee. */
    private static final double MIN_SHARE_OF_DIVISOR = 0.9;

    /** The lengths that get tests must together make this share, for the same reason. */
    private static final double MIN_SHARE_OF_LENGTHS = 0.75;

    /** Both targets copy and fill this many bytes without a call. */
    private static final int MAX_LENGTH = 64;

    private OperandSpecialization() {}

    /**
     * Takes the exit that stands in for all other targets if none has been seen; or null, to keep the call in any case.
     */
    static void ofCall(Call call, Site.Targets targets, long hotCount, Unit unit, @Nullable Block exit) {
        Predicate<String> gains = name -> canCall(call, name, unit);
        List<Map.Entry<String, Long>> chosen =
                choose(targets.byName(), targets.total(), MAX_TESTS_FOR_ALL, 1, 0, gains);
        boolean isAll =
                exit != null && chosen.size() == targets.byName().size() && shareOf(chosen, targets.total()) >= ALL;
        if (!isAll) {
            chosen = choose(targets.byName(), targets.total(), MAX_TESTS, hotCount, MIN_SHARE, gains);
        }
        guardAll(call, chosen, targets.total(), call.block().graph()::symbol, isAll ? exit : null);
    }

    /** Makes the inline cache that a front end has asked for. Takes an exit likewise. */
    static void ofMark(FixedNode mark, Site.Values values, long hotCount, @Nullable Block exit) {
        int cases = mark.input(1) instanceof Constant count
                ? (int) Math.max(0, Math.min(count.value(), MAX_TESTS_FOR_ALL))
                : 0;
        List<Map.Entry<Long, Long>> chosen = choose(values.byValue(), values.total(), cases, 1, 0, value -> true);
        double share = shareOf(chosen, values.total());
        boolean isAll = exit != null && chosen.size() == values.byValue().size() && share >= ALL;
        if (isAll || (share >= MIN_SHARE_OF_DIVISOR && values.total() >= hotCount)) {
            Graph graph = mark.block().graph();
            guardAll(mark, chosen, values.total(), value -> graph.constant(mark.type(), value), isAll ? exit : null);
        }
    }

    private static <K> double shareOf(List<Map.Entry<K, Long>> chosen, long total) {
        return chosen.stream().mapToDouble(Map.Entry::getValue).sum() / total;
    }

    /** Takes a division or a bulk operation. */
    static void ofOperand(FixedNode node, Site.Values values, long hotCount) {
        Type type = node.input(Sites.profiledInput(node)).type();
        List<Map.Entry<Long, Long>> chosen = node instanceof Division
                ? choose(
                        values.byValue(),
                        values.total(),
                        MAX_TESTS,
                        hotCount,
                        MIN_SHARE_OF_DIVISOR,
                        value -> Constant.normalize(type, value) != 0 && Constant.normalize(type, value) != -1)
                : choose(
                        values.byValue(),
                        values.total(),
                        MAX_TESTS,
                        hotCount,
                        MIN_SHARE,
                        value -> value >= 0 && value <= MAX_LENGTH);
        if (shareOf(chosen, values.total()) >= MIN_SHARE_OF_LENGTHS) {
            guardAll(node, chosen, values.total(), value -> node.block().graph().constant(type, value), null);
        }
    }

    private static <K> List<Map.Entry<K, Long>> choose(
            Map<K, Long> counts, long total, int maxTests, long hotCount, double minShare, Predicate<K> gains) {
        List<Map.Entry<K, Long>> commonestFirst = new ArrayList<>(counts.entrySet());
        commonestFirst.sort(Map.Entry.<K, Long>comparingByValue().reversed());
        List<Map.Entry<K, Long>> chosen = new ArrayList<>();
        long remaining = total;
        for (Map.Entry<K, Long> each : commonestFirst.subList(0, Math.min(maxTests, commonestFirst.size()))) {
            long count = Math.min(each.getValue(), remaining);
            if (count >= hotCount && count >= minShare * remaining && gains.test(each.getKey())) {
                chosen.add(Map.entry(each.getKey(), count));
                remaining -= count;
            }
        }
        return chosen;
    }

    private static boolean canCall(Call call, String name, Unit unit) {
        return unit.definition(name) instanceof FunctionDefinition function
                && !function.linkage().givesWay()
                && function.prototype().equals(call.prototype())
                && !function.has(Trait.RETURNS_TWICE)
                && !call.has(Trait.RETURNS_TWICE);
    }

    private static <K> void guardAll(
            FixedNode node,
            List<Map.Entry<K, Long>> chosen,
            long total,
            Function<K, Node> constant,
            @Nullable Block exit) {
        long remaining = total;
        for (Map.Entry<K, Long> each : chosen) {
            guard(node, constant.apply(each.getKey()), (double) each.getValue() / remaining);
            remaining -= each.getValue();
        }
        if (exit != null) {
            Edge other = node.block().predecessor(0);
            If last = (If) other.from().terminator();
            other.redirect(exit);
            last.setWeights(Branch.Source.MEASURED, 1, 0);
            last.markGuard(other);
        }
    }

    private static void guard(FixedNode node, Node constant, double probability) {
        Block head = node.block();
        Graph graph = head.graph();
        List<FixedNode> values = new ArrayList<>(node.hasValue() ? List.of(node) : List.of());
        FixedNode rest = requireNonNull(node.next());
        for (; rest instanceof CallResult; rest = requireNonNull(rest.next())) {
            values.add(rest);
        }
        Block join = head.splitBefore(rest);
        Block general = head.splitBefore(node);
        Block special = graph.newBlockAfter(head);
        Node[] inputs = node.inputs();
        Node operand = inputs[Sites.profiledInput(node)];
        inputs[Sites.profiledInput(node)] = constant;
        FixedNode copy = special.append((FixedNode) node.copyWith(inputs));
        Node[] copies = new Node[values.size()];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = values.get(i) == node
                    ? copy
                    : special.append((FixedNode) values.get(i).copyWith(copy));
            graph.replaceUses(values.get(i), join.newPhi(copies[i].type()));
        }
        special.jumpTo(join, copies);
        general.jumpTo(join, values.toArray(Node[]::new));
        Node matches = Folder.verbatim(graph).compare(EQ, operand, constant);
        head.terminate(new If(matches, special, general, probability, Branch.Source.MEASURED));
    }
}
