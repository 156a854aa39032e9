package dev.fairway.codegen.x86_64.asm;

/** What a processor may have beyond SSE2, or need. */
public enum Feature {
    /** Floating point with three operands. */
    AVX,
    /** {@code andn} and {@code tzcnt}. */
    BMI1,
    /** Shifts by any register, and {@code rorx}. */
    BMI2,
    /** Fused multiply-add, which is encoded as AVX is. */
    FMA,
    LZCNT,
    POPCNT,
    /** {@code roundss} and {@code roundsd}. */
    SSE4_1,
    /** A jump that crosses or ends at a 32-byte boundary keeps its line out of the cache of decoded instructions. */
    SLOW_JUMPS_AT_BOUNDARIES
}
