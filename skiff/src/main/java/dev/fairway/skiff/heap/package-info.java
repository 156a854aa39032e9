/** Memory as Java sees it: the collector's policy, the variables outside the heap, and copies of values. */
@NullMarked
package dev.fairway.skiff.heap;

import org.jspecify.annotations.NullMarked;
