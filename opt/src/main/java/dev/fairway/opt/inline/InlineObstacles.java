package dev.fairway.opt.inline;

import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;
import org.jspecify.annotations.Nullable;

/** What rules out inlining a call, whatever it would gain. */
public final class InlineObstacles {
    private InlineObstacles() {}

    /** Tells whether a body can take the place of a call, with no change to the caller's traits. */
    public static boolean areAbsent(Invocation call, FunctionDefinition callee, FunctionDefinition caller) {
        FunctionEffects effects = new FunctionEffects(callee);
        return ofCall(call, callee) == null
                && !effects.callsItself()
                && !callee.isReplaceable()
                && !needsOtherExtensions(callee, caller)
                && Trait.INHERITED.stream().allMatch(trait -> caller.has(trait) || !callee.has(trait))
                && effects.canBeInlinedInto(
                        call.node().block().graph().prototype().convention());
    }

    /** Returns what rules a call out without a look at the body; null if nothing does. */
    static @Nullable String ofCall(Invocation call, FunctionDefinition callee) {
        if (call.has(Trait.NO_INLINE) || callee.has(Trait.NO_INLINE)) {
            return "it is marked no_inline";
        }
        // Only a call can stop a trap, so a body that took the place of a catching one would let its traps escape.
        if (call.has(Trait.CATCHING)) {
            return "the call catches traps";
        }
        if (call.has(Trait.ALLOCATES)) {
            return "it is an allocation, whose usual case needs no call";
        }
        return call.prototype().equals(callee.prototype()) ? null : "the call's prototype is not the callee's";
    }

    /**
     * A body would lose the extensions that the caller lacks, and with others, its calls might pass vectors
     * differently.
     */
    static boolean needsOtherExtensions(FunctionDefinition callee, FunctionDefinition caller) {
        boolean differs = false;
        for (Trait extension : Trait.EXTENSIONS) {
            differs |= callee.has(extension) != caller.has(extension)
                    && (callee.has(extension) || callee.graph().hasVectors());
        }
        return differs;
    }
}
