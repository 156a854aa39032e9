package dev.fairway.ir;

import java.util.Optional;

/**
 * Functions and data, ready to compile. A program is immutable: any thread may compile it, any number of times.
 * It holds only Java's memory, and needs no closing.
 *
 * <p>Programs come from the builder, the text form or an importer. Do not implement this interface: it may gain
 * methods, and Fairway refuses any other implementation with an {@link IllegalArgumentException}.
 */
public interface Program {
    /** Returns the signature of the function that this program defines under the given name, if there is one. */
    Optional<Signature> signature(String function);
}
