/** Changes the form of loops: rotation, hoisting and unrolling. */
@NullMarked
package dev.fairway.opt.loop;

import org.jspecify.annotations.NullMarked;
