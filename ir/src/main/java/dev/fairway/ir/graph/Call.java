package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Calls the function at an address. It has no value of its own: a {@link CallResult} follows for each one used. */
public final class Call extends FixedNode implements Invocation {
    private final Prototype prototype;
    private Set<Trait> traits;
    private final boolean mayWriteMemory;

    public Call(Prototype prototype, Set<Trait> traits, Node target, Node... arguments) {
        super(Op.CALL, null, targetThenArguments(target, arguments));
        this.prototype = prototype;
        this.traits = traits;
        this.mayWriteMemory = !traits.contains(Trait.PURE) && !traits.contains(Trait.READ_ONLY);
    }

    private Call(Call model) {
        super(Op.CALL, null, NO_NODES);
        prototype = model.prototype;
        traits = model.traits;
        mayWriteMemory = model.mayWriteMemory;
    }

    @Override
    Node twin() {
        return new Call(this);
    }

    static Node[] targetThenArguments(Node target, Node[] arguments) {
        Node[] all = new Node[arguments.length + 1];
        all[0] = target;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return all;
    }

    @Override
    public FixedNode node() {
        return this;
    }

    @Override
    public Prototype prototype() {
        return prototype;
    }

    @Override
    public Set<Trait> traits() {
        return traits;
    }

    /** Gives the call, which does not catch, the trait {@link Trait#REPORTS_EXIT}, and returns the new result. */
    public CallResult reportExit() {
        traits = EnumSet.of(Trait.REPORTS_EXIT, traits.toArray(new Trait[0]));
        return insertAfter(new CallResult(this, prototype.results().size()));
    }

    /** Takes that trait away, and has its result be false. */
    public void reportNoExit() {
        CallResult report = result(prototype.results().size());
        if (report != null) {
            block().graph().replace(report, block().graph().bool(false));
        }
        traits = EnumSet.copyOf(traits);
        traits.remove(Trait.REPORTS_EXIT);
    }

    /** Returns how many results there are: the callee's, and then each {@link CatchResult} or the report of an exit. */
    public int resultCount() {
        return prototype.results().size()
                + (has(Trait.CATCHING) ? CatchResult.values().length : has(Trait.REPORTS_EXIT) ? 1 : 0);
    }

    public Type resultType(int index) {
        int own = prototype.results().size();
        if (index < own) {
            return prototype.results().get(index);
        }
        return has(Trait.CATCHING) ? CatchResult.values()[index - own].type() : Type.BOOL;
    }

    /** Returns the first node after the call and its results. */
    public FixedNode continuation() {
        FixedNode node = next();
        while (node instanceof CallResult) {
            node = node.next();
        }
        return requireNonNull(node);
    }

    /** Returns the node for one of the results; null if there is none, because nothing uses that result. */
    public @Nullable CallResult result(int index) {
        for (FixedNode node = next(); node instanceof CallResult result; node = node.next()) {
            if (result.index() == index) {
                return result;
            }
        }
        return null;
    }

    @Override
    public boolean hasEffect() {
        return mayWriteMemory();
    }

    @Override
    public boolean mayWriteMemory() {
        return mayWriteMemory;
    }
}
