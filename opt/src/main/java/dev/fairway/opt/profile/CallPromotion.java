package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.counts.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Turns a hot indirect call into tests for its commonest targets, each with a direct call that can be inlined, and the
 * indirect call for the rest. A test compares addresses, so it is right whatever the profile says.
 */
final class CallPromotion {
    private static final int MAX_TARGETS = 3;

    /** A target earns a test by this share of the calls that earlier tests leave. */
    private static final double MIN_SHARE = 0.35;

    private CallPromotion() {}

    static void promote(Call call, Site.Targets counts, long hotCount, Unit unit) {
        List<Map.Entry<String, Long>> commonestFirst =
                new ArrayList<>(counts.byName().entrySet());
        commonestFirst.sort(Map.Entry.<String, Long>comparingByValue().reversed());
        long remaining = counts.total();
        for (Map.Entry<String, Long> target : commonestFirst.subList(0, Math.min(MAX_TARGETS, commonestFirst.size()))) {
            long count = Math.min(target.getValue(), remaining);
            if (count >= hotCount && count >= MIN_SHARE * remaining && canCall(call, target.getKey(), unit)) {
                guard(call, target.getKey(), (double) count / remaining);
                remaining -= count;
            }
        }
    }

    private static boolean canCall(Call call, String name, Unit unit) {
        return unit.definition(name) instanceof FunctionDefinition function
                && !function.linkage().givesWay()
                && function.prototype().equals(call.prototype())
                && !function.has(Trait.RETURNS_TWICE)
                && !call.has(Trait.RETURNS_TWICE);
    }

    private static void guard(Call call, String target, double probability) {
        Block head = call.block();
        Graph graph = head.graph();
        List<CallResult> results = new ArrayList<>();
        FixedNode rest = requireNonNull(call.next());
        while (rest instanceof CallResult result) {
            results.add(result);
            rest = requireNonNull(rest.next());
        }
        Block join = head.splitBefore(rest);
        Block indirect = head.splitBefore(call);
        Block direct = graph.newBlockAfter(head);

        Node[] arguments = new Node[call.argumentCount()];
        Arrays.setAll(arguments, call::argument);
        Call copy = direct.append(new Call(call.prototype(), call.traits(), graph.symbol(target), arguments));
        copy.setOrigin(call.origin());
        Node[] copiedResults = new Node[results.size()];
        for (int i = 0; i < copiedResults.length; i++) {
            CallResult result = results.get(i);
            copiedResults[i] = direct.append(new CallResult(copy, result.index()));
            graph.replaceUses(result, join.newPhi(result.type()));
        }
        direct.jumpTo(join, copiedResults);
        indirect.jumpTo(join, results.toArray(Node[]::new));
        Node matches = Folder.verbatim(graph).compare(Predicate.EQ, call.target(), copy.target());
        head.terminate(new If(matches, direct, indirect, probability, Branch.Source.MEASURED));
    }
}
