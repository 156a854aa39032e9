/** A whole program in this process, loaded as a shared library would be. */
@NullMarked
package dev.fairway.runtime.program;

import org.jspecify.annotations.NullMarked;
