package dev.fairway.ir.analysis;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import org.jspecify.annotations.Nullable;

/** An affine value of an induction variable, as a function of the iteration: an add recurrence, in LLVM's terms. */
public record Recurrence(AffineValue value, InductionVariable variable) {
    /** Keeps the product of a stride and a count of iterations far from wrapping around. */
    private static final long MAX_STRIDE = 1 << 20;

    /** Returns null if a value is invariant, or is no such function. */
    public static @Nullable Recurrence of(Node node, LoopInvariants invariants) {
        AffineValue value = AffineValue.of(node, invariants);
        InductionVariable variable = value == null ? null : InductionVariable.of(value.phi(), invariants);
        return value == null || variable == null ? null : new Recurrence(value, variable);
    }

    /** Takes an i64 that counts from zero. */
    public Node at(Node iteration, Folder fold) {
        return value.at(variable.after(iteration, fold), fold);
    }

    public Node first(Folder fold) {
        return value.at(variable.start(), fold);
    }

    public Node stride(Folder fold) {
        return value.stride(variable.step(), fold);
    }

    /** Returns zero unless the stride is a small constant, and so is that of whatever is extended on the way. */
    public long constantStride(Folder fold) {
        Recurrence narrow = narrow();
        boolean isLinear = narrow == null || narrow.constantStride(fold) != 0;
        return isLinear
                        && stride(fold) instanceof Constant stride
                        && stride.value() >= -MAX_STRIDE
                        && stride.value() <= MAX_STRIDE
                ? stride.value()
                : 0;
    }

    /** Returns the operand of the {@linkplain AffineValue#extended last extension}; null if there is none. */
    public @Nullable Recurrence narrow() {
        AffineValue extension = value.extended();
        return extension == null ? null : new Recurrence(requireNonNull(extension.source()), variable);
    }
}
