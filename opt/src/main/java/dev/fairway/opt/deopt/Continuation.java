package dev.fairway.opt.deopt;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Unreachable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A version of a function that takes a {@link StateBuffer}, and runs from the point that this names to the end of the
 * call. All values stay in their homes between blocks, so to start anywhere is just a jump.
 *
 * <p>It leaves the results in the buffer, and returns zero. A tail call must give up the frame that has called the
 * continuation, so it is left to that: its inputs go into the buffer, and one more than its number is returned.
 */
public final class Continuation {
    private final FrameStates states;
    private final Graph graph;
    private final StateBuffer buffer;
    private final GraphCopy copy;
    private final Block dispatch;
    private final SortedMap<Integer, Block> entries = new TreeMap<>();

    /** What stands for the values of other blocks in the present one. */
    private final Map<Node, Node> loaded = new HashMap<>();

    /** Starts a graph, which the caller may instrument before it is {@linkplain #finish finished}. */
    public Continuation(FrameStates states) {
        this.states = states;
        Graph source = states.graph;
        graph = new Graph(prototypeOf(source));
        graph.setPosition(source.position());
        buffer = StateBuffer.inParameter(states, graph);
        dispatch = graph.newBlock();
        Node[] unused = source.prototype().parameters().stream()
                .map(parameter -> graph.zero(parameter.type()))
                .toArray(Node[]::new);
        copy = GraphCopy.into(graph.newBlock(), source, unused);
        for (Block block : source.blocks()) {
            useHomes(block);
        }
        source.blocks().forEach(this::addEntry);
        buffer.loadRoots(graph.start(), root -> true, copy);
    }

    public static Prototype prototypeOf(Graph function) {
        return Prototype.ofC(List.of(Type.PTR), Type.I32)
                .withConvention(function.prototype().convention());
    }

    /** Maps the nodes of the original graph, other than its parameters, to those of this one. */
    public GraphCopy copy() {
        return copy;
    }

    public Graph graph() {
        return graph;
    }

    private void useHomes(Block block) {
        loaded.clear();
        Block own = copy.copyOf(block);
        for (int i = 0; i < block.phiCount(); i++) {
            storeIfNeeded(own, block.phi(i));
        }
        for (Node node : states.nodes(block)) {
            for (int i = 0; !FrameStates.isDerived(node) && i < node.inputCount(); i++) {
                graph.setInput(copy.copyOf(node), i, valueIn(block, node.input(i)));
            }
            storeIfNeeded(own, node);
        }
        for (int i = 0; i < block.successorCount(); i++) {
            Edge edge = block.successor(i);
            for (int place = 0; place < edge.to().phiCount(); place++) {
                Phi phi = edge.to().phi(place);
                graph.setInput(copy.copyOf(phi), own.successor(i).index(), valueIn(block, phi.valueOn(edge)));
            }
        }
    }

    private void storeIfNeeded(Block own, Node value) {
        if (states.outlivesBlock(value)) {
            buffer.store(own, states.homeOf(value), copy.copyOf(value));
        }
    }

    private Node valueIn(Block block, Node value) {
        if (FrameStates.isDerived(value)) {
            Node[] inputs = value.inputs();
            Arrays.setAll(inputs, i -> valueIn(block, inputs[i]));
            return buffer.make().make((FloatingNode) value.copyWith(inputs));
        }
        return states.isForeign(value, block)
                ? loaded.computeIfAbsent(value, key -> buffer.loadAtStart(copy.copyOf(block), key))
                : copy.copyOf(value);
    }

    private void addEntry(Block block) {
        if (states.points.of(block) == block && states.points.canResumeAt(block)) {
            Block entry = copy.copyOf(block);
            if (block.phiCount() > 0) {
                entry = graph.newBlock();
                entry.jumpTo(copy.copyOf(block), buffer.loadPhis(entry, block));
            }
            entries.put(block.index(), entry);
        }
    }

    /**
     * Ends a block, which runs just after the phis of a loop's header, with a call of the outlined version of that
     * loop.
     */
    public void enterLoop(Loop loop, Block from, String outlined) {
        Block header = loop.header();
        for (int i = 0; i < header.phiCount(); i++) {
            buffer.store(from, states.homeOf(header.phi(i)), copy.copyOf(header.phi(i)));
        }
        Block calling = graph.newBlock();
        from.jumpTo(calling);
        entries.put(states.pointOfLoop(loop.index()), calling);
        Set<Node> roots = OutlinedLoop.rootsOf(loop, states);
        buffer.storeRoots(calling, roots::contains, copy);
        calling.append(new Call(OutlinedLoop.prototypeOf(graph), Set.of(), graph.symbol(outlined), buffer.address()));
        buffer.loadRoots(calling, roots::contains, copy);
        calling.jumpTo(dispatch);
    }

    /** Adds the code that counts a failed speculation to a block that has ended already. */
    public interface FailureCounter {
        void count(Block block, Node point, Node trigger);
    }

    /** Returns the graph. */
    public Graph finish(FailureCounter failures) {
        endCalls();
        keepCallersStack();
        graph.start().jumpTo(dispatch);
        Folder make = buffer.make();
        Node code = dispatch.append(new Load(Type.I64, make.offset(buffer.address(), StateBuffer.CODE)));
        Node point = make.binary(Op.LSHR, code, 1);
        Block failed = graph.newBlockAfter(dispatch);
        Block choosing = graph.newBlockAfter(failed);
        dispatch.terminate(
                new If(make.convert(Op.TRUNC, Type.BOOL, code), failed, choosing, 0.5, Branch.Source.ESTIMATED));
        failed.jumpTo(choosing);
        Node trigger = dispatch.append(new Load(Type.PTR, make.offset(buffer.address(), StateBuffer.TRIGGER)));
        failures.count(failed, point, trigger);
        List<Block> targets = new ArrayList<>(entries.values());
        targets.add(0, graph.newBlock());
        targets.get(0).terminate(new Unreachable());
        Edge[] edges = targets.stream()
                .map(target -> new Edge(target, 1.0 / targets.size()))
                .toArray(Edge[]::new);
        long[] keys = entries.keySet().stream().mapToLong(key -> key).toArray();
        choosing.terminate(new Switch(point, keys, edges, Branch.Source.ESTIMATED));
        DeadCode.removeUnreachableBlocks(graph);
        DeadCode.removeUnusedNodes(graph);
        return graph;
    }

    private void endCalls() {
        List<Terminator> ends = new ArrayList<>(states.tailCalls());
        states.graph.blocks().stream()
                .map(Block::terminator)
                .filter(Return.class::isInstance)
                .forEach(ends::add);
        for (int number = 0; number < ends.size(); number++) {
            Terminator end = (Terminator) copy.copyOf(ends.get(number));
            for (int i = 0; i < end.inputCount(); i++) {
                if (end instanceof Return || !(ends.get(number).input(i) instanceof SymbolAddress)) {
                    buffer.store(end.block(), i, end.input(i));
                }
            }
            end.block().terminate(new Return(graph.constant(Type.I32, end instanceof Return ? 0 : number + 1)));
        }
    }

    /** A mark of the stack may come from the calling frame. What was allocated there is freed when that returns. */
    private void keepCallersStack() {
        Folder make = buffer.make();
        Node top = graph.contains(Op.STACK_RESTORE) ? graph.start().append(new Intrinsic(Op.STACK_SAVE)) : null;
        for (int id = 0; top != null && id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof Intrinsic restore && restore.is(Op.STACK_RESTORE)) {
                Node isOwn = make.compare(Predicate.ULT, restore.operand(), top);
                graph.setInput(restore, 0, make.select(isOwn, restore.operand(), top));
            }
        }
    }
}
