package dev.fairway.llvm.syntax;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gives each distinct spelling a dense id, straight from the bytes, so that reading a name makes no string. The
 * keywords come first: a keyword's id is its ordinal.
 */
final class NameTable {
    private static final Keyword[] KEYWORDS = Keyword.values();
    private static final int INITIAL_CAPACITY = 512;
    private static final NameTable OF_KEYWORDS = new NameTable();

    /** Up to this length, the hash of a word tells it from all others, so no spelling need be compared. */
    private static final int MAX_SHORT_WORD = 8;

    /** Above every byte of a word, and odd, so that each byte of a long one counts. */
    private static final int RADIX = 131;

    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    /** Open addressing; zero is an empty slot. The hashes of all but short words are made negative. */
    private long[] hashes;

    private int[] ids;

    /** How far to shift a scattered hash to get its home. */
    private int shift;

    private byte[][] spellings;
    private @Nullable String[] texts = new String[INITIAL_CAPACITY];
    private int count;

    private NameTable() {
        hashes = new long[2 * INITIAL_CAPACITY];
        ids = new int[hashes.length];
        shift = Long.numberOfLeadingZeros(hashes.length - 1);
        spellings = new byte[INITIAL_CAPACITY][];
        for (Keyword keyword : KEYWORDS) {
            intern(keyword.toString().getBytes(StandardCharsets.UTF_8));
        }
    }

    private NameTable(NameTable model) {
        hashes = model.hashes.clone();
        ids = model.ids.clone();
        shift = model.shift;
        spellings = model.spellings.clone();
        count = model.count;
    }

    static NameTable withKeywords() {
        return new NameTable(OF_KEYWORDS);
    }

    /** Extends the hash of a spelling, which starts at zero, by one byte. */
    static long hash(long soFar, byte next) {
        return soFar * RADIX + next;
    }

    /** Takes any bytes, as a quoted name may have. */
    int intern(byte[] spelling) {
        long hash = 0;
        boolean isWord = spelling.length > 0;
        for (byte each : spelling) {
            hash = hash(hash, each);
            isWord &= each > 0;
        }
        return isWord
                ? internWord(spelling, 0, spelling.length, hash)
                : intern(spelling, 0, spelling.length, hash | Long.MIN_VALUE);
    }

    /** Takes some bytes from 1 to 127, and their hash. */
    int internWord(byte[] bytes, int from, int to, long hash) {
        return intern(bytes, from, to, to - from <= MAX_SHORT_WORD ? hash : hash | Long.MIN_VALUE);
    }

    private int intern(byte[] bytes, int from, int to, long hash) {
        long[] table = hashes;
        int slot = home(hash);
        for (; table[slot] != 0; slot = (slot + 1) & (table.length - 1)) {
            if (table[slot] == hash && (hash > 0 || isSpelled(spellings[ids[slot]], bytes, from, to))) {
                return ids[slot];
            }
        }
        spellings[count] = Arrays.copyOfRange(bytes, from, to);
        table[slot] = hash;
        ids[slot] = count++;
        if (count == spellings.length) {
            grow();
        }
        return count - 1;
    }

    /** Names are short, so a plain loop beats {@link Arrays#equals}. */
    private static boolean isSpelled(byte[] spelling, byte[] bytes, int from, int to) {
        if (spelling.length != to - from) {
            return false;
        }
        for (int i = 0; i < spelling.length; i++) {
            if (spelling[i] != bytes[from + i]) {
                return false;
            }
        }
        return true;
    }

    private int home(long hash) {
        return (int) ((hash * SCATTER) >>> shift);
    }

    private void grow() {
        spellings = Arrays.copyOf(spellings, 2 * count);
        texts = Arrays.copyOf(texts, 2 * count);
        long[] oldHashes = hashes;
        int[] oldIds = ids;
        hashes = new long[4 * count];
        ids = new int[hashes.length];
        shift--;
        for (int i = 0; i < oldHashes.length; i++) {
            if (oldHashes[i] != 0) {
                int slot = home(oldHashes[i]);
                while (hashes[slot] != 0) {
                    slot = (slot + 1) & (hashes.length - 1);
                }
                hashes[slot] = oldHashes[i];
                ids[slot] = oldIds[i];
            }
        }
    }

    static Keyword keyword(int id) {
        return id > Keyword.OTHER_WORD.ordinal() && id < KEYWORDS.length ? KEYWORDS[id] : Keyword.OTHER_WORD;
    }

    String text(int id) {
        String text = texts[id];
        if (text == null) {
            text = new String(spellings[id], StandardCharsets.UTF_8);
            texts[id] = text;
        }
        return text;
    }
}
