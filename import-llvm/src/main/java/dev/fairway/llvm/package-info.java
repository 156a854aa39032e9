/** Reads LLVM IR text into a program. {@link dev.fairway.llvm.LlvmImporter} is the way in. */
@NullMarked
package dev.fairway.llvm;

import org.jspecify.annotations.NullMarked;
