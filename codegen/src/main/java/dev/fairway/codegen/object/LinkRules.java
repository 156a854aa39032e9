package dev.fairway.codegen.object;

import dev.fairway.ir.unit.Protection;
import java.util.Optional;

/** What linkers and object files need to know about a target. */
public interface LinkRules {
    /** The dynamic loader's function that takes the address of two words: a module, and an offset in its storage. */
    String TLS_RESOLVER = "__tls_get_addr";
    /** Returns the architecture as a target triple names it. */
    String architecture();

    /** Returns the value of the ELF header's {@code e_machine}. */
    int elfMachine();

    /** Returns the relocation for a reference in data: 4 bytes relative to its place, or 8 absolute. */
    RelocationKind dataRelocation(boolean relative);

    /** Returns the relocation for 4 absolute bytes, by which one section of debug information refers to another. */
    RelocationKind sectionOffsetRelocation();

    /** Returns code that jumps to an address at any distance and leaves all arguments alone. Its size is fixed. */
    byte[] farJump(long address);

    /**
     * Returns what to write over the start of an {@linkplain RelocationKind.Reach#ASSUMPTION assumption's jump} so that
     * it falls through. That is one byte or one aligned word, which other threads may be running as it changes.
     */
    byte[] disarmedJump();

    /** Returns a byte with which to fill gaps between functions, such that running it faults. */
    byte padding();

    /**
     * Returns how far a direct jump or call reaches, in bytes. A program's code, its cold code and the far jumps that
     * it calls must all lie within a range of this size. Its data may lie up to 2 GiB away.
     */
    long branchReach();

    /**
     * Returns the code of a C function {@code void (char *start, char *end)} that makes the instructions which were
     * just written to that range visible to all cores. It runs at any aligned address. Empty if the processor needs
     * none.
     */
    byte[] instructionCacheFlush();

    UnwindRules unwindRules();

    /** Returns the type of the GNU property in which an object lists the protections that it is ready for. */
    int protectionProperty();

    /** Returns the bit for a protection in that property; zero if the processor has no such thing. */
    int protectionBit(Protection protection);

    /** Returns the symbols that mark data among code, if the target's ELF ABI has any. */
    default Optional<MappingSymbols> mappingSymbols() {
        return Optional.empty();
    }
}
