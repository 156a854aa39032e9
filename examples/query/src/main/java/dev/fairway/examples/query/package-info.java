/**
 * Compiles filters, projections, grouped sums and hash probes to loops over columns. Start at {@code QueryCompiler}.
 */
@NullMarked
package dev.fairway.examples.query;

import org.jspecify.annotations.NullMarked;
