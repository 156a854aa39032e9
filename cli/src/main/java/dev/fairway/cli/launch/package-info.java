/** Runs a program from {@code main} in this process, as if it were alone there. */
@NullMarked
package dev.fairway.cli.launch;

import org.jspecify.annotations.NullMarked;
