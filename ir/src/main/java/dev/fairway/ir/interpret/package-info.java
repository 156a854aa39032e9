/** The reference interpreter, which says what a graph means and against which everything else is tested. */
@NullMarked
package dev.fairway.ir.interpret;

import org.jspecify.annotations.NullMarked;
