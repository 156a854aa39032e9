/** Compiles programs: to code that Java can call, or to object files. Start at {@link dev.fairway.runtime.Jit}. */
@NullMarked
package dev.fairway.runtime;

import org.jspecify.annotations.NullMarked;
