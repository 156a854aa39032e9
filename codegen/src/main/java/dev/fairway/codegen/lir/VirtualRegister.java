package dev.fairway.codegen.lir;

import dev.fairway.ir.graph.Node;
import org.jspecify.annotations.Nullable;

/** A value with one definition. */
public final class VirtualRegister {
    /** The id of a leaf that is made directly where it is wanted, and so has no definition and is never live. */
    private static final int UNDEFINED = -1;

    private final int id;
    private final RegisterClass registerClass;
    private final @Nullable Leaf leaf;

    VirtualRegister(int id, RegisterClass registerClass, @Nullable Leaf leaf) {
        this.id = id;
        this.registerClass = registerClass;
        this.leaf = leaf;
    }

    /** Returns a leaf as a value that needs no register: for an argument, a phi's input or a memory operand. */
    public static VirtualRegister immediate(Node leaf) {
        return new VirtualRegister(UNDEFINED, RegisterClass.of(leaf.type()), new Leaf(leaf));
    }

    public boolean isImmediate() {
        return id == UNDEFINED;
    }

    public int id() {
        return id;
    }

    public RegisterClass registerClass() {
        return registerClass;
    }

    /** Returns how to make this value again, in place of spilling it; null if that cannot be done. */
    public @Nullable Leaf leaf() {
        return leaf;
    }

    @Override
    public String toString() {
        return leaf == null ? "v" + id : leaf.node().toString();
    }
}
