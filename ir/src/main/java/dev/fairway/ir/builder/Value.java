package dev.fairway.ir.builder;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.SymbolAddress;
import org.jspecify.annotations.Nullable;

/**
 * The result of an operation, which never changes. It can be used in its own function, wherever control must have
 * passed the block in which it was made; a {@link Variable} carries values further. Constants, parameters, addresses of
 * symbols and stack slots can be used anywhere in the function.
 */
public final class Value {
    final Node node;

    /** Where the operation was asked for, whatever folding has made of it. */
    final Label home;

    /** The mnemonic of that operation. */
    private final String origin;

    private @Nullable String name;

    Value(Node node, Label home, String origin) {
        this.node = node;
        this.home = home;
        this.origin = origin;
    }

    /** Returns the type. */
    public Type type() {
        return node.type();
    }

    /** Gives this value a name for the text form and for errors, and returns it. */
    public Value named(String newName) {
        home.body.requireOpen();
        name = newName;
        if (node.name() == null && !(node instanceof Constant) && !(node instanceof SymbolAddress)) {
            node.setName(name);
        }
        return this;
    }

    @Override
    public String toString() {
        return "the " + type() + " value " + (name == null ? "from " + origin : "'" + name + "'");
    }
}
