/**
 * Moves a running call between the tiers: deoptimisation, and on-stack replacement (OSR).
 *
 * <p>Both go through a function's {@link dev.fairway.opt.deopt.Continuation}, which is first-tier code that can start
 * at many points, from values in a buffer. Optimised code calls it where it has speculated wrongly. The first tier
 * calls it once a hot loop has been compiled, and the continuation then calls that loop, which returns the point at
 * which to go on.
 */
@NullMarked
package dev.fairway.opt.deopt;

import org.jspecify.annotations.NullMarked;
