/** Phases that take loads and stores away, and the alias analysis that they share. */
@NullMarked
package dev.fairway.opt.memory;

import org.jspecify.annotations.NullMarked;
