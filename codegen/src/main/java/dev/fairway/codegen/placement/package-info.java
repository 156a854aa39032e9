/** Decides, after register allocation, which blocks are emitted, how often, in which region and in what order. */
@NullMarked
package dev.fairway.codegen.placement;

import org.jspecify.annotations.NullMarked;
