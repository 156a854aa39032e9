package dev.fairway.ir.fold;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Unary;

/**
 * Makes floating values in their simplest form. Each factory describes a node, lets the rules rewrite it, and
 * value-numbers what is left; the canonicaliser runs the same rules on nodes whose inputs have changed. No rule touches
 * control.
 */
public final class Folder {
    /** Rules call the factories, which call rules. At this depth a node is left as it is. */
    private static final int DEEPEST_REWRITE = 16;

    private final Graph graph;
    private final boolean folding;
    private int depth;

    private Folder(Graph graph, boolean folding) {
        this.graph = graph;
        this.folding = folding;
    }

    public static Folder folding(Graph graph) {
        return new Folder(graph, true);
    }

    /** Returns factories that add every node exactly as it is described. */
    public static Folder verbatim(Graph graph) {
        return new Folder(graph, false);
    }

    public Graph graph() {
        return graph;
    }

    /** Returns the value that a new, well-typed node describes. */
    public Node make(FloatingNode node) {
        return folding ? simplify(node) : graph.add(node);
    }

    /** Returns the simplest known form of a node, new or not: the node itself if there is none better. */
    public Node simplify(FloatingNode node) {
        Node simpler = null;
        if (node.inputCount() > 0 && depth < DEEPEST_REWRITE) {
            depth++;
            simpler = Rules.rewrite(this, node);
            depth--;
        }
        return simpler != null ? simpler : graph.unique(node);
    }

    public Constant constant(Type type, long bits) {
        return graph.constant(type, bits);
    }

    public Node binary(Op op, Node left, Node right) {
        return binary(op, left, right, false);
    }

    public Node binary(Op op, Node left, Node right, boolean noOverflow) {
        return make(new Binary(op, left, right, noOverflow));
    }

    /** Takes the right operand as a constant of the left one's type. */
    public Node binary(Op op, Node left, long right) {
        return binary(op, left, constant(left.type(), right));
    }

    public Node offset(Node pointer, long bytes) {
        return bytes == 0 ? pointer : binary(Op.OFFSET, pointer, constant(Type.I64, bytes));
    }

    public Node negate(Node value) {
        return binary(Op.SUB, constant(value.type(), 0), value);
    }

    /** Flips every bit of an integer, or a bool. */
    public Node not(Node value) {
        return binary(Op.XOR, value, -1);
    }

    public Node unary(Op op, Node value) {
        return make(new Unary(op, value));
    }

    public Node convert(Op op, Type type, Node value) {
        return make(new Convert(op, type, value, false));
    }

    /** Brings a bool or an integer to any width: by the given extension, by truncation, or by doing nothing. */
    public Node resize(Op extension, Type type, Node value) {
        if (type == value.type()) {
            return value;
        }
        return convert(type.bits() > value.type().bits() ? extension : Op.TRUNC, type, value);
    }

    public Node compare(Predicate predicate, Node left, Node right) {
        return make(new Compare(predicate, left, right));
    }

    /** Takes the right operand as a constant of the left one's type. */
    public Node compare(Predicate predicate, Node left, long right) {
        return compare(predicate, left, constant(left.type(), right));
    }

    public Node select(Node condition, Node trueValue, Node falseValue) {
        return make(new Select(condition, trueValue, falseValue));
    }
}
