package dev.fairway.codegen.vector;

import static dev.fairway.ir.graph.VectorOp.CONCAT;
import static dev.fairway.ir.graph.VectorOp.HALF;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Does with two vectors of 128 bits what was done with one of 256. Each result is the concatenation of its halves, and
 * each operand is taken apart again, so once all are split the two cancel out.
 */
final class VectorSplitting {
    private static final int HALF_BYTES = Lanes.NARROW / Byte.SIZE;

    private final Vectors make;
    private final Graph graph;

    VectorSplitting(Vectors make) {
        this.make = make;
        graph = make.scalars().graph();
    }

    /** Tells whether a node gives or takes 256 bits. */
    static boolean isWide(Node node) {
        boolean isWide = node.hasValue() && isWide(node.type());
        for (int i = 0; i < node.inputCount(); i++) {
            isWide |= node.input(i).hasValue() && isWide(node.input(i).type());
        }
        return isWide;
    }

    private static boolean isWide(Type type) {
        return type.bits() == Lanes.WIDE;
    }

    /** Leaves no value of 256 bits in use. A function takes and gives the halves, the lower one first. */
    void splitAll() {
        splitParameters();
        for (int id = 0, limit = graph.nodeLimit(); id < limit; id++) {
            Node node = graph.node(id);
            if (node instanceof Invocation call) {
                splitCall(call);
            } else if (node != null && isWide(node)) {
                splitInPlace(node);
            }
        }
        findHalves();
    }

    private void splitInPlace(Node node) {
        if (node instanceof VectorNode vector) {
            if (vector.kind() != VectorOp.BITCAST && vector.kind() != HALF && vector.kind() != CONCAT) {
                graph.replace(node, split(vector));
            }
        } else if (node instanceof Phi phi) {
            splitPhi(phi);
        } else if (node instanceof Return exit) {
            exit.block().terminate(FixedNode.inPlaceOf(exit, new Return(halves(exit.inputs()))));
        } else if (node instanceof MemoryAccess access) {
            splitAccess(access);
        } else if (node.is(Op.FREEZE)) {
            graph.replace(node, node.input(0));
        }
    }

    /** Replaces each half by what it was made from. The half of a load becomes a load of its own. */
    void findHalves() {
        refoldHalves();
        DeadCode.removeUnusedNodes(graph);
        for (int id = 0; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof VectorNode half
                    && half.kind() == HALF
                    && half.input(0) instanceof Load load
                    && load.isPlain()) {
                graph.replace(half, part(load, half.index()));
            }
        }
        DeadCode.removeUnusedNodes(graph);
    }

    private void refoldHalves() {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int id = 0; id < graph.nodeLimit(); id++) {
                if (graph.node(id) instanceof VectorNode node
                        && (node.kind() == HALF || node.kind() == VectorOp.BITCAST)) {
                    Node simpler = make.scalars().simplify(node);
                    if (simpler != node) {
                        graph.replace(node, simpler);
                        changed = true;
                    }
                }
            }
        }
    }

    /** Returns the same value from operations on the halves. */
    Node split(VectorNode node) {
        Node x = node.input(0);
        Folder fold = make.scalars();
        int lanes = x.type().lanes() / 2;
        return switch (node.kind()) {
            case SPLAT -> concat(h -> make.splat(Lanes.half(node.type()), x));
            case EXTRACT -> make.at(VectorOp.EXTRACT, node.index() % lanes, half(x, node.index() / lanes));
            case INSERT ->
                concat(h -> h == node.index() / lanes
                        ? make.at(VectorOp.INSERT, node.index() % lanes, half(x, h), node.input(1))
                        : half(x, h));
            case SHUFFLE -> concat(h -> make.gather(halves(node.inputs()), i -> node.indices()[h * lanes + i]));
            case BITMASK ->
                fold.binary(
                        Op.OR, make.like(node, half(x, 0)), fold.binary(Op.SHL, make.like(node, half(x, 1)), lanes));
            case ANY -> make.like(node, make.of(VectorOp.OR, half(x, 0), half(x, 1)));
            case REDUCE -> make.like(node, make.of(node.combination(), half(x, 0), half(x, 1)));
            default ->
                switch (node.kind().form()) {
                    case WIDEN -> concat(h -> make.at(node.kind(), h, half(x, node.index())));
                    case NARROW -> concat(h -> make.like(node, halves(node.input(h))));
                    default ->
                        concat(h -> make.like(
                                node,
                                Stream.of(node.inputs())
                                        .map(input -> half(input, h))
                                        .toArray(Node[]::new)));
                };
        };
    }

    private Node concat(IntFunction<Node> halves) {
        return make.of(CONCAT, halves.apply(0), halves.apply(1));
    }

    /** A scalar serves both halves. */
    private Node half(Node value, int which) {
        return isWide(value.type()) ? make.at(HALF, which, value) : value;
    }

    private Node[] halves(Node... values) {
        return Stream.of(values)
                .flatMap(value -> isWide(value.type()) ? Stream.of(half(value, 0), half(value, 1)) : Stream.of(value))
                .toArray(Node[]::new);
    }

    private void splitPhi(Phi phi) {
        graph.replace(phi, concat(h -> {
            Phi part = phi.block().newPhi(Lanes.half(phi.type()));
            for (int i = 0; i < phi.inputCount(); i++) {
                part.addInput(half(phi.input(i), h));
            }
            return part;
        }));
    }

    private void splitAccess(MemoryAccess access) {
        Node[] parts = {part(access, 0), part(access, 1)};
        if (access.hasValue()) {
            graph.replaceUses(access, make.of(CONCAT, parts));
        }
        graph.delete(access);
    }

    /** Puts the access to one half in front of the whole one. */
    private MemoryAccess part(MemoryAccess access, int which) {
        Node address = make.scalars().offset(access.address(), (long) which * HALF_BYTES);
        MemoryAccess part = access instanceof Store store
                ? new Store(address, half(store.value(), which), access.region(), access.mode())
                : new Load(Lanes.half(access.type()), address, access.region(), access.mode());
        return access.insertBefore(FixedNode.inPlaceOf(access, part));
    }

    /** Goes backwards, so that no new parameter is mistaken for an old one. */
    private void splitParameters() {
        Prototype whole = graph.prototype();
        if (!whole.hasVector()) {
            return;
        }
        Node[] old = new Node[whole.parameters().size()];
        Arrays.setAll(old, graph::parameter);
        graph.setPrototype(splitPrototype(whole));
        int next = graph.prototype().parameters().size();
        for (int i = old.length - 1; i >= 0; i--) {
            next -= isWide(old[i]) ? 2 : 1;
            int first = next;
            Node value = isWide(old[i]) ? concat(h -> graph.parameter(first + h)) : graph.parameter(first);
            if (value != old[i]) {
                graph.replace(old[i], value);
            }
        }
    }

    private void splitCall(Invocation old) {
        Prototype whole = old.prototype();
        if (!whole.hasVector()) {
            return;
        }
        Node[] arguments =
                halves(Arrays.copyOfRange(old.node().inputs(), 1, old.node().inputCount()));
        if (!(old instanceof Call call)) {
            old.node()
                    .block()
                    .terminate(FixedNode.inPlaceOf(
                            old.node(), new TailCall(splitPrototype(whole), old.traits(), old.target(), arguments)));
            return;
        }
        Call parts = call.insertBefore(
                FixedNode.inPlaceOf(call, new Call(splitPrototype(whole), call.traits(), call.target(), arguments)));
        int next = 0;
        for (int i = 0; i < whole.results().size(); i++) {
            boolean isWide = isWide(whole.results().get(i));
            int first = next;
            next += isWide ? 2 : 1;
            CallResult result = call.result(i);
            if (result != null) {
                IntFunction<Node> part = h -> call.insertBefore(new CallResult(parts, first + h));
                graph.replace(result, isWide ? concat(part) : part.apply(0));
            }
        }
        graph.delete(call);
    }

    private static Prototype splitPrototype(Prototype whole) {
        List<Passing> parameters = whole.parameters().stream()
                .flatMap(each -> isWide(each.type()) ? halves(each.type()).map(Passing::plain) : Stream.of(each))
                .toList();
        List<Type> results = whole.results().stream()
                .flatMap(type -> isWide(type) ? halves(type) : Stream.of(type))
                .toList();
        return new Prototype(parameters, results, whole.convention(), whole.variadic());
    }

    private static Stream<Type> halves(Type wide) {
        return Stream.of(Lanes.half(wide), Lanes.half(wide));
    }
}
