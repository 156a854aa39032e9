/** Reads constants and function bodies, checks their types, and hands each operation straight to its lowering. */
@NullMarked
package dev.fairway.llvm.code;

import org.jspecify.annotations.NullMarked;
