/** The order of blocks in memory, as a problem on a weighted graph that knows nothing of instructions. */
@NullMarked
package dev.fairway.opt.layout;

import org.jspecify.annotations.NullMarked;
