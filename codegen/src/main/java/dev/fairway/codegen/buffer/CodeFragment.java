package dev.fairway.codegen.buffer;

import dev.fairway.codegen.buffer.CodeBuffer.Filler;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Code that stays together, and its branch relaxation. Branches and alignment are <i>flexible</i>: they are kept beside
 * the plain bytes until they have been relaxed. Every branch starts short, and those out of range grow until none is.
 * Since a branch never shrinks again, this ends.
 */
final class CodeFragment {
    /** Each round can push further branches out of range. After this many, all that are left are made long. */
    private static final int MAX_RELAXATION_ROUNDS = 20;

    private abstract static class Flexible {
        int bytesBefore;
        int size;
    }

    private static final class Jump extends Flexible {
        final BranchForm form;
        final CodeLabel target;
        boolean isLong;

        Jump(BranchForm form, CodeLabel target) {
            this.form = form;
            this.target = target;
        }
    }

    private static final class Padding extends Flexible {
        final int maxSize;
        final Filler filler;

        /** The end of the code that is to stay within a line; null if this is plain alignment. */
        final @Nullable CodeLabel end;

        Padding(int maxSize, Filler filler, @Nullable CodeLabel end) {
            this.end = end;
            this.maxSize = maxSize;
            this.filler = filler;
        }
    }

    private byte[] bytes = new byte[64];
    private int size;
    private final List<Flexible> flexibles = new ArrayList<>();

    /** The total size of the flexibles before each one, and of them all. */
    private int[] growth = {0};

    void put8(int value) {
        if (size == bytes.length) {
            bytes = Arrays.copyOf(bytes, size * 2);
        }
        bytes[size++] = (byte) value;
    }

    void put(int byteCount, long value) {
        if (size + byteCount > bytes.length) {
            bytes = Arrays.copyOf(bytes, bytes.length * 2);
        }
        for (int i = 0; i < byteCount; i++) {
            bytes[size++] = (byte) (value >> (8 * i));
        }
    }

    void clear() {
        size = 0;
        flexibles.clear();
    }

    int leastSize() {
        int least = size;
        for (Flexible flexible : flexibles) {
            least += flexible instanceof Jump jump ? jump.form.size(false) : 0;
        }
        return least;
    }

    /** Returns a copy of the bytes; null if there is anything flexible. */
    @Nullable
    ByteBuffer plainBytes() {
        return flexibles.isEmpty() ? ByteBuffer.wrap(Arrays.copyOf(bytes, size)) : null;
    }

    void retract(int byteCount) {
        size -= byteCount;
    }

    void bind(CodeLabel label) {
        label.fragment = this;
        label.bytesBefore = size;
        label.flexiblesBefore = flexibles.size();
    }

    void branch(BranchForm form, CodeLabel target) {
        add(new Jump(form, target));
    }

    void align(int maxSize, Filler filler) {
        add(new Padding(maxSize, filler, null));
    }

    void keepWithinLine(CodeLabel end, Filler filler) {
        add(new Padding(CodeBuffer.LINE - 1, filler, end));
    }

    private void add(Flexible flexible) {
        flexible.bytesBefore = size;
        flexibles.add(flexible);
    }

    /** Returns the code, which must have been relaxed. */
    byte[] toBytes() {
        byte[] finished = new byte[size + growth[flexibles.size()]];
        ByteBuffer code = ByteBuffer.wrap(finished).order(ByteOrder.LITTLE_ENDIAN);
        int copied = 0;
        for (Flexible flexible : flexibles) {
            code.put(bytes, copied, flexible.bytesBefore - copied);
            copied = flexible.bytesBefore;
            if (flexible instanceof Jump jump) {
                jump.form.write(code, jump.isLong, offsetOf(jump.target) - code.position());
            } else {
                ((Padding) flexible).filler.write(code, flexible.size);
            }
        }
        code.put(bytes, copied, size - copied);
        return finished;
    }

    void relax() {
        growth = new int[flexibles.size() + 1];
        boolean changed = true;
        for (int round = 0; changed; round++) {
            measure();
            changed = false;
            for (int i = 0; i < flexibles.size(); i++) {
                if (flexibles.get(i) instanceof Jump jump && !jump.isLong) {
                    jump.isLong = round >= MAX_RELAXATION_ROUNDS || !jump.form.shortFormReaches(distance(jump, i));
                    changed |= jump.isLong;
                }
            }
        }
    }

    /** Tells whether each branch, once relaxed, reaches its target. */
    boolean allBranchesReach() {
        for (int i = 0; i < flexibles.size(); i++) {
            if (flexibles.get(i) instanceof Jump jump && jump.isLong && !jump.form.longFormReaches(distance(jump, i))) {
                return false;
            }
        }
        return true;
    }

    private int distance(Jump jump, int index) {
        return offsetOf(jump.target) - (jump.bytesBefore + growth[index]);
    }

    private void measure() {
        for (int i = 0; i < flexibles.size(); i++) {
            Flexible flexible = flexibles.get(i);
            if (flexible instanceof Jump jump) {
                jump.size = jump.form.size(jump.isLong);
            } else {
                flexible.size = sizeOf((Padding) flexible, i);
            }
            growth[i + 1] = growth[i] + flexible.size;
        }
    }

    private int sizeOf(Padding padding, int index) {
        int start = padding.bytesBefore + growth[index];
        if (padding.end == null) {
            int needed = -start & (CodeBuffer.ALIGNMENT - 1);
            return needed <= padding.maxSize ? needed : 0;
        }
        int length = padding.end.bytesBefore - padding.bytesBefore;
        for (int i = index + 1; i < padding.end.flexiblesBefore; i++) {
            Jump jump = (Jump) flexibles.get(i);
            length += jump.form.size(jump.isLong);
        }
        int room = CodeBuffer.LINE - start % CodeBuffer.LINE;
        return length >= room && length < CodeBuffer.LINE ? room : 0;
    }

    int offsetOf(CodeLabel label) {
        if (label.bytesBefore < 0 || label.fragment != this) {
            throw new IllegalStateException("a label is used but not bound in this part of the function");
        }
        return label.bytesBefore + growth[label.flexiblesBefore];
    }
}
