/** Compiles a program in order to look at its code. */
@NullMarked
package dev.fairway.runtime.inspect;

import org.jspecify.annotations.NullMarked;
