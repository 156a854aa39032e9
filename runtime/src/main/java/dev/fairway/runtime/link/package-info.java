/** From plain IR to code in memory: the choice of a target, placement, and the resolution of symbols. */
@NullMarked
package dev.fairway.runtime.link;

import org.jspecify.annotations.NullMarked;
