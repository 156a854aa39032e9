package dev.fairway.skiff.emit;

import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Attribute;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** A function of Skiff's own, written with the builder, so that it is profiled and inlined like a script's. */
public final class Routine {
    private final String symbol;
    private final Signature signature;
    private final List<Attribute> attributes;
    private final Consumer<Emitter> body;

    private Routine(String name, Signature signature, List<Attribute> attributes, Consumer<Emitter> body) {
        this.symbol = "skiff." + name;
        this.signature = signature;
        this.attributes = attributes;
        this.body = body;
    }

    /** Makes a routine that allocates, and so must hold on to the objects that it needs afterwards. */
    public static Routine collecting(String name, Signature signature, Consumer<Emitter> body) {
        return new Routine(name, signature, List.of(), body);
    }

    /** Makes such a routine that is too long and too rarely needed to be inlined. */
    public static Routine outOfLine(String name, Signature signature, Consumer<Emitter> body) {
        return new Routine(name, signature, List.of(Attribute.NO_INLINE), body);
    }

    public static Routine plain(String name, Signature signature, Consumer<Emitter> body) {
        return new Routine(name, signature, List.of(Attribute.NO_COLLECT), body);
    }

    public String symbol() {
        return symbol;
    }

    public Signature signature() {
        return signature;
    }

    List<Attribute> attributes() {
        return attributes;
    }

    boolean collects() {
        return !attributes.contains(Attribute.NO_COLLECT);
    }

    Consumer<Emitter> body() {
        return body;
    }

    /** Returns a signature with one {@link Dynamic} as its result. */
    public static Signature givingValue(Signature signature) {
        return signature.returns(I64, I64);
    }

    /** Returns the signature of a function that takes some values. */
    public static Signature values(int count) {
        return Signature.of(Collections.nCopies(2 * count, I64).toArray(Type[]::new));
    }
}
