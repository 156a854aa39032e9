package dev.fairway.codegen.object;

import dev.fairway.ir.FairwayException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Code or data that is placed, and protected, as a whole. Runs of zeros take no memory here. */
public final class Section {
    /** The most bytes of code and data in one program, so that a 32-bit distance joins any two of them. */
    public static final long MAX_SIZE = Integer.MAX_VALUE - 0xFFFF;

    /** What a section holds. The order is the order in memory. */
    public enum Kind {
        CODE,
        /** Code that is expected never to run, kept apart so that the rest is dense. */
        COLD_CODE,
        CONSTANTS,
        /** Constants that hold addresses, and so are written once, when the program is loaded. */
        RELOCATED_CONSTANTS,
        VARIABLES,
        ZEROS,
        /** What each thread's variables start as. Only an object has this section, and the next. */
        THREAD_VARIABLES,
        THREAD_ZEROS;

        public boolean isThreadLocal() {
            return this == THREAD_VARIABLES || this == THREAD_ZEROS;
        }

        public boolean isCode() {
            return this == CODE || this == COLD_CODE;
        }
    }

    /** A reference to a place that has no name. The addend counts from the start of the target. */
    public record Reference(int offset, RelocationKind kind, Section target, long addend) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Piece(int offset, byte[] bytes) {}

    private final Kind kind;
    private final @Nullable String name;
    private final byte filler;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Relocation> relocations = new ArrayList<>();
    private final List<Reference> references = new ArrayList<>();
    private int size;
    private int alignment = 1;

    /** Makes an empty section, in which gaps left by alignment will hold the given byte. */
    public Section(Kind kind, byte filler) {
        this(kind, null, filler);
    }

    /** Makes a section that the program has asked for by name. */
    public Section(Kind kind, @Nullable String name, byte filler) {
        this.kind = kind;
        this.name = name;
        this.filler = filler;
    }

    /** Rounds up to a multiple of a power of two. */
    public static long alignUp(long offset, long alignment) {
        return (offset + alignment - 1) & -alignment;
    }

    /** Returns, to be thrown, the error for a program that outgrows {@link #MAX_SIZE}. */
    public static FairwayException tooLarge() {
        return new FairwayException("the program's code and data are larger than the limit of 2 GiB");
    }

    /** Appends bytes, and zeros after them up to a length. Returns their offset. */
    public int append(byte[] bytes, long length, int wantedAlignment) {
        long start = alignUp(size, wantedAlignment);
        if (length < 0 || length > MAX_SIZE - start) {
            throw tooLarge();
        }
        if (filler != 0 && start > size) {
            byte[] gap = new byte[(int) start - size];
            Arrays.fill(gap, filler);
            pieces.add(new Piece(size, gap));
        }
        pieces.add(new Piece((int) start, bytes));
        size = (int) (start + length);
        alignment = Math.max(alignment, wantedAlignment);
        return (int) start;
    }

    public void relocate(int offset, RelocationKind how, String symbol, long addend) {
        relocations.add(new Relocation(offset, how, symbol, addend));
    }

    public void refer(int offset, RelocationKind how, Section target, long addend) {
        references.add(new Reference(offset, how, target, addend));
    }

    public List<Reference> references() {
        return Collections.unmodifiableList(references);
    }

    /** Writes the content, not yet relocated, at a position of a buffer that holds zeros there. */
    public void copyTo(ByteBuffer buffer, int position) {
        for (Piece piece : pieces) {
            buffer.put(position + piece.offset(), piece.bytes());
        }
    }

    public Kind kind() {
        return kind;
    }

    /** Returns null for the usual section of its kind. */
    public @Nullable String name() {
        return name;
    }

    public int size() {
        return size;
    }

    public int alignment() {
        return alignment;
    }

    /** Tells whether nothing has been appended, not even something of no size. */
    public boolean isEmpty() {
        return pieces.isEmpty();
    }

    public List<Relocation> relocations() {
        return Collections.unmodifiableList(relocations);
    }
}
