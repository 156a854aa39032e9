package dev.fairway.opt.value;

import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.OR;

import dev.fairway.ir.fold.Evaluation;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.graph.VectorNode;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The analysis of {@link Sccp}. A value only moves from unseen to constant to varying, so each use is seen twice. */
final class ConstantPropagation {
    private static final byte UNSEEN = 0;
    private static final byte ONE_VALUE = 1;
    private static final byte VARYING = 2;

    private final byte[] states;
    private final long[] values;
    /** By block index, and then by the index of the edge; null for a block that has not been reached. */
    private final boolean[] @Nullable [] takenEdges;

    private final ArrayDeque<Block> newBlocks = new ArrayDeque<>();
    private final ArrayDeque<Node> newValues = new ArrayDeque<>();

    ConstantPropagation(Graph graph) {
        states = new byte[graph.nodeLimit()];
        values = new long[graph.nodeLimit()];
        takenEdges = new boolean[graph.blockLimit()][];
        for (int id = 0; id < states.length; id++) {
            Node node = graph.node(id);
            if (node instanceof Constant constant) {
                allow(node, constant.value());
            } else if (node instanceof FloatingNode && node.inputCount() == 0) {
                vary(node);
            }
        }
        reach(graph.start());
        while (!newBlocks.isEmpty() || !newValues.isEmpty()) {
            if (newValues.isEmpty()) {
                for (FixedNode node = newBlocks.remove().next(); node != null; node = node.next()) {
                    visitFixed(node);
                }
            } else {
                visitUsers(newValues.remove());
            }
        }
    }

    boolean isConstant(Node node) {
        return states[node.id()] == ONE_VALUE;
    }

    long valueOf(Node node) {
        return values[node.id()];
    }

    private void visitUsers(Node value) {
        for (Use use = value.firstUse(); use != null; use = use.next()) {
            Node user = use.user();
            if (states[user.id()] == VARYING) {
                continue;
            }
            if (user instanceof Phi phi) {
                boolean[] taken = takenEdges[phi.block().index()];
                if (taken != null && taken[use.index()]) {
                    allowValueOf(phi, value);
                }
            } else if (user instanceof FloatingNode floating) {
                visitFloating(floating);
            } else if (takenEdges[((FixedNode) user).block().index()] != null) {
                visitFixed((FixedNode) user);
            }
        }
    }

    private void visitFloating(FloatingNode node) {
        Node first = node.input(0);
        Node last = node.input(node.inputCount() - 1);
        if (node instanceof Select select) {
            visitSelect(select);
        } else if (node instanceof VectorNode) {
            vary(node);
        } else if (node instanceof FusedMultiplyAdd fused) {
            visitFusedMultiplyAdd(fused);
        } else if (node instanceof Expect || absorbs(node, first)) {
            allowValueOf(node, first);
        } else if (absorbs(node, last)) {
            allowValueOf(node, last);
        } else if (isConstant(first) && isConstant(last)) {
            allow(node, Evaluation.of(node, valueOf(first), valueOf(last)));
        } else if (states[first.id()] != UNSEEN && states[last.id()] != UNSEEN) {
            vary(node);
        }
    }

    /** Tells whether an operand is the result whatever the other one is, as zero is for a product. */
    private boolean absorbs(Node node, Node operand) {
        return isConstant(operand)
                && (node.is(OR)
                        ? valueOf(operand) == Constant.normalize(node.type(), -1)
                        : (node.is(AND) || node.is(MUL)) && valueOf(operand) == 0);
    }

    private void visitSelect(Select select) {
        if (isConstant(select.condition())) {
            allowValueOf(select, valueOf(select.condition()) != 0 ? select.trueValue() : select.falseValue());
        } else if (states[select.condition().id()] == VARYING) {
            allowValueOf(select, select.trueValue());
            allowValueOf(select, select.falseValue());
        }
    }

    private void visitFusedMultiplyAdd(FusedMultiplyAdd node) {
        Node left = node.left();
        Node right = node.right();
        Node addend = node.addend();
        if (isConstant(left) && isConstant(right) && isConstant(addend)) {
            allow(node, Evaluation.of(node, valueOf(left), valueOf(right), valueOf(addend)));
        } else if (states[left.id()] == VARYING || states[right.id()] == VARYING || states[addend.id()] == VARYING) {
            vary(node);
        }
    }

    private void visitFixed(FixedNode node) {
        if (node instanceof Branch branch && states[branch.input(0).id()] != VARYING) {
            if (isConstant(branch.input(0))) {
                take(branch.edgeFor(valueOf(branch.input(0))));
            }
        } else if (node instanceof Terminator terminator) {
            for (int i = 0; i < terminator.edgeCount(); i++) {
                take(terminator.edge(i));
            }
        } else if (node instanceof Division division) {
            visitDivision(division);
        } else if (node.hasValue()) {
            vary(node);
        }
    }

    private void visitDivision(Division division) {
        Node dividend = division.dividend();
        Node divisor = division.divisor();
        if (isConstant(dividend) && isConstant(divisor) && valueOf(divisor) != 0) {
            allow(division, Evaluation.of(division, valueOf(dividend), valueOf(divisor)));
        } else if (states[dividend.id()] != UNSEEN && states[divisor.id()] != UNSEEN) {
            vary(division);
        }
    }

    private void take(Edge edge) {
        Block target = edge.to();
        boolean[] taken = reach(target);
        if (!taken[edge.index()]) {
            taken[edge.index()] = true;
            for (int i = 0; i < target.phiCount(); i++) {
                allowValueOf(target.phi(i), target.phi(i).valueOn(edge));
            }
        }
    }

    private boolean[] reach(Block block) {
        boolean[] taken = takenEdges[block.index()];
        if (taken == null) {
            taken = new boolean[block.predecessorCount()];
            takenEdges[block.index()] = taken;
            newBlocks.add(block);
        }
        return taken;
    }

    private void allowValueOf(Node node, Node source) {
        if (isConstant(source)) {
            allow(node, valueOf(source));
        } else if (states[source.id()] == VARYING) {
            vary(node);
        }
    }

    /** Records that a node can have this value. */
    private void allow(Node node, long value) {
        if (states[node.id()] == UNSEEN) {
            states[node.id()] = ONE_VALUE;
            values[node.id()] = value;
            newValues.add(node);
        } else if (valueOf(node) != value) {
            vary(node);
        }
    }

    private void vary(Node node) {
        if (states[node.id()] != VARYING) {
            states[node.id()] = VARYING;
            newValues.add(node);
        }
    }
}
