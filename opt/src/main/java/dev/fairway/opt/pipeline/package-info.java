/** The order of the phases, and the machinery that runs them over a program. */
@NullMarked
package dev.fairway.opt.pipeline;

import org.jspecify.annotations.NullMarked;
