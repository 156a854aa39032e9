/** The tokens of LLVM IR text, and the wording of refusals. */
@NullMarked
package dev.fairway.llvm.syntax;

import org.jspecify.annotations.NullMarked;
