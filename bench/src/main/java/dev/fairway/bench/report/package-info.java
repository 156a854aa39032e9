/** Shows results to people and to scripts. */
@NullMarked
package dev.fairway.bench.report;

import org.jspecify.annotations.NullMarked;
