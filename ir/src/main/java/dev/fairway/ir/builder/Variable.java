package dev.fairway.ir.builder;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.SsaVariable;
import org.jspecify.annotations.Nullable;

/** A local that can be set many times. It costs no memory: each read becomes the value that was last set. */
public final class Variable {
    private final FunctionBody body;
    private final Type type;
    private final int number;
    private @Nullable String name;
    private boolean everSet;
    final SsaVariable ssa;

    /** Where the front end first read it. */
    private @Nullable SourcePosition position;

    Variable(FunctionBody body, Type type, int number) {
        this.body = body;
        this.type = type;
        this.number = number;
        this.ssa = new SsaVariable(body.graph, type);
    }

    /** Returns the type of its values. */
    public Type type() {
        return type;
    }

    /** Returns the present value. Every path to the current block must have set one. */
    public Value get() {
        Label here = body.here();
        position = position == null ? body.position() : position;
        if (!everSet && here.isKnownReachable()) {
            throw readBeforeSet();
        }
        Node node = ssa.get(here.block);
        if (node instanceof Phi && node.name() == null) {
            node.setName(name);
        }
        return new Value(node, here, "a variable");
    }

    /** Sets the value from here on. */
    public void set(Value value) {
        Node node = body.use(value);
        if (value.type() != type) {
            throw body.misuse(this + " cannot be set to " + value);
        }
        ssa.set(body.here().block, node);
        everSet = true;
    }

    /** Gives this variable a name for the text form and for errors, and returns it. */
    public Variable named(String newName) {
        body.requireOpen();
        name = newName;
        return this;
    }

    FairwayException readBeforeSet() {
        return body.misuse(this + " is read on a path on which it has not been set", position);
    }

    @Override
    public String toString() {
        return "the " + type + " variable " + (name == null ? "number " + number : "'" + name + "'");
    }
}
