/** Checks the value rules and the phases on values and memory against the interpreter. */
@NullMarked
package dev.fairway.tests.values;

import org.jspecify.annotations.NullMarked;
