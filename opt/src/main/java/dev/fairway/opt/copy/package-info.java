/** Copies of blocks, and the repair of SSA form that they call for. */
@NullMarked
package dev.fairway.opt.copy;

import org.jspecify.annotations.NullMarked;
