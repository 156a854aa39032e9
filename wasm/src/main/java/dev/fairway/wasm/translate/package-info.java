/** Turns a module's functions into Fairway's programs. */
@NullMarked
package dev.fairway.wasm.translate;

import org.jspecify.annotations.NullMarked;
