package dev.fairway.opt.vector;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSet;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.opt.phase.CostModel;
import java.util.List;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/** The vectorisers' cost model: has the target lower a copy of some vector code, and counts what comes out. */
final class InstructionCount {
    /** A division or a square root keeps its unit busy for about so many other instructions. */
    private static final int SLOW = 4;

    private final Graph copy = new Graph(Prototype.ofC(List.of(Type.PTR)));
    private final java.util.function.Predicate<Node> varies;
    private final EconomicMap<Node, Node> copies = EconomicMap.create(Equivalence.IDENTITY);
    private final NodeSet counted = new NodeSet();
    private int slowExtra;

    private InstructionCount(java.util.function.Predicate<Node> varies) {
        this.varies = varies;
    }

    /**
     * Returns the instructions that compute some values, apart from loads and what does not vary.
     *
     * @param varies tells which nodes are at hand and do; other fixed nodes and phis do not
     */
    static int of(List<Node> values, java.util.function.Predicate<Node> varies, CostModel costs) {
        InstructionCount count = new InstructionCount(varies);
        Graph graph = count.copy;
        for (Node value : values) {
            Node copied = count.copyOf(value);
            graph.start()
                    .append(new Store(
                            graph.parameter(0),
                            copied.type() == Type.BOOL
                                    ? Folder.verbatim(graph).convert(Op.ZEXT, Type.I8, copied)
                                    : copied));
        }
        graph.start().terminate(new Return());
        costs.lowerVectors(graph);
        int total = 0;
        for (int id = 0; id < graph.nodeLimit(); id++) {
            total += graph.node(id) instanceof FloatingNode node && node.inputCount() > 0 && node.isUsed()
                    ? of(node, costs)
                    : 0;
        }
        return total + count.slowExtra;
    }

    /** Returns the cost of a scalar operation, or of a vector operation that is one instruction. */
    static int of(Node node, CostModel costs) {
        return node.is(Op.FDIV) || node.is(Op.SQRT)
                ? SLOW
                : VectorNode.is(node, VectorOp.BITCAST) ? 0 : costs.size(node);
    }

    private Node copyOf(Node node) {
        Node known = copies.get(node);
        if (known != null) {
            return known;
        }
        boolean isCounted = varies.test(node);
        Node[] inputs = node instanceof FloatingNode && !isCounted ? node.inputs() : new Node[0];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = copyOf(inputs[i]);
            isCounted |= counted.contains(node.input(i));
        }
        Node result;
        if (node instanceof Constant constant) {
            result = copy.constant(node.type(), constant.value());
        } else if (node instanceof VectorConstant constant) {
            result = copy.vectorConstant(node.type(), constant::lane);
        } else if (isCounted && inputs.length > 0) {
            result = copy.add((FloatingNode) node.copyWith(inputs));
            slowExtra += VectorNode.is(node, VectorOp.FDIV) || VectorNode.is(node, VectorOp.SQRT)
                    ? SLOW * node.type().bits() / Lanes.NARROW - 1
                    : 0;
        } else {
            Node standIn =
                    copy.start().append(new Load(node.type() == Type.BOOL ? Type.I8 : node.type(), copy.parameter(0)));
            result = node.type() == Type.BOOL ? Folder.verbatim(copy).convert(Op.TRUNC, Type.BOOL, standIn) : standIn;
        }
        if (isCounted) {
            counted.add(node);
        }
        copies.put(node, result);
        return result;
    }
}
