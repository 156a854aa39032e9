package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** Writes memory. */
public final class Store extends MemoryAccess {
    public Store(Node address, Node value) {
        this(address, value, AliasClass.ANY, Mode.PLAIN);
    }

    public Store(Node address, Node value, AliasClass region, Mode mode) {
        super(Op.STORE, null, region, mode);
        describeInputs(address, value);
    }

    private Store(Store model) {
        super(Op.STORE, null, model.region(), model.mode());
    }

    @Override
    Node twin() {
        return new Store(this);
    }

    public Node value() {
        return input(1);
    }

    @Override
    public Type accessType() {
        return value().type();
    }

    @Override
    public boolean mayWriteMemory() {
        return true;
    }
}
