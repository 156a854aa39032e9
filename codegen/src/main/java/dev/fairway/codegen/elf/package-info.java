/** Relocatable object files in the 64-bit, little-endian ELF format. */
@NullMarked
package dev.fairway.codegen.elf;

import org.jspecify.annotations.NullMarked;
