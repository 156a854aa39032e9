/** The operations of the machine IR for AArch64, and their encoding once registers are allocated. */
@NullMarked
package dev.fairway.codegen.aarch64.op;

import org.jspecify.annotations.NullMarked;
