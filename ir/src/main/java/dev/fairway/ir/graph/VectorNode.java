package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A pure operation on vectors. Its operands and its result have the types that {@link VectorTypes} gives. */
public final class VectorNode extends FloatingNode {
    public static final int[] NO_INDICES = {};

    private final VectorOp kind;
    private final @Nullable Enum<?> detail;
    private final int[] indices;

    /**
     * Describes an operation.
     *
     * @param detail the predicate of a comparison, the operation of a reduction, or a target's instruction
     * @param indices lanes or halves; for an instruction, whatever it needs. The array must not change.
     */
    public VectorNode(VectorOp kind, Type type, @Nullable Enum<?> detail, int[] indices, Node... inputs) {
        super(Op.VECTOR, type, false, inputs);
        this.kind = kind;
        this.detail = detail;
        this.indices = indices;
    }

    /** Describes an operation whose operands tell its type. If they are wrong, {@link TypeRules} says so. */
    public static VectorNode of(VectorOp kind, @Nullable Enum<?> detail, int[] indices, Node... inputs) {
        Type type = VectorTypes.resultOf(kind, detail, inputs);
        return new VectorNode(kind, type == null ? Type.I8X16 : type, detail, indices, inputs);
    }

    /** Tells whether a node is a vector operation of a kind. */
    public static boolean is(Node node, VectorOp kind) {
        return node instanceof VectorNode vector && vector.kind == kind;
    }

    public VectorOp kind() {
        return kind;
    }

    public @Nullable Enum<?> detail() {
        return detail;
    }

    public Predicate predicate() {
        return (Predicate) requireNonNull(detail);
    }

    /** Returns the operation by which a reduction combines lanes. */
    public VectorOp combination() {
        return (VectorOp) requireNonNull(detail);
    }

    /** Returns an array that is only to be read. */
    public int[] indices() {
        return indices;
    }

    /** Returns the one lane or half that the operation names. */
    public int index() {
        return indices[0];
    }

    @Override
    int attributeHash() {
        return (kind.ordinal() * 31 + (detail == null ? 0 : detail.ordinal())) * 31 + Arrays.hashCode(indices);
    }

    @Override
    boolean hasAttributesOf(FloatingNode other) {
        return other instanceof VectorNode that
                && kind == that.kind
                && detail == that.detail
                && Arrays.equals(indices, that.indices);
    }
}
