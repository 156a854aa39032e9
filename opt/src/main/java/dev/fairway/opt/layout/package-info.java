/** The order of blocks and of functions in memory, as problems on weighted graphs that know no instructions. */
@NullMarked
package dev.fairway.opt.layout;

import org.jspecify.annotations.NullMarked;
