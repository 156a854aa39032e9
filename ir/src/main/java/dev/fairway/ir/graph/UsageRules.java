package dev.fairway.ir.graph;

import dev.fairway.ir.Convention;
import dev.fairway.ir.TrapReason;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where roots, tail calls, catching calls and traits may stand, beyond what their types say. */
public final class UsageRules {
    private UsageRules() {}

    /** Returns what is wrong with the traits of a function, for a user to read; null if nothing is. */
    public static @Nullable String problem(Set<Trait> traits, Prototype function) {
        if (traits.contains(Trait.CATCHING)) {
            return "only a call can be catching";
        }
        if (traits.contains(Trait.REPORTS_EXIT) || traits.contains(Trait.ALLOCATES)) {
            return "only a call can have the traits reports_exit and allocates";
        }
        return traits.contains(Trait.REDEFINABLE) && !isManaged(function)
                ? "only a managed function can be redefinable"
                : null;
    }

    static @Nullable String problem(Node node, Prototype function) {
        for (int i = 0; i < node.inputCount(); i++) {
            boolean wantsRoot = i == 0 && node instanceof RootAccess;
            if (wantsRoot != node.input(i) instanceof RootSlot) {
                return wantsRoot
                        ? node.op().mnemonic() + " needs a root, not " + node.input(i)
                        : node.input(i) + " is no value; read it with root_get";
            }
        }
        if (!isManaged(function)
                && (node instanceof RootAccess || node instanceof Rethrow || node.is(Op.ACTIVE_ROOTS))) {
            return node.op().mnemonic() + " needs a managed function";
        }
        if (node instanceof Trap trap && trap.reason() == TrapReason.HOST_EXCEPTION) {
            return "only a host function can trap with host_exception";
        }
        if (node instanceof Invocation call && (call.has(Trait.REPORTS_EXIT) || call.has(Trait.ALLOCATES))) {
            return speculationProblem(call, function);
        }
        if (node instanceof TailCall call) {
            return tailProblem(call, function);
        }
        return node instanceof Call call && call.has(Trait.CATCHING) ? catchProblem(call, function) : null;
    }

    private static @Nullable String speculationProblem(Invocation call, Prototype function) {
        if (call instanceof TailCall || call.has(Trait.CATCHING)) {
            return "a call that allocates or reports an exit can be no tail call, and cannot catch";
        }
        boolean fits = isManaged(function)
                && call.node().mayWriteMemory()
                && call.prototype().withConvention(Convention.MANAGED).equals(Prototype.of(Allocation.SIGNATURE));
        return call.has(Trait.ALLOCATES) && !fits
                ? "an allocation needs a managed function, and an allocator " + Allocation.SIGNATURE
                        + " that is neither pure nor read_only"
                : null;
    }

    private static @Nullable String tailProblem(TailCall call, Prototype function) {
        Prototype callee = call.prototype();
        if (callee.convention() != function.convention()) {
            return "a tail call cannot go between managed code and C";
        }
        if (!callee.results().equals(function.results())) {
            return "a tail call needs the results of " + function.signature() + ", not of " + callee.signature();
        }
        if (!callee.isPlain() || !function.isPlain()) {
            return "a tail call needs plain parameters and no variable arguments, in both functions";
        }
        return call.has(Trait.CATCHING) || call.has(Trait.RETURNS_TWICE)
                ? "a tail call can neither catch nor return twice"
                : null;
    }

    private static @Nullable String catchProblem(Call call, Prototype function) {
        if (!isManaged(function)) {
            return "a catching call needs a managed function";
        }
        return !call.mayWriteMemory() || call.has(Trait.NO_RETURN) || call.has(Trait.RETURNS_TWICE)
                ? "a catching call cannot be pure, read_only, no_return or returns_twice"
                : null;
    }

    private static boolean isManaged(Prototype prototype) {
        return prototype.convention() == Convention.MANAGED;
    }
}
