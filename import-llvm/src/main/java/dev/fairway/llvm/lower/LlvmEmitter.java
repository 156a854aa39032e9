package dev.fairway.llvm.lower;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.llvm.outline.Outline;
import dev.fairway.llvm.syntax.Refusal;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.DataLayout;
import dev.fairway.llvm.type.LlvmType;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The place in a graph at which code is being added, and the place in the text that it comes from. */
public final class LlvmEmitter {
    static final Set<Trait> PURE = Set.of(Trait.PURE);

    static final long MAX_SLOT_BYTES = 1 << 30;
    private static final Prototype UNKNOWN = Prototype.ofC(List.of());

    private final Outline module;
    private final Folder folder;
    private final Vectors vectors;
    private Block block;
    private int position;
    private @Nullable NodeSourcePosition origin;

    public LlvmEmitter(Outline module, boolean folding) {
        Graph graph = new Graph(UNKNOWN);
        this.module = module;
        this.folder = folding ? Folder.folding(graph) : Folder.verbatim(graph);
        this.vectors = new Vectors(Folder.folding(graph));
        this.block = graph.start();
    }

    public Outline module() {
        return module;
    }

    public DataLayout layout() {
        return module.types().layout();
    }

    public Folder folder() {
        return folder;
    }

    /** These always fold, so that a lane of a constant is a constant. */
    Vectors vectors() {
        return vectors;
    }

    /** Returns one lane of a vector. A scalar stands for itself in every lane. */
    public LlvmValue lane(LlvmValue value, int index) {
        if (!value.type().isVector()) {
            return value;
        }
        int lanes = value.node().type().lanes();
        Node part = value.parts()[index / lanes];
        return new LlvmValue(
                value.type().lane(), lanes == 1 ? part : vectors.at(VectorOp.EXTRACT, index % lanes, part));
    }

    /** Makes a vector lane by lane. */
    public LlvmValue ofLanes(LlvmType vector, IntFunction<LlvmValue> lane) {
        Node[] lanes = new Node[(int) vector.count()];
        Arrays.setAll(lanes, index -> lane.apply(index).node());
        return new LlvmValue(vector, vector.hasVectorParts() ? pack(vector, lanes) : lanes);
    }

    /** Puts the lanes of a regular vector into its carriers. */
    Node[] pack(LlvmType vector, Node[] lanes) {
        int count = vector.carrier().lanes();
        Node[] parts = new Node[vector.carrierCount()];
        Arrays.setAll(
                parts,
                part -> vectors.build(
                        vector.carrier(),
                        IntStream.range(part * count, (part + 1) * count)
                                .mapToObj(i -> lanes[i < lanes.length ? i : 0])
                                .toArray(Node[]::new)));
        return parts;
    }

    public Graph graph() {
        return folder.graph();
    }

    public Block block() {
        return block;
    }

    public void moveTo(Block next) {
        block = next;
    }

    /** Returns the offset of the instruction that is being translated. */
    public int position() {
        return position;
    }

    public void setPosition(int offset) {
        position = offset;
    }

    /** Sets what new nodes have until debug information says more. */
    public void setOrigin(NodeSourcePosition function) {
        origin = function;
    }

    public SourceException error(String reason) {
        return module.lexer().error(position, reason);
    }

    public Refusal error(Unsupported.Reason reason) {
        return module.lexer().error(position, reason);
    }

    public <N extends FixedNode> N append(N node) {
        node.setOrigin(origin);
        return block.append(node);
    }

    public Constant i64(long value) {
        return folder.constant(Type.I64, value);
    }

    /** Returns an integer of any width, sign-extended from a long or cut from it. */
    public LlvmValue integer(LlvmType type, long value) {
        Node[] parts = new Node[type.partCount()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = part(type, i, i == 0 ? value : value >> (Long.SIZE - 1));
        }
        return new LlvmValue(type, parts);
    }

    public LlvmValue integer(LlvmType type, BigInteger value) {
        Node[] parts = new Node[type.partCount()];
        Arrays.setAll(parts, i -> part(type, i, value.shiftRight(i * Long.SIZE).longValue()));
        return new LlvmValue(type, parts);
    }

    private Node part(LlvmType type, int index, long bits) {
        int width = Math.min(Long.SIZE, type.bits() - index * Long.SIZE);
        return folder.constant(type.part(index), bits & (-1L >>> (Long.SIZE - width)));
    }

    /** Returns the value whose bits are all zero, which also stands for {@code undef} and {@code poison}. */
    public LlvmValue zero(LlvmType type) {
        if (type.staysInMemory()) {
            Node copy = slotFor(type);
            clear(copy, type);
            return new LlvmValue(type, copy);
        }
        Node[] parts = new Node[type.partCount()];
        Arrays.setAll(parts, i -> graph().zero(type.part(i)));
        return new LlvmValue(type, parts);
    }

    public void clear(Node address, LlvmType type) {
        append(new BulkMemory(Op.FILL, address, folder.constant(Type.I8, 0), i64(layout().sizeOf(type))));
    }

    public Node slotFor(LlvmType type) {
        return slot(layout().sizeOf(type), layout().alignmentOf(type));
    }

    public Node slot(long size, int alignment) {
        if (size < 0 || size > MAX_SLOT_BYTES) {
            throw error("an object on the stack may take at most 1 GiB");
        }
        return graph().newSlot((int) Math.max(1, size), alignment);
    }

    /** Calls a C function by name, and returns its results. */
    public Node[] call(String function, Set<Trait> traits, List<Type> results, Node... arguments) {
        List<Type> parameters = Arrays.stream(arguments).map(Node::type).toList();
        Prototype prototype = Prototype.ofC(parameters, results.toArray(Type[]::new));
        return resultsOf(append(new Call(prototype, traits, graph().symbol(function), arguments)));
    }

    /** Calls a {@linkplain Invocation#targetIntrinsic target intrinsic}, which ties the module to a processor. */
    public Node[] intrinsic(String name, boolean isPure, List<Type> results, Node... arguments) {
        module.requirePlatform();
        Set<Trait> traits = isPure ? EnumSet.of(Trait.PURE, Trait.NO_TAIL_CALLS) : EnumSet.of(Trait.NO_TAIL_CALLS);
        return call(Invocation.INTRINSIC_PREFIX + name, traits, results, arguments);
    }

    Node[] resultsOf(Call call) {
        Node[] results = new Node[call.prototype().results().size()];
        for (int i = 0; i < results.length; i++) {
            results[i] = append(new CallResult(call, i));
        }
        return results;
    }
}
