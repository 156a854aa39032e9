package dev.fairway.ir.graph;

import org.jspecify.annotations.Nullable;

/**
 * The operands of {@link Op#REFERENCES}: a row of words in a new object, which a collector treats as it would
 * {@linkplain RootSlot roots}.
 *
 * @param tag the tag of them all; null if each word is followed by its own
 */
public record ReferenceFields(
        Node address,
        long count,
        long firstReferenceTag,
        @Nullable Node tag) {
    /** Returns null unless the count and the first tag are constants. */
    public static @Nullable ReferenceFields of(Node node) {
        return node.input(1) instanceof Constant count && node.input(2) instanceof Constant first
                ? new ReferenceFields(
                        node.input(0), count.value(), first.value(), node.inputCount() > 3 ? node.input(3) : null)
                : null;
    }

    /** Returns the distance from one word to the next. */
    public int stride() {
        return tag == null ? 2 * Long.BYTES : Long.BYTES;
    }
}
