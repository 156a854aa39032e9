/** Relocations and stubs of x86-64. */
@NullMarked
package dev.fairway.codegen.x86_64.link;

import org.jspecify.annotations.NullMarked;
