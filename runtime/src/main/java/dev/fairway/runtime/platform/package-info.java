/**
 * All that Fairway knows of Linux and its C library: names, numbers, flags, layouts and paths. Java reaches them
 * through typed methods, and generated code through {@link dev.fairway.runtime.platform.LibcSymbol}.
 */
@NullMarked
package dev.fairway.runtime.platform;

import org.jspecify.annotations.NullMarked;
