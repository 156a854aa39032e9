/** What a profile holds, and its text form. {@code docs/profiles.md} defines the format. */
@NullMarked
package dev.fairway.opt.counts;

import org.jspecify.annotations.NullMarked;
