/**
 * Builds programs from Java. Start with {@link dev.fairway.ir.builder.ProgramBuilder}.
 *
 * <p>Every other object here belongs to the builder that handed it out, and ends with that builder's {@code build}. One
 * thread at a time may use a builder and its objects. Misuse throws a {@link dev.fairway.ir.FairwayException}.
 */
@NullMarked
package dev.fairway.ir.builder;

import org.jspecify.annotations.NullMarked;
