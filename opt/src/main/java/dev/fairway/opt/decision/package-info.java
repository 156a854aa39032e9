/** Lets the compiler tell a report what it decided, and why. */
@NullMarked
package dev.fairway.opt.decision;

import org.jspecify.annotations.NullMarked;
