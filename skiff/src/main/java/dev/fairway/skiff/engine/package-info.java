/** One engine: its scripts from loading to freeing, the calls between them and Java, and how a run is stopped. */
@NullMarked
package dev.fairway.skiff.engine;

import org.jspecify.annotations.NullMarked;
