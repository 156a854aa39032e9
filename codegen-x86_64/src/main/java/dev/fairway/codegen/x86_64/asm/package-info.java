/** The encoding of x86-64 instructions, as the Intel manual gives it. The baseline is SSE2. */
@NullMarked
package dev.fairway.codegen.x86_64.asm;

import org.jspecify.annotations.NullMarked;
