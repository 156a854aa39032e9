/** Facts about a graph, computed without changing it: order, dominators, loops, frequencies, schedule, validity. */
@NullMarked
package dev.fairway.ir.analysis;

import org.jspecify.annotations.NullMarked;
