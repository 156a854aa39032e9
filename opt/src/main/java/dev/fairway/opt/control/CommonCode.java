package dev.fairway.opt.control;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Convention;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Code hoisting and code sinking (LLVM's {@code hoistCommonCode} and {@code sinkCommonCode}; also called tail merging
 * or cross-jumping): the rules that make one fixed node of several which do the same on different paths. Every path
 * runs the same operations as before, so nothing is speculated and no probability changes. They come late: a node that
 * was shared too soon hides from load elimination what each path knew.
 *
 * <pre>{@code
 * if (c) f(a); else f(b);   →  f(c ? a : b);
 * }</pre>
 */
final class CommonCode {
    /** How many of an arm's first nodes are searched for a twin. */
    private static final int MAX_SEARCHED = 4;
    /** From this many stores of constants on, the paths are likely to be a switch that a table can replace. */
    private static final int MIN_STORES_FOR_TABLE = 4;

    /** Each such store adds a phi, and so a live value. */
    private static final int MAX_PHIS_FOR_TABLE = 4;

    private CommonCode() {}

    /** if c then (x; A) else (x; B) → x; if c then A else B. Nodes with no effect may pass each other on the way. */
    static boolean hoist(Block block) {
        if (!(block.terminator() instanceof If branch)) {
            return false;
        }
        Block onTrue = Arms.ownBlock(branch.trueEdge());
        Block onFalse = Arms.ownBlock(branch.falseEdge());
        if (onTrue == null || onFalse == null) {
            return false;
        }
        List<FixedNode> others = leadingNodes(onFalse);
        for (FixedNode node : leadingNodes(onTrue)) {
            for (FixedNode other : others) {
                if (isSameOperation(node, other) && haveSameInputs(node, other)) {
                    unite(List.of(node, other), branch);
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the nodes that could as well be a block's first. */
    private static List<FixedNode> leadingNodes(Block block) {
        List<FixedNode> nodes = new ArrayList<>(MAX_SEARCHED);
        FixedNode node = requireNonNull(block.next());
        while (nodes.size() < MAX_SEARCHED && isPassable(node)) {
            nodes.add(node);
            node = requireNonNull(node.next());
        }
        return nodes.isEmpty() ? List.of(node) : nodes;
    }

    private static boolean isPassable(FixedNode node) {
        return (node instanceof Load || node instanceof Division) && !node.hasEffect();
    }

    /** Applies the two sinking rules everywhere, and tells whether anything changed. */
    static boolean sink(ControlFlow flow) {
        return Sweep.backward(flow, block -> sinkFromArms(block) || (!flow.isHeader(block) && sinkIntoMerge(block)));
    }

    /** (A; f(x)) or (B; f(y)), then M → A or B, then f(phi(x, y)); M. All of a merge's predecessors must take part. */
    private static boolean sinkIntoMerge(Block merge) {
        if (merge.predecessorCount() < 2) {
            return false;
        }
        List<Edge> entering = new ArrayList<>(merge.predecessorCount());
        for (int i = 0; i < merge.predecessorCount(); i++) {
            entering.add(merge.predecessor(i));
        }
        List<FixedNode> nodes = sinkable(entering);
        if (nodes.isEmpty()) {
            return false;
        }
        FixedNode kept = nodes.get(0);
        for (int input = 0; input < kept.inputCount(); input++) {
            if (differs(nodes, input)) {
                Phi phi = merge.newPhi(kept.input(input).type());
                for (FixedNode node : nodes) {
                    phi.addInput(node.input(input));
                }
                merge.graph().setInput(kept, input, phi);
            }
        }
        unite(nodes, requireNonNull(merge.next()));
        for (FixedNode node = kept.next(); node instanceof CallResult result; node = node.next()) {
            for (int i = merge.phiCount() - 1; i >= 0; i--) {
                if (merge.phi(i).input(0) == result) {
                    merge.graph().replace(merge.phi(i), result);
                }
            }
        }
        return true;
    }

    /** The same for the two arms of a branch, where they share their merge with others: they get one of their own. */
    private static boolean sinkFromArms(Block block) {
        if (block.terminator() instanceof If branch
                && branch.trueEdge().to().predecessorCount() == 1
                && branch.falseEdge().to().predecessorCount() == 1
                && branch.trueEdge().to().terminator() instanceof Jump first
                && branch.falseEdge().to().terminator() instanceof Jump second
                && first.target() == second.target()
                && !sinkable(List.of(first.edge(), second.edge())).isEmpty()) {
            if (first.target().predecessorCount() > 2) {
                Preheaders.gather(List.of(first.edge(), second.edge()));
            }
            return sinkIntoMerge(first.target());
        }
        return false;
    }

    /**
     * Returns the store or call that comes last before each of these edges; nothing unless one can stand for all. They
     * may differ in one argument, which has to be moved into place anyway. A phi for a stored value would cost an
     * instruction, so stores differ only for the sake of a table; {@link ConditionalStores} merges others.
     */
    private static List<FixedNode> sinkable(List<Edge> entering) {
        List<FixedNode> nodes = new ArrayList<>();
        for (Edge edge : entering) {
            FixedNode last = requireNonNull(edge.from().terminator().previous());
            FixedNode node = last instanceof CallResult result ? result.call() : last;
            if (!(edge.from().terminator() instanceof Jump)
                    || !(node instanceof Store || node instanceof Call)
                    || !isSameOperation(node, nodes.isEmpty() ? node : nodes.get(0))) {
                return List.of();
            }
            nodes.add(node);
        }
        int differences = 0;
        for (int input = 1; input < nodes.get(0).inputCount(); input++) {
            differences += differs(nodes, input) ? 1 : 0;
        }
        boolean fits = nodes.get(0) instanceof Call
                ? differences <= 1 && onlyResultsMerge(nodes, entering)
                : differences == 0 || (entering.get(0).to().phiCount() < MAX_PHIS_FOR_TABLE && storeConstants(nodes));
        return fits && !differs(nodes, 0) ? nodes : List.of();
    }

    private static boolean storeConstants(List<FixedNode> stores) {
        boolean constant = stores.size() >= MIN_STORES_FOR_TABLE;
        for (FixedNode store : stores) {
            constant &= ((Store) store).value() instanceof Constant;
        }
        return constant;
    }

    /**
     * Tells whether the calls' results go only into phis that take the same result from every call, and whether the
     * paths differ in no other phi. Its value would have to be made before the call, and kept across it.
     */
    private static boolean onlyResultsMerge(List<FixedNode> calls, List<Edge> entering) {
        Edge first = entering.get(0);
        int merged = 0;
        for (int i = 0; i < first.to().phiCount(); i++) {
            Phi phi = first.to().phi(i);
            Node model = phi.valueOn(first);
            int index = model instanceof CallResult result && result.call() == calls.get(0) ? result.index() : -1;
            for (int path = 0; path < calls.size(); path++) {
                if (phi.valueOn(entering.get(path)) != (index < 0 ? model : ((Call) calls.get(path)).result(index))) {
                    return false;
                }
            }
            merged += index < 0 ? 0 : calls.size();
        }
        int uses = 0;
        for (FixedNode call : calls) {
            for (FixedNode node = call.next(); node instanceof CallResult; node = node.next()) {
                for (Use use = node.firstUse(); use != null; use = use.next()) {
                    uses++;
                }
            }
        }
        return uses == merged;
    }

    /** Moves the first of some nodes in front of another, to stand for them all. Calls take their results along. */
    private static void unite(List<FixedNode> nodes, FixedNode successor) {
        Graph graph = successor.block().graph();
        FixedNode kept = nodes.get(0);
        List<CallResult> keptResults = resultsOf(kept);
        successor.insertBefore(kept);
        keptResults.forEach(successor::insertBefore);
        for (FixedNode twin : nodes.subList(1, nodes.size())) {
            for (CallResult result : resultsOf(twin)) {
                Call call = (Call) kept;
                CallResult same = call.result(result.index());
                graph.replace(result, same != null ? same : call.insertAfter(new CallResult(call, result.index())));
            }
            kept.setOrigin(NodeSourcePosition.merge(kept.origin(), twin.origin()));
            graph.replace(twin, kept);
        }
    }

    private static List<CallResult> resultsOf(FixedNode call) {
        List<CallResult> results = new ArrayList<>(0);
        for (FixedNode node = call.next(); node instanceof CallResult result; node = node.next()) {
            results.add(result);
        }
        return results;
    }

    private static boolean differs(List<FixedNode> nodes, int input) {
        for (FixedNode node : nodes) {
            if (node.input(input) != nodes.get(0).input(input)) {
                return true;
            }
        }
        return false;
    }

    private static boolean haveSameInputs(FixedNode first, FixedNode second) {
        boolean same = true;
        for (int i = 0; same && i < first.inputCount(); i++) {
            same = first.input(i) == second.input(i);
        }
        return same;
    }

    /**
     * Tells whether two nodes differ in nothing but their inputs, and are of a kind that may be shared. Managed code
     * keeps calls from two places apart, so that its stack traces are exact.
     */
    static boolean isSameOperation(FixedNode first, FixedNode second) {
        if (first.op() != second.op()) {
            return false;
        }
        if (first instanceof MemoryAccess one && second instanceof MemoryAccess other) {
            return one.isPlain()
                    && other.isPlain()
                    && one.accessType() == other.accessType()
                    && one.region() == other.region();
        }
        if (first instanceof Call one && second instanceof Call other) {
            return !one.has(Trait.RETURNS_TWICE)
                    && !one.has(Trait.NO_RETURN)
                    && one.traits().equals(other.traits())
                    && one.prototype().equals(other.prototype())
                    && (one.block().graph().prototype().convention() == Convention.C
                            || Objects.equals(one.origin(), other.origin()));
        }
        return first instanceof Division one
                && second instanceof Division other
                && Objects.equals(one.site(), other.site())
                && (!one.isChecked() || Objects.equals(one.origin(), other.origin()));
    }
}
