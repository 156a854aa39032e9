package dev.fairway.ir.graph;

import dev.fairway.ir.Convention;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What calls and tail calls have in common. The inputs are the target and then the arguments. */
public sealed interface Invocation permits Call, TailCall {
    /**
     * Starts the names of target intrinsics: imports that stand for a few instructions, which take the call's place.
     */
    String INTRINSIC_PREFIX = "fairway.cpu.";

    /** Returns this very object. */
    FixedNode node();

    Prototype prototype();

    Set<Trait> traits();

    default boolean has(Trait trait) {
        return traits().contains(trait);
    }

    default Node target() {
        return node().input(0);
    }

    /** Returns the name of the function for a direct call, and null for an indirect one. */
    default @Nullable String callee() {
        return target() instanceof SymbolAddress address ? address.symbol() : null;
    }

    /**
     * Returns the rest of the callee's name if that is a {@linkplain #INTRINSIC_PREFIX target intrinsic}; else null.
     */
    default @Nullable String targetIntrinsic() {
        String callee = callee();
        return callee != null && callee.startsWith(INTRINSIC_PREFIX)
                ? callee.substring(INTRINSIC_PREFIX.length())
                : null;
    }

    default int argumentCount() {
        return node().inputCount() - 1;
    }

    default Node argument(int index) {
        return node().input(index + 1);
    }

    default Node[] arguments() {
        Node[] arguments = new Node[argumentCount()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = argument(i);
        }
        return arguments;
    }

    /** Tells whether the roots of the active frames may be read or updated before the callee returns. */
    default boolean mayCollect() {
        return !has(Trait.NO_COLLECT) && !has(Trait.PURE) && !has(Trait.READ_ONLY);
    }

    /**
     * Tells whether this is a call of managed code from C. It returns zeros if the callee traps, even one that never
     * returns, and also if an error is pending already.
     */
    default boolean entersManagedCode() {
        return prototype().convention() == Convention.MANAGED
                && node().block().graph().prototype().convention() == Convention.C;
    }

    /** Tells whether the results may depend on more than the arguments' values. A pending error counts as memory. */
    default boolean mayReadMemory() {
        return !has(Trait.PURE) || entersManagedCode() || prototype().passes(Passing.Kind.BY_VALUE);
    }
}
