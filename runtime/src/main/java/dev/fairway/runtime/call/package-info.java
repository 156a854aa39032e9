/** Calls between Java and native code. */
@NullMarked
package dev.fairway.runtime.call;

import org.jspecify.annotations.NullMarked;
