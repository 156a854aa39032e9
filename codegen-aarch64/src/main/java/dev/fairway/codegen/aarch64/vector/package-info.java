/** Chooses the NEON instructions for vector operations. */
@NullMarked
package dev.fairway.codegen.aarch64.vector;

import org.jspecify.annotations.NullMarked;
