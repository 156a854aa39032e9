/** The allocations that a front end declares: escape analysis, and the code for those that remain. */
@NullMarked
package dev.fairway.opt.escape;

import org.jspecify.annotations.NullMarked;
