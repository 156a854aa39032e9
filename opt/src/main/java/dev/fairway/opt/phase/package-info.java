/** What a phase is, what it may know about the program around its function, and the terms that order phases. */
@NullMarked
package dev.fairway.opt.phase;

import org.jspecify.annotations.NullMarked;
