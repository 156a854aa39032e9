/** Estimates of times and ratios, with their confidence intervals. */
@NullMarked
package dev.fairway.bench.statistics;

import org.jspecify.annotations.NullMarked;
