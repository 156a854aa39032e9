/** Reads and prints {@code .fir}, the scheduled text form of a program. {@code docs/ir.md} describes it. */
@NullMarked
package dev.fairway.ir.text;

import org.jspecify.annotations.NullMarked;
