package dev.fairway.codegen.buffer;

import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.object.Relocation;
import dev.fairway.codegen.object.RelocationKind;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Collects the code of one function. Branches and alignment are <i>flexible</i>: they are kept beside the plain bytes
 * until {@link #finish} has relaxed them. Every branch starts short, and those out of range grow until none is. Since a
 * branch never shrinks again, this ends.
 */
public final class CodeBuffer {
    /** Functions start at a multiple of this, so nothing inside can ask for more. */
    public static final int ALIGNMENT = 16;

    /** Each round can push further branches out of range. After this many, all that are left are made long. */
    private static final int MAX_RELAXATION_ROUNDS = 20;

    /** Writes bytes that may be run and do nothing. */
    public interface Filler {
        void write(ByteBuffer code, int count);
    }

    private abstract static class Flexible {
        int bytesBefore;
        int size;
    }

    private static final class Jump extends Flexible {
        final BranchForm form;
        final Label target;
        boolean isLong;

        Jump(BranchForm form, Label target) {
            this.form = form;
            this.target = target;
        }
    }

    private static final class Padding extends Flexible {
        final int maxSize;
        final Filler filler;

        Padding(int maxSize, Filler filler) {
            this.maxSize = maxSize;
            this.filler = filler;
        }
    }

    private record LocalReference(Label place, RelocationKind kind, Label target, long addend) {}

    private record SymbolReference(Label place, RelocationKind kind, String symbol, long addend) {}

    private byte[] bytes = new byte[256];
    private int size;
    private final List<Flexible> flexibles = new ArrayList<>();
    private final List<LocalReference> localReferences = new ArrayList<>();
    private final List<SymbolReference> symbolReferences = new ArrayList<>();

    /** The total size of the flexibles before each one, and of them all. */
    private int[] growth = {0};

    public void put8(int value) {
        if (size == bytes.length) {
            bytes = Arrays.copyOf(bytes, size * 2);
        }
        bytes[size++] = (byte) value;
    }

    /** Appends the low bytes of a value, in little-endian order. */
    public void put(int byteCount, long value) {
        for (int i = 0; i < byteCount; i++) {
            put8((int) (value >> (8 * i)));
        }
    }

    public void bind(Label label) {
        label.bytesBefore = size;
        label.flexiblesBefore = flexibles.size();
    }

    public Label here() {
        Label label = new Label();
        bind(label);
        return label;
    }

    public void branch(BranchForm form, Label target) {
        add(new Jump(form, target));
    }

    /** Pads to a multiple of {@link #ALIGNMENT}, unless that takes more than the given count of bytes. */
    public void align(int maxSize, Filler filler) {
        add(new Padding(maxSize, filler));
    }

    private void add(Flexible flexible) {
        flexible.bytesBefore = size;
        flexibles.add(flexible);
    }

    /** Has the field that is written next refer to a label. The kind must be relative to its place. */
    public void refer(RelocationKind kind, Label target, long addend) {
        localReferences.add(new LocalReference(here(), kind, target, addend));
    }

    /** Has the field that is written next refer to a symbol. */
    public void refer(RelocationKind kind, String symbol, long addend) {
        symbolReferences.add(new SymbolReference(here(), kind, symbol, addend));
    }

    /** Settles all sizes and references. The label tells where the instructions end and the constants begin. */
    public CompiledFunction finish(String name, Label endOfInstructions, int frameSize) {
        relax();
        ByteBuffer code = ByteBuffer.allocate(size + growth[flexibles.size()]).order(ByteOrder.LITTLE_ENDIAN);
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
        for (LocalReference reference : localReferences) {
            int place = offsetOf(reference.place);
            reference.kind.apply(code, place, place, offsetOf(reference.target) + reference.addend);
        }
        List<Relocation> relocations = new ArrayList<>(symbolReferences.size());
        for (SymbolReference reference : symbolReferences) {
            relocations.add(
                    new Relocation(offsetOf(reference.place), reference.kind, reference.symbol, reference.addend));
        }
        byte[] finished = new byte[code.capacity()];
        code.get(0, finished);
        return new CompiledFunction(name, finished, offsetOf(endOfInstructions), ALIGNMENT, relocations, frameSize);
    }

    private void relax() {
        growth = new int[flexibles.size() + 1];
        boolean changed = true;
        for (int round = 0; changed; round++) {
            measure();
            changed = false;
            for (int i = 0; i < flexibles.size(); i++) {
                if (flexibles.get(i) instanceof Jump jump && !jump.isLong) {
                    int distance = offsetOf(jump.target) - (jump.bytesBefore + growth[i]);
                    jump.isLong = round >= MAX_RELAXATION_ROUNDS || !jump.form.shortFormReaches(distance);
                    changed |= jump.isLong;
                }
            }
        }
    }

    private void measure() {
        for (int i = 0; i < flexibles.size(); i++) {
            Flexible flexible = flexibles.get(i);
            if (flexible instanceof Jump jump) {
                jump.size = jump.form.size(jump.isLong);
            } else {
                int needed = -(flexible.bytesBefore + growth[i]) & (ALIGNMENT - 1);
                flexible.size = needed <= ((Padding) flexible).maxSize ? needed : 0;
            }
            growth[i + 1] = growth[i] + flexible.size;
        }
    }

    private int offsetOf(Label label) {
        if (label.bytesBefore < 0) {
            throw new IllegalStateException("a label is used but never bound");
        }
        return label.bytesBefore + growth[label.flexiblesBefore];
    }
}
