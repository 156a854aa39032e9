/** The memories, tables and globals of an instance, and the calls between it and Java. */
@NullMarked
package dev.fairway.wasm.instance;

import org.jspecify.annotations.NullMarked;
