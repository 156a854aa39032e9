/** Brings vector operations into the forms that a target has instructions for. */
@NullMarked
package dev.fairway.codegen.vector;

import org.jspecify.annotations.NullMarked;
