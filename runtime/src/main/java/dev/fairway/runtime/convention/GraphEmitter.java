package dev.fairway.runtime.convention;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.runtime.platform.LibcSymbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the runtime's own IR, a step at a time: straight-line code, from which rare cases branch off. */
public final class GraphEmitter {
    private static final double RARE = 1.0 / (1 << 20);

    private final Graph graph;
    private final Folder values;
    private Block block;

    /** While inserted code is straight, the node in front of which it goes. */
    private @Nullable FixedNode place;

    /** Once inserted code has branched, the block that holds that node and all after it. */
    private @Nullable Block rest;

    /** That of the node in whose place, or in front of which, the code goes. */
    private @Nullable NodeSourcePosition origin;

    private GraphEmitter(Block block) {
        this.graph = block.graph();
        this.values = Folder.verbatim(graph);
        this.block = block;
    }

    /** Returns a new function, whose every path the given code must end. */
    public static FunctionDefinition function(String name, Prototype prototype, Consumer<GraphEmitter> body) {
        Graph graph = new Graph(prototype);
        body.accept(new GraphEmitter(graph.start()));
        return new FunctionDefinition(name, Linkage.INTERNAL, Set.of(), graph);
    }

    /**
     * Inserts code that runs just before a node. If it branches, that takes time in proportion to the rest of the
     * block.
     */
    public static void insertBefore(FixedNode node, Consumer<GraphEmitter> code) {
        GraphEmitter emitter = new GraphEmitter(node.block());
        emitter.place = node;
        emitter.origin = node.origin();
        code.accept(emitter);
        if (emitter.rest != null) {
            emitter.block.jumpTo(emitter.rest);
            emitter.block.absorbSuccessor();
        }
    }

    private <N extends FixedNode> N append(N node) {
        node.setOrigin(origin);
        return place != null ? place.insertBefore(node) : block.append(node);
    }

    /** Sets the frames that a stack trace shows for the calls that follow. */
    void setOrigin(@Nullable NodeSourcePosition newOrigin) {
        origin = newOrigin;
    }

    /** Makes the present block one that has no terminator. */
    private void prepareToBranch() {
        if (place != null) {
            rest = block.splitBefore(place);
            place = null;
        }
    }

    /** Appends code to a block that has no terminator yet. */
    static GraphEmitter at(Block block) {
        return new GraphEmitter(block);
    }

    /** Returns a graph's fixed nodes backwards, so that each insertion moves only the nodes up to the one before. */
    public static List<FixedNode> fixedNodesBackwards(Graph graph) {
        List<FixedNode> nodes = new ArrayList<>();
        for (Block block : graph.blocks()) {
            for (FixedNode node = block.terminator(); node != block; node = requireNonNull(node.previous())) {
                nodes.add(node);
            }
        }
        return nodes;
    }

    static Node[] prepend(Node first, Node... rest) {
        return Stream.concat(Stream.of(first), Stream.of(rest)).toArray(Node[]::new);
    }

    static Node[] append(Node[] first, Node... rest) {
        Node[] all = Arrays.copyOf(first, first.length + rest.length);
        System.arraycopy(rest, 0, all, first.length, rest.length);
        return all;
    }

    /** Replaces a terminator by code that ends the block in another way. */
    static void replace(Terminator terminator, Consumer<GraphEmitter> code) {
        GraphEmitter emitter = new GraphEmitter(terminator.block());
        emitter.origin = terminator.origin();
        emitter.graph.delete(terminator);
        code.accept(emitter);
    }

    // Values

    public Folder values() {
        return values;
    }

    public Node parameter(int index) {
        return graph.parameter(index);
    }

    public Node[] parametersFrom(int first) {
        return IntStream.range(first, graph.prototype().parameters().size())
                .mapToObj(this::parameter)
                .toArray(Node[]::new);
    }

    public Node i32(int value) {
        return graph.constant(Type.I32, value);
    }

    public Node i64(long value) {
        return graph.constant(Type.I64, value);
    }

    public Node pointer(long address) {
        return graph.constant(Type.PTR, address);
    }

    public Node symbol(String name) {
        return graph.symbol(name);
    }

    /** Returns an import from the C library, for a linker to resolve. */
    public Node symbol(LibcSymbol imported) {
        return symbol(imported.symbol());
    }

    /** Returns a part of the C library by its address, so that no definition in the program can capture it. */
    public Node libc(LibcSymbol part) {
        return pointer(part.address());
    }

    public Node slot(int bytes) {
        return graph.newSlot(bytes, 2 * Long.BYTES);
    }

    /** Returns the lesser of two unsigned values. */
    Node min(Node one, Node other) {
        return values.select(values.compare(Predicate.ULT, one, other), one, other);
    }

    /** Returns the stack pointer, as an i64. */
    public Node stackPointer() {
        return values.convert(Op.BITCAST, Type.I64, intrinsic(Op.STACK_SAVE));
    }

    public Node isZero(Node value) {
        return values.compare(Predicate.EQ, value, 0);
    }

    public Node isNotZero(Node value) {
        return values.compare(Predicate.NE, value, 0);
    }

    // Effects

    public Node load(Type type, Node base, int offset) {
        return load(type, base, offset, MemoryAccess.Mode.PLAIN);
    }

    public Node load(Type type, Node base, int offset, MemoryAccess.Mode mode) {
        return append(new Load(type, offset == 0 ? base : values.offset(base, offset), AliasClass.ANY, mode));
    }

    public void store(Node base, int offset, Node value) {
        append(new Store(values.offset(base, offset), value));
    }

    Node intrinsic(Op op, Node... operands) {
        return append(new Intrinsic(op, operands));
    }

    public Node[] call(Prototype prototype, Node target, Node... arguments) {
        return call(prototype, Set.of(), target, arguments);
    }

    public Node[] call(Prototype prototype, Set<Trait> traits, Node target, Node... arguments) {
        Call call = append(new Call(prototype, traits, target, arguments));
        Node[] results = new Node[prototype.results().size()];
        Arrays.setAll(results, index -> append(new CallResult(call, index)));
        return results;
    }

    /** Calls a C function for its one result. */
    public Node callFor(Type result, Node target, Node... arguments) {
        return call(Prototype.ofC(typesOf(arguments), result), target, arguments)[0];
    }

    /** Calls a C function for its effect. */
    public void run(Node target, Node... arguments) {
        call(Prototype.ofC(typesOf(arguments)), target, arguments);
    }

    static List<Type> typesOf(Node... arguments) {
        return Stream.of(arguments).map(Node::type).toList();
    }

    // Control

    /** Branches off to code that seldom runs, and that must leave the function. */
    public void leaveIf(Node condition, Runnable rareCase) {
        rarely(condition, rareCase);
    }

    /** Branches off to code that seldom runs, and that comes back unless it leaves the function. */
    public void rarely(Node condition, Runnable rareCase) {
        prepareToBranch();
        Block rare = graph.newBlock();
        Block usual = graph.newBlockAfter(block);
        block.terminate(new If(condition, rare, usual, RARE, Branch.Source.HINTED));
        block = rare;
        rareCase.run();
        if (!block.isTerminated()) {
            block.jumpTo(usual);
        }
        block = usual;
    }

    /** Returns a value or, in a case that is rare, the one that other code gives. */
    public Node unless(Node condition, Node usual, Supplier<Node> rareCase) {
        return unless(condition, new Node[] {usual}, () -> new Node[] {rareCase.get()})[0];
    }

    Node[] unless(Node condition, Node[] usual, Supplier<Node[]> rareCase) {
        Node[][] rare = new Node[1][];
        rarely(condition, () -> rare[0] = rareCase.get());
        Node[] merged = new Node[usual.length];
        Arrays.setAll(merged, i -> block.newPhi(usual[i].type()));
        block.addPhiInputs(usual);
        block.addPhiInputs(rare[0]);
        return merged;
    }

    /** Emits a loop that follows the links at the start of some records, and returns the first that fails a test. */
    Node skipWhile(Node first, UnaryOperator<Node> test) {
        prepareToBranch();
        Block after = graph.newBlockAfter(block);
        Block trip = graph.newBlockAfter(block);
        Block header = graph.newBlockAfter(block);
        Phi record = header.newPhi(Type.PTR);
        block.jumpTo(header, first);
        header.terminate(new If(test.apply(record), trip, after, 0.5, Branch.Source.ESTIMATED));
        trip.jumpTo(header, trip.append(new Load(Type.PTR, record)));
        block = after;
        return record;
    }

    /** Emits a loop that gives its body each i64 from zero up to, but not including, a count. */
    public void repeat(Node count, Consumer<Node> body) {
        prepareToBranch();
        Block after = graph.newBlockAfter(block);
        Block trip = graph.newBlockAfter(block);
        Block header = graph.newBlockAfter(block);
        Phi index = header.newPhi(Type.I64);
        block.jumpTo(header, i64(0));
        header.terminate(
                new If(values.compare(Predicate.ULT, index, count), trip, after, 0.5, Branch.Source.ESTIMATED));
        block = trip;
        body.accept(index);
        block.jumpTo(header, values.binary(Op.ADD, index, 1));
        block = after;
    }

    /** Branches between two equally likely cases. The first must leave the function. */
    public void choose(Node condition, Runnable ifTrue, Runnable ifFalse) {
        prepareToBranch();
        Block whenFalse = graph.newBlockAfter(block);
        Block whenTrue = graph.newBlockAfter(block);
        block.terminate(new If(condition, whenTrue, whenFalse, 0.5, Branch.Source.ESTIMATED));
        block = whenTrue;
        ifTrue.run();
        block = whenFalse;
        ifFalse.run();
    }

    public void returnValues(Node... results) {
        block.terminate(new Return(results));
    }

    public void tailCall(Prototype prototype, Node target, Node... arguments) {
        block.terminate(new TailCall(prototype, Set.of(), target, arguments));
    }

    public void returnZeros() {
        returnValues(zeros(graph.prototype().results()));
    }

    Node[] zeros(List<Type> types) {
        Node[] zeros = new Node[types.size()];
        Arrays.setAll(zeros, i -> graph.zero(types.get(i)));
        return zeros;
    }

    /** Has the call that filled in a {@link ResumePoint} return. */
    void resume(Node point) {
        intrinsic(Op.RESUME, point);
        block.terminate(new Unreachable());
    }

    /** Calls a C function that does not return. */
    public void leaveThrough(Node target, Node... arguments) {
        call(Prototype.ofC(typesOf(arguments)), Set.of(Trait.NO_RETURN, Trait.COLD), target, arguments);
        block.terminate(new Unreachable());
    }
}
