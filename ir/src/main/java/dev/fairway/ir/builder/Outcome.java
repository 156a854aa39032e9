package dev.fairway.ir.builder;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.CatchResult;
import dev.fairway.ir.graph.Predicate;
import java.util.List;

/** How a {@linkplain FunctionBuilder#tryCall catching call} ended. Its values can be used wherever the call's could. */
public final class Outcome {
    private final FunctionBody body;
    private final List<Value> results;
    private final List<Value> trap;

    Outcome(FunctionBody body, List<Value> all) {
        this.body = body;
        int own = all.size() - CatchResult.values().length;
        results = all.subList(0, own);
        trap = all.subList(own, all.size());
    }

    /** Returns the callee's results, which are zeros if it trapped. */
    public List<Value> results() {
        return results;
    }

    /** Returns a bool that tells whether the callee trapped. */
    public Value trapped() {
        return body.compare(Predicate.NE, error(), body.constant(Type.PTR, 0));
    }

    /** Returns the ordinal of the {@link dev.fairway.ir.TrapReason} as an i32; zero if there was no trap. */
    public Value reason() {
        return trap.get(CatchResult.REASON.ordinal());
    }

    /** Returns the code of an explicit trap as an i32; otherwise zero. */
    public Value code() {
        return trap.get(CatchResult.CODE.ordinal());
    }

    /**
     * Returns the i64 that an explicit trap was given, or the index that was out of bounds. For a host function's
     * exception, it is a number that serves only to raise that again or to look it up. Otherwise it is zero.
     */
    public Value value() {
        return trap.get(CatchResult.VALUE.ordinal());
    }

    /** Returns a ptr that stands for the trap, for {@link FunctionBuilder#rethrow}; null if there was none. */
    public Value error() {
        return trap.get(CatchResult.ERROR.ordinal());
    }
}
