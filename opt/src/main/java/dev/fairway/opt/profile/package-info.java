/** Ties counts to graphs: instruments a program, reads its counters, and applies a profile. */
@NullMarked
package dev.fairway.opt.profile;

import org.jspecify.annotations.NullMarked;
