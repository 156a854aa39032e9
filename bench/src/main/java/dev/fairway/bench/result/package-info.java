/** What a benchmark has measured, and the ratios that follow from it. */
@NullMarked
package dev.fairway.bench.result;

import org.jspecify.annotations.NullMarked;
