/**
 * Greedy register allocation: by priority, with eviction and splitting.
 *
 * <p>{@link dev.fairway.codegen.regalloc.RegisterAllocator} lists the steps. They work on <i>bundles</i>: sets of live
 * ranges that share one location. All costs are weighted by block frequency, so spill code lands where it runs least.
 */
@NullMarked
package dev.fairway.codegen.regalloc;

import org.jspecify.annotations.NullMarked;
