/** LLVM's types: how they are written, how they lie in memory, and which of the graph's types carry their values. */
@NullMarked
package dev.fairway.llvm.type;

import org.jspecify.annotations.NullMarked;
