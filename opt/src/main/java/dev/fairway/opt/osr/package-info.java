/**
 * On-stack replacement (OSR), by outlining: cuts a loop out as a function of its own, so that a call that is stuck in
 * it can move to faster code.
 *
 * <p>At the loop's header, the slow function puts what the loop needs into a <em>buffer</em> in its frame, and calls
 * the outlined loop with the buffer's address. That runs until the loop is left, puts what is needed afterwards into
 * the buffer, and returns the number of the exit. So all that follows the loop still runs, and is counted, in the slow
 * function, and a loop around this one can be outlined later in the same way.
 */
@NullMarked
package dev.fairway.opt.osr;

import org.jspecify.annotations.NullMarked;
