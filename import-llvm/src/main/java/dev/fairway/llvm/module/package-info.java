/** Puts the functions and data of a whole module together as a unit. */
@NullMarked
package dev.fairway.llvm.module;

import org.jspecify.annotations.NullMarked;
