/** Chooses the instructions for vector operations, from SSE2 to AVX2. */
@NullMarked
package dev.fairway.codegen.x86_64.vector;

import org.jspecify.annotations.NullMarked;
