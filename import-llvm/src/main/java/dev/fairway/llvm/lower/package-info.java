/** LLVM's operations, on LLVM's types, spelled out in the graph's. Nothing here reads text. */
@NullMarked
package dev.fairway.llvm.lower;

import org.jspecify.annotations.NullMarked;
