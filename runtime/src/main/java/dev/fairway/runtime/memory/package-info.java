/** Java's access to native memory: byte buffers over a range of any size, and freeing what they may still reach. */
@NullMarked
package dev.fairway.runtime.memory;

import org.jspecify.annotations.NullMarked;
