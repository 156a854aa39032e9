package dev.fairway.ir.graph;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Calls the function at an address. It has no value of its own: a {@link CallResult} follows for each one used. */
public final class Call extends FixedNode {
    private final Prototype prototype;
    private final Set<Trait> traits;

    public Call(Prototype prototype, Set<Trait> traits, Node target, Node... arguments) {
        super(Op.CALL, null, targetThenArguments(target, arguments));
        this.prototype = prototype;
        this.traits = traits;
    }

    private static Node[] targetThenArguments(Node target, Node[] arguments) {
        Node[] all = new Node[arguments.length + 1];
        all[0] = target;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return all;
    }

    public Node target() {
        return input(0);
    }

    /** Returns the name of the function for a direct call, and null for an indirect one. */
    public @Nullable String callee() {
        return target() instanceof SymbolAddress address ? address.symbol() : null;
    }

    public int argumentCount() {
        return inputCount() - 1;
    }

    public Node argument(int index) {
        return input(index + 1);
    }

    public Prototype prototype() {
        return prototype;
    }

    public Set<Trait> traits() {
        return traits;
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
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
        return !has(Trait.PURE) && !has(Trait.READ_ONLY);
    }
}
