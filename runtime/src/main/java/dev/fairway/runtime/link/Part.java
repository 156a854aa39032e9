package dev.fairway.runtime.link;

import dev.fairway.codegen.object.Section.Kind;
import dev.fairway.runtime.platform.Pages.Access;
import java.util.List;

/** The blocks into which an image falls, in their order in memory. */
enum Part {
    /** Code that is not cold, and a far jump to each import that is called. */
    HOT(Access.EXECUTE, 32 << 20),
    COLD(Access.EXECUTE, 16 << 20),
    /** Constants, and a table with the address of each import. */
    CONSTANTS(Access.READ, 16 << 20),
    VARIABLES(Access.WRITE, 64 << 20);

    static final List<Part> ALL = List.of(values());

    final Access access;

    /** The address space that an arena has for such blocks, unless it was made for a larger image. */
    final int usualZoneBytes;

    Part(Access access, int usualZoneBytes) {
        this.access = access;
        this.usualZoneBytes = usualZoneBytes;
    }

    static Part of(Kind kind) {
        return switch (kind) {
            case CODE -> HOT;
            case COLD_CODE -> COLD;
            case CONSTANTS, RELOCATED_CONSTANTS -> CONSTANTS;
            case VARIABLES, ZEROS, THREAD_VARIABLES, THREAD_ZEROS -> VARIABLES;
        };
    }

    boolean isCode() {
        return access == Access.EXECUTE;
    }
}
