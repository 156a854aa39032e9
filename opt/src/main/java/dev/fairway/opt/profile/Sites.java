package dev.fairway.opt.profile;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.opt.counts.CallName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The places of a function at which a profile counts.
 *
 * @param nodes by number: the branches and indirect calls, then the divisions, bulk operations and value profiles, each
 * in input order,
 *     and then the parameters. Null stands for one at which there is nothing to count.
 * @param calls the direct calls, under which small callees are counted apart
 */
record Sites(List<@Nullable Node> nodes, Map<CallName, Call> calls) {
    /** Takes an input graph that has no unreachable block. */
    static Sites of(Graph graph) {
        List<@Nullable Node> nodes = new ArrayList<>();
        List<@Nullable Node> operations = new ArrayList<>(0);
        Map<CallName, Call> calls = new LinkedHashMap<>();
        Map<String, Integer> ordinals = new HashMap<>();
        for (Block block = graph.start(); block != null; block = block.later()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof Call call && call.callee() != null) {
                    calls.put(new CallName(call.callee(), ordinals.merge(call.callee(), 1, Integer::sum) - 1), call);
                } else if (node instanceof Branch || node instanceof Call) {
                    nodes.add(node);
                } else if (node instanceof Division || node instanceof BulkMemory || node.is(Op.PROFILE)) {
                    operations.add(isOpen(node) ? node : null);
                }
            }
        }
        nodes.addAll(operations);
        nodes.addAll(ArgumentSpecialization.candidates(graph));
        return new Sites(nodes, calls);
    }

    /** Returns the index of the input that is profiled at a site which is no branch and no parameter. */
    static int profiledInput(Node site) {
        return site instanceof Division ? 1 : site instanceof BulkMemory ? 2 : 0;
    }

    /** Tells whether a site still has something to count. */
    private static boolean isOpen(Node site) {
        if (site instanceof Branch || site instanceof Parameter) {
            return true;
        }
        return site instanceof Call call
                ? call.callee() == null
                : !(site.input(profiledInput(site)) instanceof Constant);
    }

    int count() {
        return nodes.size();
    }

    /** Returns null also for a number that is too large. */
    @Nullable
    Node get(int number) {
        return number < nodes.size() ? nodes.get(number) : null;
    }

    /** Returns the sites without those that folding has since removed or decided. */
    Sites stillOpen() {
        Sites present = mapped(site -> site.isDeleted() ? null : site);
        present.nodes.replaceAll(site -> site != null && isOpen(site) ? site : null);
        return present;
    }

    /** Returns the sites that a function gives for these, or does not give. */
    Sites mapped(Function<Node, @Nullable Node> counterpart) {
        List<@Nullable Node> others = new ArrayList<>(nodes.size());
        nodes.forEach(node -> others.add(node == null ? null : counterpart.apply(node)));
        Map<CallName, Call> otherCalls = new LinkedHashMap<>();
        calls.forEach((name, call) -> {
            if (counterpart.apply(call) instanceof Call other) {
                otherCalls.put(name, other);
            }
        });
        return new Sites(others, otherCalls);
    }

    /** Returns some of the sites, numbered anew by their places in the array, and the calls that a test accepts. */
    Sites select(int[] numbers, Predicate<Call> keeps) {
        List<@Nullable Node> chosen = new ArrayList<>(numbers.length);
        Arrays.stream(numbers).forEach(number -> chosen.add(nodes.get(number)));
        Map<CallName, Call> kept = new LinkedHashMap<>(calls);
        kept.values().removeIf(keeps.negate());
        return new Sites(chosen, kept);
    }
}
