package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** Reads memory. */
public final class Load extends MemoryAccess {
    private boolean isStable;

    public Load(Type type, Node address) {
        this(type, address, AliasClass.ANY, Mode.PLAIN);
    }

    public Load(Type type, Node address, AliasClass region, Mode mode) {
        super(Op.LOAD, type, region, mode);
        describeInput(address);
    }

    private Load(Load model) {
        super(Op.LOAD, model.type(), model.region(), model.mode());
        isStable = model.isStable;
    }

    /** Promises that once these bytes are not all zero, they never change. Returns this load. */
    public Load markStable() {
        isStable = true;
        return this;
    }

    public boolean isStable() {
        return isStable;
    }

    @Override
    Node twin() {
        return new Load(this);
    }

    @Override
    public Type accessType() {
        return type();
    }

    @Override
    public boolean hasEffect() {
        return !isPlain();
    }

    @Override
    public boolean mayWriteMemory() {
        return mode() == Mode.ATOMIC;
    }
}
