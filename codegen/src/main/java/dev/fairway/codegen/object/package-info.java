/** Finished machine code, and what a linker needs to know to place it. */
@NullMarked
package dev.fairway.codegen.object;

import org.jspecify.annotations.NullMarked;
