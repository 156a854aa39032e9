package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** Reads memory. */
public final class Load extends MemoryAccess {
    public Load(Type type, Node address) {
        this(type, address, AliasClass.ANY, Mode.PLAIN);
    }

    public Load(Type type, Node address, AliasClass region, Mode mode) {
        super(Op.LOAD, type, region, mode, address);
    }

    private Load(Load model) {
        super(Op.LOAD, model.type(), model.region(), model.mode(), NO_NODES);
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
