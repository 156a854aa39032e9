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

    /** Open addressing. A slot is zero, or has a hash in its high half and an id plus one in its low half. */
    private long[] slots;

    private byte[][] spellings;
    private @Nullable String[] texts = new String[INITIAL_CAPACITY];
    private int count;

    private NameTable() {
        slots = new long[2 * INITIAL_CAPACITY];
        spellings = new byte[INITIAL_CAPACITY][];
        for (Keyword keyword : KEYWORDS) {
            intern(keyword.toString().getBytes(StandardCharsets.UTF_8));
        }
    }

    private NameTable(NameTable model) {
        slots = model.slots.clone();
        spellings = model.spellings.clone();
        count = model.count;
    }

    static NameTable withKeywords() {
        return new NameTable(OF_KEYWORDS);
    }

    /** Extends the hash of a spelling, which starts at zero, by one byte. */
    static int hash(int soFar, byte next) {
        return (soFar + next) * 0x2F0B4C47;
    }

    int intern(byte[] spelling) {
        int hash = 0;
        for (byte each : spelling) {
            hash = hash(hash, each);
        }
        return intern(spelling, 0, spelling.length, hash);
    }

    int intern(byte[] bytes, int from, int to, int hash) {
        int slot = home(hash);
        for (long entry = slots[slot]; entry != 0; entry = slots[slot]) {
            int id = (int) entry - 1;
            if (hashIn(entry) == hash && isSpelled(spellings[id], bytes, from, to)) {
                return id;
            }
            slot = (slot + 1) & (slots.length - 1);
        }
        spellings[count] = Arrays.copyOfRange(bytes, from, to);
        count++;
        slots[slot] = (long) hash << Integer.SIZE | count;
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

    private static int hashIn(long entry) {
        return (int) (entry >>> Integer.SIZE);
    }

    private int home(int hash) {
        return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private void grow() {
        spellings = Arrays.copyOf(spellings, 2 * count);
        texts = Arrays.copyOf(texts, 2 * count);
        long[] old = slots;
        slots = new long[4 * count];
        for (long entry : old) {
            if (entry != 0) {
                int slot = home(hashIn(entry));
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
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
