/** Starts, limits, times and ends the processes of a benchmark. */
@NullMarked
package dev.fairway.bench.process;

import org.jspecify.annotations.NullMarked;
