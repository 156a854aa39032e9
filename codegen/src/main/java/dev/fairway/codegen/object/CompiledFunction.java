package dev.fairway.codegen.object;

import java.util.List;
import java.util.Map;

/**
 * The code of one function, which runs at any address of the given alignment once its relocations are applied.
 *
 * @param main the entry and the other instructions that are not cold, followed by jump tables and constants
 * @param cold the instructions for the cold region, if any, which need no alignment beyond that of an instruction
 * @param instructionBytes how many bytes of the main part are instructions
 * @param frameSize the bytes of stack that one call takes, less what it allocates dynamically
 */
public record CompiledFunction(
        String name, Part main, Part cold, int instructionBytes, int alignment, int frameSize, Usage usage) {
    public static final int USUAL_ALIGNMENT = 16;

    /** Bytes that stay together. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Part(byte[] bytes, List<Relocation> relocations, List<Crossing> crossings, FrameInfo frames) {}

    /** A reference from one part to the other. The addend counts from that part's start. */
    public record Crossing(int offset, RelocationKind kind, long addend) {}

    /**
     * What decides a function's place among the others.
     *
     * @param isCold whether its main part too belongs in the cold region
     * @param heat a measure of the time spent in it; zero if that is not known
     * @param calls how often it calls each symbol
     */
    public record Usage(boolean isCold, double heat, Map<String, Double> calls) {
        public static final Usage UNKNOWN = new Usage(false, 0, Map.of());
    }

    /** Returns the bytes of the main part. */
    public byte[] bytes() {
        return main.bytes;
    }

    /** Returns the main part's references to symbols. */
    public List<Relocation> relocations() {
        return main.relocations;
    }

    public CompiledFunction with(Usage newUsage) {
        return new CompiledFunction(name, main, cold, instructionBytes, alignment, frameSize, newUsage);
    }
}
