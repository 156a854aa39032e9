/** The operations of the machine IR for x86-64, and their encoding once registers are allocated. */
@NullMarked
package dev.fairway.codegen.x86_64.op;

import org.jspecify.annotations.NullMarked;
