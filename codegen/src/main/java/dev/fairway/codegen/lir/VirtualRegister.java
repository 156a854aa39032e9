package dev.fairway.codegen.lir;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import org.jspecify.annotations.Nullable;

/** A value with one definition. */
public final class VirtualRegister {
    /** The id of a leaf that is made directly where it is wanted, and so has no definition and is never live. */
    private static final int UNDEFINED = -1;

    private final int id;
    private final RegisterClass registerClass;
    private final @Nullable Leaf leaf;
    private int bytes;

    VirtualRegister(int id, Type type, @Nullable Leaf leaf) {
        this.id = id;
        this.registerClass = RegisterClass.of(type);
        // A bool is exactly 0 or 1 in any width, and other narrow values are computed in 32 bits.
        this.bytes = type == Type.BOOL ? Long.BYTES : Math.max(Integer.BYTES, type.bytes());
        this.leaf = leaf;
    }

    /** Returns a leaf as a value that needs no register: for an argument, a phi's input or a memory operand. */
    public static VirtualRegister immediate(Node leaf) {
        return new VirtualRegister(UNDEFINED, leaf.type(), new Leaf(leaf));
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

    /** Returns how many of its register's bytes must be kept when it is moved or spilled. */
    public int bytes() {
        return bytes;
    }

    /** Notes that the value is also read as a wider type, with the zeros that its definition leaves above it. */
    public void widen(Type type) {
        bytes = Math.max(bytes, type.bytes());
    }

    /** Returns how to make this value again, in place of spilling it; null if that cannot be done. */
    public @Nullable Leaf leaf() {
        return leaf;
    }

    @Override
    public String toString() {
        return leaf == null ? "v" + id + ":" + bytes : leaf.toString();
    }
}
