/** What needs the whole program in view: who refers to whom, what is unused, and which data never changes. */
@NullMarked
package dev.fairway.opt.program;

import org.jspecify.annotations.NullMarked;
