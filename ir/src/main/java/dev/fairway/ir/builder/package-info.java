/** Builds programs from Java. Start with {@link dev.fairway.ir.builder.ProgramBuilder}. */
@NullMarked
package dev.fairway.ir.builder;

import org.jspecify.annotations.NullMarked;
