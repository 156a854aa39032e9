/** Whole programs in this process: loaded as a library, or run from {@code main} as if they were alone. */
@NullMarked
package dev.fairway.runtime.program;

import org.jspecify.annotations.NullMarked;
