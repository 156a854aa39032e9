/** The built-in functions that are written in Java. */
@NullMarked
package dev.fairway.skiff.host;

import org.jspecify.annotations.NullMarked;
