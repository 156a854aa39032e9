/** The part of instruction selection that is the same for every target. */
@NullMarked
package dev.fairway.codegen.select;

import org.jspecify.annotations.NullMarked;
