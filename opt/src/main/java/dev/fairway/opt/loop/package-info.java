/**
 * The loop phases: peeling, rotation, LICM, induction variable widening, strength reduction, loop idioms and unrolling.
 * They leave irreducible loops alone, and copy no cold loop.
 */
@NullMarked
package dev.fairway.opt.loop;

import org.jspecify.annotations.NullMarked;
