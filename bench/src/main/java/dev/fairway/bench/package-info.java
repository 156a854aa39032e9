/** Benchmarks of the compiler itself. */
@NullMarked
package dev.fairway.bench;

import org.jspecify.annotations.NullMarked;
