package dev.fairway.codegen.object;

/** What linkers and object files need to know about a target. */
public interface LinkRules {
    /** Returns the architecture as a target triple names it. */
    String architecture();

    /** Returns the value of the ELF header's {@code e_machine}. */
    int elfMachine();

    /** Returns the relocation for a reference in data: 4 bytes relative to its place, or 8 absolute. */
    RelocationKind dataRelocation(boolean relative);

    /** Returns code that jumps to an address at any distance and leaves all arguments alone. Its size is fixed. */
    byte[] farJump(long address);

    /** Returns a byte with which to fill gaps between functions, such that running it faults. */
    byte padding();
}
