/** Turns calls after which a function only returns into jumps. */
@NullMarked
package dev.fairway.opt.tail;

import org.jspecify.annotations.NullMarked;
