/** The vectorisers: for loops, and for straight-line code. */
@NullMarked
package dev.fairway.opt.vector;

import org.jspecify.annotations.NullMarked;
