/** Where an assembler writes: bytes, labels, branches whose size is settled last, and constants. */
@NullMarked
package dev.fairway.codegen.buffer;

import org.jspecify.annotations.NullMarked;
