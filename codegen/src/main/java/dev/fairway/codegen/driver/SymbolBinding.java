package dev.fairway.codegen.driver;

import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import org.jspecify.annotations.Nullable;

/** What the code may assume about the symbols that its unit defines. Imports can be anywhere. */
public enum SymbolBinding {
    /** A linker, static or dynamic, may pick another definition of a symbol if its linkage allows that. */
    OBJECT_FILE,
    /** Every definition is final, and is placed near the code. */
    CLOSED;

    boolean isNear(@Nullable Definition definition) {
        return definition != null
                && (this == CLOSED
                        || definition.linkage() == Linkage.INTERNAL
                        || definition.linkage() == Linkage.EXPORTED_DIRECT
                        || definition.linkage().visibility() == Linkage.Visibility.HIDDEN);
    }
}
