package dev.fairway.codegen.object;

import java.util.List;

/**
 * The bytes of one function, which run at any address of the given alignment once their relocations are applied.
 *
 * @param bytes the instructions, followed by the function's jump tables and constants
 * @param instructionBytes how many of the bytes are instructions
 * @param frameSize the bytes of stack that one call takes, less what it allocates dynamically
 */
@SuppressWarnings("ArrayRecordComponent")
public record CompiledFunction(
        String name, byte[] bytes, int instructionBytes, int alignment, List<Relocation> relocations, int frameSize) {}
