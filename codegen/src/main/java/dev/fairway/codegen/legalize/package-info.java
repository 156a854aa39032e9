/** Rewrites a graph, just before selection, into operations that the target has instructions for. */
@NullMarked
package dev.fairway.codegen.legalize;

import org.jspecify.annotations.NullMarked;
