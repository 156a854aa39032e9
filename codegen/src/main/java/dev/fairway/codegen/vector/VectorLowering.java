package dev.fairway.codegen.vector;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.ir.support.IntList;
import java.util.BitSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Vector legalisation: replaces each operation by a target's instructions, as {@link VectorOp#MACHINE} nodes. What the
 * target has none for is spelled out in simpler operations, split into halves, or done lane by lane, in that order of
 * preference. A node is lowered before its inputs, so that a pattern can still see what they are.
 */
public final class VectorLowering {
    /** A target's patterns. */
    public interface Patterns {
        /** Returns the bits of a register. */
        int registerBits();

        boolean hasMaskedAccess(Type type);

        /** Returns the same value from instructions and simpler operations; null if the target knows no way. */
        @Nullable
        Node lower(VectorNode node);
    }

    private final Graph graph;
    private final Vectors make;
    private final Patterns target;
    private final VectorExpansions expansions;
    private final VectorSplitting splitting;
    private final BitSet visited = new BitSet();

    private VectorLowering(Graph graph, Function<Vectors, Patterns> patterns) {
        this.graph = graph;
        make = new Vectors(Folder.folding(graph));
        target = patterns.apply(make);
        expansions = new VectorExpansions(make);
        splitting = new VectorSplitting(make);
    }

    public static void run(Graph graph, Function<Vectors, Patterns> patterns) {
        if (graph.hasVectors() || graph.prototype().hasVector()) {
            new VectorLowering(graph, patterns).run();
        }
    }

    private void run() {
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node instanceof Select select && select.type().isVector()) {
                Type mask = Lanes.mask(select.type());
                Node bits = make.splat(mask, make.scalars().convert(Op.SEXT, mask.lane(), select.condition()));
                graph.replace(select, make.select(bits, select.trueValue(), select.falseValue()));
            } else if (node instanceof Intrinsic access
                    && (access.is(Op.MASKED_LOAD) || access.is(Op.MASKED_STORE))
                    && !target.hasMaskedAccess(access.input(1).type())) {
                Scalarization.maskedAccess(access, make);
            }
        }
        boolean isWide = graph.hasWideVectors() || graph.prototype().hasVector();
        if (isWide && target.registerBits() == Lanes.NARROW) {
            splitting.splitAll();
        }
        DeadCode.removeUnusedNodes(graph);
        lowerAll(false);
        if (isWide) {
            // Halves are taken last, as most turn out to be at hand.
            splitting.findHalves();
            visited.clear();
            lowerAll(true);
        }
        DeadCode.removeUnusedNodes(graph);
    }

    private void lowerAll(boolean halvesToo) {
        IntList pending = new IntList();
        for (int id = 0; id < graph.nodeLimit(); id++) {
            pending.add(id);
            while (!pending.isEmpty()) {
                if (!(graph.node(pending.last()) instanceof VectorNode node) || visited.get(node.id())) {
                    pending.removeLast();
                } else if (!pushUsers(node, pending)) {
                    visited.set(node.id());
                    visit(node, halvesToo);
                }
            }
        }
    }

    private boolean pushUsers(Node node, IntList pending) {
        int height = pending.size();
        for (Use use = node.firstUse(); use != null; use = use.next()) {
            if (use.user() instanceof VectorNode user && !visited.get(user.id())) {
                pending.add(user.id());
            }
        }
        return pending.size() > height;
    }

    private void visit(VectorNode node, boolean halvesToo) {
        boolean stays = switch (node.kind()) {
            case MACHINE, BITCAST -> true;
            case HALF, CONCAT -> !halvesToo;
            default -> false;
        };
        if (!node.isUsed()) {
            graph.delete(node);
        } else if (!stays) {
            graph.replace(node, lower(node));
        }
    }

    private Node lower(VectorNode node) {
        Node canonical = make.scalars().simplify(node); // The patterns rely on that, also below O1.
        if (canonical != node) {
            return canonical;
        }
        Node lowered = node.kind() == VectorOp.SHUFFLE ? expansions.withWiderLanes(node) : null;
        lowered = lowered != null ? lowered : target.lower(node);
        lowered = lowered != null ? lowered : expansions.expand(node);
        return lowered != null
                ? lowered
                : VectorSplitting.isWide(node) ? splitting.split(node) : Scalarization.of(node, make);
    }
}
