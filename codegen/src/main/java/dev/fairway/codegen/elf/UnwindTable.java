package dev.fairway.codegen.elf;

import dev.fairway.codegen.object.LinkRules;
import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.object.Section;
import dev.fairway.codegen.object.UnwindRules;
import dev.fairway.codegen.object.UnwindState;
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

    private final LinkRules rules;
    private final DwarfBuffer out;

    private UnwindTable(LinkRules rules) {
        this.rules = rules;
        out = new DwarfBuffer(rules);
    }

    static Section of(ObjectCode code) {
        UnwindTable writer = new UnwindTable(code.rules());
        writer.addCommonEntry();
        code.placedParts().forEach(writer::addEntry);
        return writer.out.finish(Integer.BYTES);
    }

    private void addCommonEntry() {
        UnwindRules unwind = rules.unwindRules();
        int start = out.beginLength();
        out.putFixed(Integer.BYTES, 0);
        out.put(1, 'z', 'R', 0); // the version; then there is extra data, the form of addresses
        out.putUnsigned(1); // the unit of distances in code
        out.putSigned(-WORD); // the unit of depths
        out.putUnsigned(unwind.returnAddress());
        out.putUnsigned(1);
        out.put(RELATIVE_SIGNED_32);
        defineTop(unwind.atEntry());
        if (unwind.pushedByCall() > 0) {
            save(new UnwindState.Saved(unwind.returnAddress(), unwind.pushedByCall()));
        }
        finishEntry(start);
    }

    private void addEntry(ObjectCode.PlacedPart part) {
        int start = out.beginLength();
        out.putFixed(Integer.BYTES, start); // back to the common entry
        out.putAddress(true, part.symbol(), 0);
        out.putFixed(Integer.BYTES, part.instructionBytes());
        out.putUnsigned(0); // no extra data
        UnwindState.Change last = new UnwindState.Change(0, rules.unwindRules().atEntry());
        List<UnwindState.Change> changes = part.frames().frameChanges();
        for (int i = 0; i < changes.size(); i++) {
            UnwindState.Change change = changes.get(i);
            int end = i + 1 < changes.size() ? changes.get(i + 1).offset() : part.instructionBytes();
            if (change.offset() < end && differ(change.state(), last.state())) {
                advance(change.offset() - last.offset());
                change(last.state(), change.state());
                last = change;
            }
        }
        finishEntry(start);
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
            out.put(ADVANCE_32_BITS);
            out.putFixed(Integer.BYTES, bytes);
        } else if (bytes >= 1 << Byte.SIZE) {
            out.put(ADVANCE_16_BITS);
            out.putFixed(Short.BYTES, bytes);
        } else if (bytes > 0) {
            putWithOperand(ADVANCE_6_BITS, ADVANCE_8_BITS, bytes, out::put);
        }
    }

    private void change(UnwindState from, UnwindState to) {
        if (to.isSigned() != from.isSigned()) {
            out.put(NEGATE_SIGNED_STATE);
        }
        if (to.base() != from.base()) {
            defineTop(to);
        } else if (to.distance() != from.distance()) {
            out.put(DEFINE_TOP_DISTANCE);
            out.putUnsigned(to.distance());
        }
        for (int i = from.saved().size(); i < to.saved().size(); i++) {
            save(to.saved().get(i));
        }
        for (int i = to.saved().size(); i < from.saved().size(); i++) {
            putWithOperand(RESTORE, RESTORE_EXTENDED, from.saved().get(i).register(), out::putUnsigned);
        }
    }

    private void defineTop(UnwindState state) {
        out.put(DEFINE_TOP);
        out.putUnsigned(state.base());
        out.putUnsigned(state.distance());
    }

    private void save(UnwindState.Saved saved) {
        putWithOperand(OFFSET, OFFSET_EXTENDED, saved.register(), out::putUnsigned);
        out.putUnsigned(saved.depth() / WORD);
    }

    private void putWithOperand(int shortForm, int longForm, int operand, IntConsumer putOperand) {
        if (operand < SHORT_LIMIT) {
            out.put(shortForm | operand);
        } else {
            out.put(longForm);
            putOperand.accept(operand);
        }
    }

    /** Pads an entry with zeros, which do nothing. */
    private void finishEntry(int start) {
        out.putFixed(-out.size() & (Integer.BYTES - 1), 0);
        out.endLength(start);
    }
}
