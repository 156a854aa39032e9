/** Shows tools the program that a script becomes. */
@NullMarked
package dev.fairway.skiff.inspect;

import org.jspecify.annotations.NullMarked;
