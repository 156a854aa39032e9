package dev.fairway.ir.builder;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The part of {@link FunctionBuilder} that speculates: guards, assumptions, value profiles and allocations. */
abstract sealed class SpeculationOperations extends CheckOperations permits FunctionBuilder {
    private static final double FAILURE = 1e-6;
    private static final int MAX_CASES = 4;

    private @Nullable GuardExits exits;

    SpeculationOperations(FunctionBody body) {
        super(body);
    }

    /**
     * Names the function that finishes a call of this one once a guard has failed. It takes a ptr and returns nothing,
     * and is usually a {@code Deoptimizer} of the JIT. This must come before the first guard, and only once.
     */
    public void exitTo(Callee handler) {
        Signature signature = body.given(handler, "a handler").signature();
        if (exits != null) {
            throw body.misuse("the function has a handler for its exits already");
        }
        if (!signature.parameters().equals(List.of(Type.PTR))
                || !signature.results().isEmpty()) {
            throw body.misuse("the handler of exits must take a ptr and return nothing, unlike " + signature);
        }
        exits = new GuardExits((FunctionBuilder) this, handler);
    }

    /**
     * Goes on if a bool is true, and otherwise hands a state to the {@linkplain #exitTo handler}, whose results become
     * those of this function. The optimiser may have a guard fail because a later one would, so to leave must always be
     * right.
     */
    public void guard(Value condition, FrameState state) {
        leaveUnless(body.require(condition, Type.BOOL, "guard"), state);
    }

    /** Ends the current block by handing a state to the {@linkplain #exitTo handler}. */
    public void deoptimize(FrameState state) {
        body.jump(exitWith(state));
    }

    /**
     * Like {@link #invoke(Callee, Value...)}. But if the callee is inlined and leaves through an exit, this function
     * leaves too once the callee's handler has returned, with a state that is made of the results. That keeps what the
     * callee's guards have shown true for the code after the call.
     */
    public List<Value> invoke(Callee callee, List<Value> arguments, Function<List<Value>, FrameState> after) {
        body.given(callee, "a callee");
        body.given(after, "a state");
        List<Value> results =
                invoke(callee, body.given(arguments, "a list of arguments").toArray(Value[]::new));
        FixedNode last = body.here().block.last();
        Call call = last instanceof CallResult result ? result.call() : (Call) last;
        Value hasLeft = new Value(call.reportExit(), body.here(), "call");
        leaveUnless(not(hasLeft), after.apply(results));
        return results;
    }

    private void leaveUnless(Value condition, FrameState state) {
        Label exit = exitWith(state);
        Label passed = body.newLabel("guarded", true);
        If guard = new If(body.use(condition), passed.block, exit.block, 1 - FAILURE, Branch.Source.HINTED);
        guard.markGuard(guard.falseEdge());
        body.end(guard);
        body.enter(passed);
    }

    private Label exitWith(FrameState state) {
        if (exits == null) {
            throw body.misuse("an exit needs a handler; name one with exitTo first");
        }
        return exits.to(body.given(state, "a state"));
    }

    /**
     * Returns a bool that is true until Java has invalidated an {@linkplain ProgramBuilder#assumption assumption}. In
     * the JIT, a guard or a branch on it tests nothing until then.
     */
    public Value holds(Symbol assumption) {
        return body.fixed(new Intrinsic(Op.HOLDS, body.use(address(assumption))));
    }

    /**
     * Returns an integer or a ptr as it is, and has profiles note its values. If hot code has seen no more than some
     * count of them, 1 to 4, it gets an inline cache: a test for each, behind which the result is a constant.
     */
    public Value profiled(Value value, int cases) {
        if (cases < 1 || cases > MAX_CASES) {
            throw body.misuse("an inline cache has 1 to " + MAX_CASES + " cases, not " + cases);
        }
        return body.fixed(new Intrinsic(Op.PROFILE, body.use(value), body.use(i32(cases))));
    }

    /**
     * Reads aligned memory in a region, with the promise that once it is not zero, it never changes. Hot code takes
     * what it finds in a global of up to 64 KiB as a constant.
     */
    public Value loadStable(Type type, Value address, AliasRegion region) {
        Value value = load(type, address, region);
        ((Load) value.node).markStable();
        return value;
    }

    /**
     * Returns a ptr to an i64 count of new bytes, in a managed function. The optimiser may keep their contents in
     * registers, and allocate them later or never. So each {@linkplain #references reference} among them must be
     * declared.
     *
     * @param allocator takes the size, a bool that tells whether it may collect, and the buffer; and returns a ptr.
     * When it
     *     may not collect, it must find room elsewhere. A size of zero only gives it the chance to collect.
     * @param buffer a ptr to two words, which only the allocator and its collector access, and in no region: the top of
     * the
     *     memory in use, and a limit. As long as the top does not pass that, the code just adds the size to it.
     */
    public Value allocate(Callee allocator, Value buffer, Value size) {
        Signature signature = body.given(allocator, "an allocator").signature();
        Node[] arguments = body.use(new Value[] {size, bool(true), buffer});
        Call call = new Call(Prototype.of(signature), Set.of(Trait.ALLOCATES), body.use(address(allocator)), arguments);
        body.append(call);
        return body.fixed(new CallResult(call, 0));
    }

    /**
     * Declares that an i64 count of words of an object that has just been {@linkplain #allocate allocated} may be
     * references, as those of {@linkplain FunctionBuilder#root(Value, Value, long) roots} with this i64 tag are.
     */
    public void references(Value address, Value count, Value tag, long firstReferenceTag) {
        body.append(new Intrinsic(Op.REFERENCES, body.use(new Value[] {address, count, i64(firstReferenceTag), tag})));
    }

    /** Like {@link #references}, for a row of pairs: each word is followed by its own tag. */
    public void taggedReferences(Value address, Value count, long firstReferenceTag) {
        body.append(new Intrinsic(Op.REFERENCES, body.use(new Value[] {address, count, i64(firstReferenceTag)})));
    }

    final void finishExits() {
        if (exits != null) {
            exits.finish();
        }
    }
}
