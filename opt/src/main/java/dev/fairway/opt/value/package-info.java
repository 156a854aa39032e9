/** Phases that replace values by simpler ones. */
@NullMarked
package dev.fairway.opt.value;

import org.jspecify.annotations.NullMarked;
