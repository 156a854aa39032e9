package dev.fairway.codegen.buffer;

import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.object.CompiledFunction.Crossing;
import dev.fairway.codegen.object.CompiledFunction.Part;
import dev.fairway.codegen.object.CompiledFunction.Usage;
import dev.fairway.codegen.object.FrameInfo;
import dev.fairway.codegen.object.OriginChange;
import dev.fairway.codegen.object.Relocation;
import dev.fairway.codegen.object.RelocationKind;
import dev.fairway.codegen.object.UnwindState;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.graph.NodeSourcePosition;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects the code of one function, in a main part and a cold one. The two will lie at any distance from each other,
 * so references between them are left to the linker.
 */
public final class CodeBuffer {
    /** Functions start at a multiple of this, unless they keep code within lines. */
    public static final int ALIGNMENT = CompiledFunction.USUAL_ALIGNMENT;

    /** The size of a line for {@link #keepWithinLine}. */
    public static final int LINE = 32;

    /** Writes bytes that may be run and do nothing. */
    public interface Filler {
        void write(ByteBuffer code, int count);
    }

    private record LocalReference(CodeLabel place, RelocationKind kind, CodeLabel target, long addend) {}

    private record SymbolReference(CodeLabel place, RelocationKind kind, String symbol, long addend) {}

    private record FrameNote(CodeLabel place, UnwindState state) {}

    private record OriginNote(CodeLabel place, @Nullable NodeSourcePosition origin) {}

    private final List<OriginNote> originNotes = new ArrayList<>();
    private final CodeFragment main = new CodeFragment();
    private final CodeFragment cold = new CodeFragment();
    private CodeFragment current = main;
    private final List<LocalReference> localReferences = new ArrayList<>();
    private final List<SymbolReference> symbolReferences = new ArrayList<>();
    private final List<FrameNote> frameNotes = new ArrayList<>();
    private int unboundIslands;
    private int version;
    private int alignment = ALIGNMENT;

    /** Has what follows go to the cold part, or to the main one. */
    public void switchTo(boolean isCold) {
        current = isCold ? cold : main;
        version++;
    }

    /** Forgets all that has been written to the main part, which must be the only one so far. */
    public void clear() {
        main.clear();
        localReferences.clear();
        symbolReferences.clear();
        frameNotes.clear();
        originNotes.clear();
        alignment = ALIGNMENT;
        version++;
    }

    /** Returns the bytes of the main part if no branch is long and nothing is padded. */
    public int leastSize() {
        return main.leastSize();
    }

    /** Some code that can run anywhere, for comparing. Each reference is an offset, a kind, a target and an addend. */
    public record Content(ByteBuffer bytes, List<Object> references) {}

    /** Returns what has been written to the main part; null if that holds a branch. */
    public @Nullable Content content() {
        ByteBuffer bytes = main.plainBytes();
        if (bytes == null) {
            return null;
        }
        List<Object> references = new ArrayList<>();
        localReferences.forEach(
                each -> Collections.addAll(references, each.place.bytesBefore, each.kind, each.target, each.addend));
        symbolReferences.forEach(
                each -> Collections.addAll(references, each.place.bytesBefore, each.kind, each.symbol, each.addend));
        return new Content(bytes, references);
    }

    /** Says in which part a label will be bound. Needed before any branch to it from the other part. */
    public void announce(CodeLabel label, boolean isCold) {
        label.fragment = isCold ? cold : main;
    }

    public void put8(int value) {
        current.put8(value);
        version++;
    }

    /** Returns a number that changes with every byte, label and branch. */
    public int version() {
        return version;
    }

    /** Takes back the last bytes. They must refer to nothing, and the {@link #version} must be as it was after them. */
    public void retract(int byteCount) {
        current.retract(byteCount);
        version++;
    }

    /** Appends the low bytes of a value, in little-endian order. */
    public void put(int byteCount, long value) {
        current.put(byteCount, value);
        version++;
    }

    public void bind(CodeLabel label) {
        current.bind(label);
        version++;
    }

    public CodeLabel here() {
        CodeLabel label = new CodeLabel();
        bind(label);
        return label;
    }

    public void branch(BranchForm form, CodeLabel target) {
        if (target.fragment == null || target.fragment == current) {
            current.branch(form, target);
        } else {
            form.writeFar(this, target);
        }
        version++;
    }

    /** Returns the place of an island: a jump, at the end of this part, to a label in the other. */
    public CodeLabel islandFor(CodeLabel target) {
        if (target.island == null) {
            target.island = new CodeLabel();
            unboundIslands++;
        }
        return target.island;
    }

    /** Tells whether an island has been asked for, and is still to be written. */
    public boolean hasIslands() {
        return unboundIslands > 0;
    }

    /** Starts the island of a label here, if one is due, and tells whether it was. The jump must follow. */
    public boolean bindIsland(CodeLabel target) {
        CodeLabel island = target.island;
        if (island == null) {
            return false;
        }
        bind(island);
        target.island = null;
        unboundIslands--;
        return true;
    }

    /** Notes how to find the caller from the code that follows. */
    public void describeFrame(UnwindState state) {
        frameNotes.add(new FrameNote(here(), state));
    }

    /** Notes where the code that follows was written. The {@link #version} stays, so this changes no code. */
    public void describeOrigin(@Nullable NodeSourcePosition origin) {
        OriginNote last = originNotes.isEmpty() ? null : originNotes.get(originNotes.size() - 1);
        if ((last == null || last.place.fragment != current ? null : last.origin) != origin) {
            CodeLabel place = new CodeLabel();
            current.bind(place);
            originNotes.add(new OriginNote(place, origin));
        }
    }

    /** Pads the main part to a multiple of {@link #ALIGNMENT}, unless that takes more than the given count of bytes. */
    public void align(int maxSize, Filler filler) {
        current.align(maxSize, filler);
        version++;
    }

    /** Pads the main part if the code from here to a label would otherwise reach the last byte of a {@link #LINE}. */
    public void keepWithinLine(CodeLabel end, Filler filler) {
        if (current == main) {
            main.keepWithinLine(end, filler);
            alignment = LINE;
            version++;
        }
    }

    /** Has the field that is written next refer to a label. The kind must be relative to its place. */
    public void refer(RelocationKind kind, CodeLabel target, long addend) {
        localReferences.add(new LocalReference(here(), kind, target, addend));
    }

    /** Has the field that is written next refer to a symbol. */
    public void refer(RelocationKind kind, String symbol, long addend) {
        symbolReferences.add(new SymbolReference(here(), kind, symbol, addend));
    }

    /** Settles all sizes and references. The label tells where the instructions end and the constants begin. */
    public CompiledFunction finish(String name, CodeLabel endOfInstructions, int frameSize) {
        main.relax();
        cold.relax();
        if (!main.allBranchesReach() || !cold.allBranchesReach()) {
            throw new FairwayException("function '" + name + "' has more code than a jump of this processor can cross");
        }
        int instructionBytes = main.offsetOf(endOfInstructions);
        return new CompiledFunction(
                name, finish(main, cold), finish(cold, main), instructionBytes, alignment, frameSize, Usage.UNKNOWN);
    }

    /** Returns where a label lies in its part, once the code is finished. */
    public int offsetOf(CodeLabel label) {
        return (label.fragment == cold ? cold : main).offsetOf(label);
    }

    private Part finish(CodeFragment fragment, CodeFragment other) {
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
        List<UnwindState.Change> frameChanges = new ArrayList<>();
        for (FrameNote note : frameNotes) {
            if (note.place.fragment == fragment) {
                frameChanges.add(new UnwindState.Change(fragment.offsetOf(note.place), note.state));
            }
        }
        List<OriginChange> origins = new ArrayList<>();
        for (OriginNote note : originNotes) {
            if (note.place.fragment == fragment) {
                origins.add(new OriginChange(fragment.offsetOf(note.place), note.origin));
            }
        }
        return new Part(bytes, relocations, crossings, new FrameInfo(frameChanges, origins));
    }
}
