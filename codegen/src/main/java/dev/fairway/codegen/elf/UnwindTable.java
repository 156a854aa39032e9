package dev.fairway.codegen.elf;

import dev.fairway.codegen.object.LinkRules;
import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.object.ObjectSymbol;
import dev.fairway.codegen.object.Section;
import dev.fairway.codegen.object.UnwindRules;
import dev.fairway.codegen.object.UnwindState;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Writes {@code .eh_frame}: one common entry for the state at a call, and then an entry for each part of each function.
 * An entry is a program in DWARF's call frame instructions, which gives each {@link UnwindState} as its difference from
 * the one before in memory. So it holds for any order of blocks, and for any number of prologues and epilogues.
 */
final class UnwindTable {
    private static final int WORD = 8;

    private static final int ADVANCE_6_BITS = 0x40;
    private static final int ADVANCE_8_BITS = 0x02;
    private static final int ADVANCE_16_BITS = 0x03;
    private static final int ADVANCE_32_BITS = 0x04;
    private static final int OFFSET = 0x80;
    private static final int OFFSET_EXTENDED = 0x05;
    private static final int RESTORE = 0xC0;
    private static final int RESTORE_EXTENDED = 0x06;
    private static final int NEGATE_SIGNED_STATE = 0x2D;
    private static final int DEFINE_TOP = 0x0C;
    private static final int DEFINE_TOP_DISTANCE = 0x0E;
    /** The short instructions hold an operand below this. */
    private static final int SHORT_LIMIT = 0x40;

    /** Addresses are signed, of four bytes, and relative to their place. */
    private static final int RELATIVE_SIGNED_32 = 0x1B;
    /** Where a function's entry has the address of its code: after the length, and the distance to the common entry. */
    private static final int ADDRESS_FIELD = 8;

    private final LinkRules rules;
    private final Section table = new Section(Section.Kind.CONSTANTS, (byte) 0);
    private final ByteArrayOutputStream entry = new ByteArrayOutputStream();

    private UnwindTable(LinkRules rules) {
        this.rules = rules;
    }

    static Section of(ObjectCode code) {
        UnwindTable writer = new UnwindTable(code.rules());
        writer.addCommonEntry();
        code.placedParts().forEach(writer::addEntry);
        return writer.table;
    }

    private void addCommonEntry() {
        UnwindRules unwind = rules.unwindRules();
        putFixed(Integer.BYTES, 0);
        entry.writeBytes(new byte[] {1, 'z', 'R', 0}); // the version; then there is extra data, the form of addresses
        putNumber(1); // the unit of distances in code
        entry.write(-WORD & 0x7F); // the unit of depths, as a signed number
        putNumber(unwind.returnAddress());
        putNumber(1);
        entry.write(RELATIVE_SIGNED_32);
        defineTop(unwind.atEntry());
        if (unwind.pushedByCall() > 0) {
            save(new UnwindState.Saved(unwind.returnAddress(), unwind.pushedByCall()));
        }
        finishEntry();
    }

    private void addEntry(ObjectCode.PlacedPart part) {
        putFixed(Integer.BYTES, table.size() + Integer.BYTES);
        putFixed(Integer.BYTES, 0);
        putFixed(Integer.BYTES, part.instructionBytes());
        putNumber(0); // no extra data
        UnwindState.Change last = new UnwindState.Change(0, rules.unwindRules().atEntry());
        List<UnwindState.Change> changes = part.frameChanges();
        for (int i = 0; i < changes.size(); i++) {
            UnwindState.Change change = changes.get(i);
            int end = i + 1 < changes.size() ? changes.get(i + 1).offset() : part.instructionBytes();
            if (change.offset() < end && differ(change.state(), last.state())) {
                advance(change.offset() - last.offset());
                change(last.state(), change.state());
                last = change;
            }
        }
        ObjectSymbol place = part.symbol();
        table.refer(finishEntry() + ADDRESS_FIELD, rules.dataRelocation(true), place.section(), place.offset());
    }

    /** The saved registers of one state are the first few of the other's, so their count tells. */
    private static boolean differ(UnwindState one, UnwindState other) {
        return one.base() != other.base()
                || one.isSigned() != other.isSigned()
                || one.distance() != other.distance()
                || one.saved().size() != other.saved().size();
    }

    private void advance(int bytes) {
        if (bytes >= 1 << Short.SIZE) {
            entry.write(ADVANCE_32_BITS);
            putFixed(Integer.BYTES, bytes);
        } else if (bytes >= 1 << Byte.SIZE) {
            entry.write(ADVANCE_16_BITS);
            putFixed(Short.BYTES, bytes);
        } else if (bytes > 0) {
            putWithOperand(ADVANCE_6_BITS, ADVANCE_8_BITS, bytes, entry::write);
        }
    }

    private void change(UnwindState from, UnwindState to) {
        if (to.isSigned() != from.isSigned()) {
            entry.write(NEGATE_SIGNED_STATE);
        }
        if (to.base() != from.base()) {
            defineTop(to);
        } else if (to.distance() != from.distance()) {
            entry.write(DEFINE_TOP_DISTANCE);
            putNumber(to.distance());
        }
        for (int i = from.saved().size(); i < to.saved().size(); i++) {
            save(to.saved().get(i));
        }
        for (int i = to.saved().size(); i < from.saved().size(); i++) {
            putWithOperand(RESTORE, RESTORE_EXTENDED, from.saved().get(i).register(), this::putNumber);
        }
    }

    private void defineTop(UnwindState state) {
        entry.write(DEFINE_TOP);
        putNumber(state.base());
        putNumber(state.distance());
    }

    private void save(UnwindState.Saved saved) {
        putWithOperand(OFFSET, OFFSET_EXTENDED, saved.register(), this::putNumber);
        putNumber(saved.depth() / WORD);
    }

    private void putWithOperand(int shortForm, int longForm, int operand, IntConsumer putOperand) {
        if (operand < SHORT_LIMIT) {
            entry.write(shortForm | operand);
        } else {
            entry.write(longForm);
            putOperand.accept(operand);
        }
    }

    /** Writes an unsigned number, seven bits to a byte. */
    private void putNumber(int value) {
        int rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            entry.write(rest | 0x80);
        }
        entry.write(rest);
    }

    private void putFixed(int bytes, int value) {
        for (int i = 0; i < bytes; i++) {
            entry.write(value >> (Byte.SIZE * i));
        }
    }

    /** Appends the entry behind its length, pads it with zeros, which do nothing, and returns its offset. */
    private int finishEntry() {
        byte[] bytes = new byte[(int) Section.alignUp((long) Integer.BYTES + entry.size(), WORD)];
        ByteBuffer.wrap(bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(bytes.length - Integer.BYTES)
                .put(entry.toByteArray());
        entry.reset();
        return table.append(bytes, bytes.length, WORD);
    }
}
