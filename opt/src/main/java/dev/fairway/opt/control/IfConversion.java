package dev.fairway.opt.control;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.RangeTest;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Promises;
import dev.fairway.ir.graph.Range;
import dev.fairway.opt.control.SpeculationCost.Choice;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.decision.Topic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * If-conversion (select formation, which yields {@code cmov} and {@code csel}), and the folding of branches to a common
 * destination: the rules that remove a branch by computing both of its sides. They speculate no fixed node, so all that
 * is speculated is total, and they apply only where {@link SpeculationCost} says that it pays.
 *
 * <p>A speculated value loses its promise not to overflow, which held only under the branch.
 *
 * <pre>{@code
 * if (a < b) x = a + 1; else x = b;   →  x = select(a < b, a + 1, b);
 * }</pre>
 */
final class IfConversion {
    private final Graph graph;
    private final SpeculationCost cost;
    private final Promises promises;
    private final Decisions decisions;

    IfConversion(Graph graph, SpeculationCost cost, Decisions decisions) {
        this.cost = cost;
        this.graph = graph;
        this.decisions = decisions;
        promises = new Promises(graph);
    }

    boolean apply() {
        ConditionalStores stores = new ConditionalStores(graph, cost, promises);
        return Sweep.backward(
                ControlFlow.of(graph),
                block -> chainToSelects(block)
                        || chainToCommonTarget(block)
                        || CommonCode.hoist(block)
                        || stores.inBothArms(block)
                        || stores.overwriting(block)
                        || loadsInBothArms(block)
                        || diamondToSelects(block)
                        || stores.inSuccession(block));
    }

    /** if c then x = a else x = b → x = select(c, a, b). */
    private boolean diamondToSelects(Block block) {
        if (!(block.terminator() instanceof If branch)) {
            return false;
        }
        Edge onTrue = Arms.end(branch.trueEdge());
        Edge onFalse = Arms.end(branch.falseEdge());
        if (onTrue.to() != onFalse.to()) {
            return false;
        }
        boolean pays = cost.selectsPay(branch, onTrue, onFalse, List.of());
        if (decisions.areWanted()) {
            String reason = cost.weighSelects(branch, onTrue, onFalse);
            decisions.note(Topic.SELECTS, branch, pays, "replace the branch by selects", reason);
        }
        if (!pays) {
            return false;
        }
        foldDiamond(branch);
        return true;
    }

    /** if c then x = *p else x = *q → x = *select(c, p, q). Each path reads what it read before. */
    private boolean loadsInBothArms(Block block) {
        if (!(block.terminator() instanceof If branch)) {
            return false;
        }
        Load ifTrue = onlyLoadOf(branch.trueEdge());
        Load ifFalse = onlyLoadOf(branch.falseEdge());
        if (ifTrue == null || ifFalse == null || ifTrue.type() != ifFalse.type()) {
            return false;
        }
        Edge onTrue = ifTrue.block().successor(0);
        Edge onFalse = ifFalse.block().successor(0);
        Choice address = new Choice(ifTrue.address(), ifFalse.address());
        if (!(requireNonNull(ifTrue.firstUse()).user() instanceof Phi phi
                && phi.block() == onTrue.to()
                && phi.block() == onFalse.to()
                && phi.valueOn(onFalse) == ifFalse
                && cost.oneLoadPays(branch, onTrue, onFalse, address, phi))) {
            return false;
        }
        decisions.note(
                Topic.SELECTS, branch, true, "load from a selected address", "the branch does not look predictable");
        Node chosen = promises.select(branch.condition(), address.ifTrue(), address.ifFalse());
        AliasClass region = ifTrue.region() == ifFalse.region() ? ifTrue.region() : AliasClass.ANY;
        Load load = branch.insertBefore(new Load(phi.type(), chosen, region, MemoryAccess.Mode.PLAIN));
        graph.replace(ifTrue, load);
        graph.replace(ifFalse, load);
        foldDiamond(branch);
        return true;
    }

    /** Returns the load of an arm that is just a plain load with one use, and a jump; null for any other arm. */
    private static @Nullable Load onlyLoadOf(Edge edge) {
        Block arm = Arms.ownBlock(edge);
        return arm != null
                        && arm.next() instanceof Load load
                        && load.isPlain()
                        && load.hasOneUse()
                        && load.next() instanceof Jump
                ? load
                : null;
    }

    private void foldDiamond(If branch) {
        Block block = branch.block();
        Edge onTrue = Arms.end(branch.trueEdge());
        Edge onFalse = Arms.end(branch.falseEdge());
        Block merge = onTrue.to();
        for (int i = 0; i < merge.phiCount(); i++) {
            Phi phi = merge.phi(i);
            Node ifTrue = phi.valueOn(onTrue);
            Node ifFalse = phi.valueOn(onFalse);
            if (ifTrue != ifFalse) {
                graph.setInput(phi, onTrue.index(), promises.select(branch.condition(), ifTrue, ifFalse));
            }
        }
        Arms.keepOnly(branch, branch.trueEdge());
        absorbEmptySuccessors(block);
    }

    /** if a then x = p else if b then x = p else x = q → x = select(a, p, select(b, p, q)). */
    private boolean chainToSelects(Block block) {
        if (!(block.terminator() instanceof If first)) {
            return false;
        }
        for (int i = 0; i < first.edgeCount(); i++) {
            Edge shortcut = first.edge(i);
            Block next = Arms.ownBlock(first.otherEdge(shortcut));
            Block shared = shortcut.to();
            if (next != null
                    && next.next() instanceof If second
                    && shared.predecessorCount() == 2
                    && shared.phiCount() == 0
                    && shared.next() instanceof Jump onward) {
                Edge joining = second.trueEdge().to() == shared ? second.trueEdge() : second.falseEdge();
                Edge other = Arms.end(second.otherEdge(joining));
                if (joining.to() == shared
                        && other.to() == onward.target()
                        && cost.nestedSelectsPay(shortcut, joining, onward.edge(), other)) {
                    decisions.note(
                            Topic.SELECTS,
                            first,
                            true,
                            "replace two branches by selects",
                            "neither looks predictable, and their arms are cheap");
                    joining.redirect(onward.target(), onward.edge().phiInputs());
                    foldDiamond(second);
                    foldDiamond(first);
                    return true;
                }
            }
        }
        return false;
    }

    /** if a then C else if b then C else D → if a | b then C else D. */
    private boolean chainToCommonTarget(Block block) {
        if (!(block.terminator() instanceof If first)) {
            return false;
        }
        for (int i = 0; i < first.edgeCount(); i++) {
            Edge shortcut = first.edge(i);
            Block next = first.otherEdge(shortcut).to();
            if (next != block
                    && next.predecessorCount() == 1
                    && next.phiCount() == 0
                    && next.next() instanceof If second) {
                Edge joining = Arms.areAlike(shortcut, second.trueEdge()) ? second.trueEdge() : second.falseEdge();
                if (Arms.areAlike(shortcut, joining) && mergeChain(first, shortcut, second, joining)) {
                    absorbEmptySuccessors(block);
                    return true;
                }
            }
        }
        return false;
    }

    /** The second branch takes over the first one's decision. The two given edges lead to the common target. */
    private boolean mergeChain(If first, Edge shortcut, If second, Edge joining) {
        Edge toSecond = first.otherEdge(shortcut);
        Edge onward = second.otherEdge(joining);
        RangeTest single = asOneTest(
                RangeTest.of(first.condition(), toSecond == first.trueEdge()),
                RangeTest.of(second.condition(), onward == second.trueEdge()));
        if (!cost.chainPays(first, toSecond, second, onward, single != null)) {
            return false;
        }
        Node goesOnward;
        if (single != null) {
            goesOnward = single.toCompare(Folder.verbatim(graph), true);
        } else {
            promises.speculate(second.condition(), first.condition());
            goesOnward = graph.add(new Binary(Op.AND, Arms.isTaken(toSecond), Arms.isTaken(onward), false));
        }
        double reach = toSecond.probability();
        mergeBranches(first, reach, second, goesOnward, onward, reach * onward.probability());
        Arms.keepOnly(first, toSecond);
        return true;
    }

    /**
     * Replaces the second of two branches by one that decides for both.
     *
     * @param reach the share of the first one's runs that came to the second
     * @param onTrue the edge of the second that the condition chooses, with the given probability
     */
    static void mergeBranches(If first, double reach, If second, Node condition, Edge onTrue, double probability) {
        boolean known = Mispredictions.areKnown(first) || Mispredictions.areKnown(second);
        double misses = known ? Mispredictions.ofMerged(first, reach, second, probability) : Double.NaN;
        Edge onFalse = second.otherEdge(onTrue);
        onTrue.setProbability(probability);
        onFalse.setProbability(Math.max(0, 1 - probability));
        Branch.Source source = first.source().compareTo(second.source()) < 0 ? first.source() : second.source();
        second.block().terminate(new If(condition, onTrue, onFalse, source)).setMispredictionRate(misses);
    }

    private static @Nullable RangeTest asOneTest(@Nullable RangeTest first, @Nullable RangeTest second) {
        if (first == null || second == null || first.value() != second.value()) {
            return null;
        }
        Range both = first.range().intersection(second.range());
        return both == null ? null : new RangeTest(first.value(), both);
    }

    /** Lets what was just folded be an arm of the branch around it. Longer blocks wait: moving them has a price. */
    private static void absorbEmptySuccessors(Block block) {
        while (block.terminator() instanceof Jump jump
                && jump.target().predecessorCount() == 1
                && jump.target().isEmpty()
                && jump.target().successorCount() <= 2) {
            block.absorbSuccessor();
        }
    }
}
