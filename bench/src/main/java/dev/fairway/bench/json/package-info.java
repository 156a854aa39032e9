/** Reads JSON files, with errors that name the place. */
@NullMarked
package dev.fairway.bench.json;

import org.jspecify.annotations.NullMarked;
