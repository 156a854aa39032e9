/**
 * The patterns that pick x86-64 instructions, by topic.
 *
 * <p>In a register, a bool is 0 or 1 in all 64 bits. The bits above any other narrow value are unspecified, so most
 * arithmetic on i8 and i16 is done in 32 bits, and truncation is free.
 */
@NullMarked
package dev.fairway.codegen.x86_64.select;

import org.jspecify.annotations.NullMarked;
