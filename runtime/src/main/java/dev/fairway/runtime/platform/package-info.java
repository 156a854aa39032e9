/** The operating system and its C library, as reached through JNA. */
@NullMarked
package dev.fairway.runtime.platform;

import org.jspecify.annotations.NullMarked;
