package dev.fairway.opt.value;

import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.FILL;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Cleanup;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.facts.Signs;
import java.util.ArrayDeque;
import org.graalvm.collections.EconomicSet;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/** One run of {@link Canonicalize}. */
final class Canonicalizer {
    private static final long PHI_INPUTS_PER_NODE = 64;

    private final Graph graph;
    private final Folder fold;
    private final SymbolFacts symbols;
    private final Signs signs;
    private final Worklist worklist;
    private final EconomicSet<Block> blocksWithChangedPhis = EconomicSet.create(Equivalence.IDENTITY);
    private final ArrayDeque<Node> unused = new ArrayDeque<>();
    /** Merging phis can make the next two in their block equal, and so on. This many inputs may still be compared. */
    private long phiBudget;

    private boolean changed;

    Canonicalizer(Graph graph, Unit unit) {
        this.graph = graph;
        this.fold = Folder.folding(graph);
        this.symbols = new SymbolFacts(unit, graph);
        this.signs = new Signs(graph);
        this.worklist = new Worklist(graph);
        this.phiBudget = PHI_INPUTS_PER_NODE * graph.nodeCount();
    }

    boolean run() {
        do {
            for (Node node = worklist.next(); node != null; node = worklist.next()) {
                visit(node);
            }
        } while (mergeDuplicatePhis());
        return changed;
    }

    private boolean mergeDuplicatePhis() {
        boolean merged = false;
        for (Block block : blocksWithChangedPhis) {
            if (block.phiCount() > 1 && phiBudget > 0) {
                phiBudget -= (long) block.phiCount() * block.predecessorCount();
                merged |= DuplicatePhis.merge(block);
            }
        }
        blocksWithChangedPhis.clear();
        changed |= merged;
        return merged;
    }

    private void visit(Node node) {
        if (isRemovable(node)) {
            remove(node);
            return;
        }
        int firstNew = graph.nodeLimit();
        if (node instanceof BulkMemory bulk) {
            shorten(bulk);
        } else if (node.is(Op.PREFETCH)) {
            // The frame is in the cache anyway, and this use would keep the slot from being promoted.
            if (BaseAndOffset.of(node.input(0)).base().is(Op.SLOT)) {
                remove(node);
            }
        } else {
            Node simpler = simplify(node);
            if (simpler != null && simpler != node) {
                graph.replaceUses(node, simpler);
                remove(node);
            } else if (worklist.lastHadChanged() && node instanceof FloatingNode) {
                // Rules look through a node at its inputs, and those for tests of bits through a mask as well.
                revisitUsers(node);
                Use only = node.hasOneUse() ? node.firstUse() : null;
                if (only != null && only.user().is(AND)) {
                    revisitUsers(only.user());
                }
            }
        }
        // Only now do the nodes that the rules made have their users.
        for (int id = firstNew; id < graph.nodeLimit(); id++) {
            Node made = graph.node(id);
            if (made != null && made.inputCount() > 0) {
                worklist.revisit(made);
            }
        }
    }

    private @Nullable Node simplify(Node node) {
        if (node instanceof FloatingNode floating) {
            Node decided = node instanceof Compare compare ? symbols.compare(compare) : null;
            return decided != null ? decided : fold.simplify(floating);
        }
        if (node instanceof Phi phi) {
            return simplify(phi);
        }
        if (node instanceof Load load) {
            return symbols.read(load, fold);
        }
        if (node.is(Op.IS_CONSTANT)) {
            return node.input(0) instanceof Constant ? graph.bool(true) : null;
        }
        if (node.is(Op.PROFILE)) {
            return node.input(0).isLeaf() ? node.input(0) : null;
        }
        if (node.is(Op.FREEZE)) {
            return node.input(0).isLeaf() || node.input(0).is(Op.FREEZE) ? node.input(0) : null;
        }
        return node instanceof Division division ? DivisionRules.rewrite(fold, division, signs) : null;
    }

    private @Nullable Node simplify(Phi phi) {
        Node only = phi.onlyValue();
        if (only == null) {
            blocksWithChangedPhis.add(phi.block());
            return null;
        }
        // In a loop that has lost its entry, the one value may be computed from the phi itself.
        boolean isSafe = only.inputCount() == 0
                || graph.isDone(Cleanup.UNREACHABLE_BLOCKS_REMOVED)
                || ControlFlow.of(graph).isReachable(phi.block());
        return isSafe ? only : null;
    }

    /** Turns a copy or a fill of as many bytes as one integer has into plain accesses. */
    private void shorten(BulkMemory bulk) {
        if (!(bulk.length() instanceof Constant length)) {
            return;
        }
        if (length.isZero() || bulk.source() == bulk.destination()) {
            remove(bulk);
        } else if (Bytes.isSizeOfInteger(length.value())) {
            Type type = Bytes.integerType((int) length.value());
            Node value = bulk.is(FILL)
                    ? Bytes.repeat(fold, bulk.source(), type)
                    : bulk.insertBefore(new Load(type, bulk.source()));
            bulk.insertBefore(new Store(bulk.destination(), value));
            remove(bulk);
        }
    }

    /** Leaves and parameters stay: they cost nothing, and a caller may be holding one. */
    private static boolean isRemovable(Node node) {
        return !node.isUsed()
                && !node.isDeleted()
                && (node instanceof FixedNode fixed ? !fixed.hasEffect() : node.inputCount() > 0);
    }

    /** Deletes a node, and all that only it was using. */
    private void remove(Node root) {
        changed = true;
        for (Node node = root; node != null; node = unused.poll()) {
            if (!node.isDeleted()) {
                graph.delete(node);
                for (int i = 0; i < node.inputCount(); i++) {
                    release(node.input(i));
                }
            }
        }
    }

    private void release(Node input) {
        if (isRemovable(input)) {
            unused.add(input);
        } else if (input.hasOneUse() && input instanceof FloatingNode && input.inputCount() > 0) {
            // Some rules wait until a value has a single user.
            revisitUsers(input);
        }
    }

    private void revisitUsers(Node node) {
        for (Use use = node.firstUse(); use != null; use = use.next()) {
            if (use.user() instanceof FloatingNode || use.user() instanceof Load) {
                worklist.revisit(use.user());
            }
        }
    }
}
