package dev.fairway.codegen.buffer;

import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.object.CompiledFunction.Crossing;
import dev.fairway.codegen.object.CompiledFunction.Part;
import dev.fairway.codegen.object.CompiledFunction.Usage;
import dev.fairway.codegen.object.Relocation;
import dev.fairway.codegen.object.RelocationKind;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects the code of one function, in a main part and a cold one. The two will lie at any distance from each other,
 * so references between them are left to the linker.
 */
public final class CodeBuffer {
    /** Functions start at a multiple of this, so nothing inside can ask for more. */
    public static final int ALIGNMENT = 16;

    /** Writes bytes that may be run and do nothing. */
    public interface Filler {
        void write(ByteBuffer code, int count);
    }

    private record LocalReference(Label place, RelocationKind kind, Label target, long addend) {}

    private record SymbolReference(Label place, RelocationKind kind, String symbol, long addend) {}

    private final Fragment main = new Fragment();
    private final Fragment cold = new Fragment();
    private Fragment current = main;
    private final List<LocalReference> localReferences = new ArrayList<>();
    private final List<SymbolReference> symbolReferences = new ArrayList<>();

    /** Has what follows go to the cold part, or to the main one. */
    public void switchTo(boolean isCold) {
        current = isCold ? cold : main;
    }

    /** Says in which part a label will be bound. Needed before any branch to it from the other part. */
    public void announce(Label label, boolean isCold) {
        label.fragment = isCold ? cold : main;
    }

    public void put8(int value) {
        current.put8(value);
    }

    /** Appends the low bytes of a value, in little-endian order. */
    public void put(int byteCount, long value) {
        for (int i = 0; i < byteCount; i++) {
            put8((int) (value >> (8 * i)));
        }
    }

    public void bind(Label label) {
        current.bind(label);
    }

    public Label here() {
        Label label = new Label();
        bind(label);
        return label;
    }

    public void branch(BranchForm form, Label target) {
        if (target.fragment == null || target.fragment == current) {
            current.branch(form, target);
        } else {
            form.writeFar(this, target);
        }
    }

    /** Pads the main part to a multiple of {@link #ALIGNMENT}, unless that takes more than the given count of bytes. */
    public void align(int maxSize, Filler filler) {
        current.align(maxSize, filler);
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
        main.relax();
        cold.relax();
        int instructionBytes = main.offsetOf(endOfInstructions);
        return new CompiledFunction(
                name, finish(main, cold), finish(cold, main), instructionBytes, ALIGNMENT, frameSize, Usage.UNKNOWN);
    }

    private Part finish(Fragment fragment, Fragment other) {
        byte[] bytes = fragment.toBytes();
        ByteBuffer code = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        List<Crossing> crossings = new ArrayList<>();
        for (LocalReference reference : localReferences) {
            if (reference.place.fragment == fragment) {
                int place = fragment.offsetOf(reference.place);
                if (reference.target.fragment == other) {
                    crossings.add(
                            new Crossing(place, reference.kind, other.offsetOf(reference.target) + reference.addend));
                } else {
                    reference.kind.apply(code, place, place, fragment.offsetOf(reference.target) + reference.addend);
                }
            }
        }
        List<Relocation> relocations = new ArrayList<>();
        for (SymbolReference reference : symbolReferences) {
            if (reference.place.fragment == fragment) {
                int place = fragment.offsetOf(reference.place);
                relocations.add(new Relocation(place, reference.kind, reference.symbol, reference.addend));
            }
        }
        return new Part(bytes, relocations, crossings);
    }
}
