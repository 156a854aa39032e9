package dev.fairway.codegen.x86_64.asm;

/** What a processor may have beyond SSE2, or need. */
public enum Feature {
    /** Three operands, and registers of 256 bits. */
    AVX,
    /** Integer vectors of 256 bits. */
    AVX2,
    /** {@code andn} and {@code tzcnt}. */
    BMI1,
    /** Shifts by any register, and {@code rorx}. */
    BMI2,
    /** Fused multiply-add, which is encoded as AVX is. */
    FMA,
    LZCNT,
    POPCNT,
    /** Rounding, blends, and most of the vector operations that SSE2 has for only some lanes. */
    SSE4_1,
    /** {@code pcmpgtq}. */
    SSE4_2,
    /** {@code pshufb} and a few more. */
    SSSE3,
    /** A jump that crosses or ends at a 32-byte boundary keeps its line out of the cache of decoded instructions. */
    SLOW_JUMPS_AT_BOUNDARIES
}
