package dev.fairway.codegen.x86_64.asm;

/** What the r/m field of an instruction can name. */
public sealed interface RegisterOrMemory permits Gpr, Xmm, Address {
    /** Tells whether this is the given register, or an address made from it. */
    default boolean involves(Gpr register) {
        return this == register;
    }
}
