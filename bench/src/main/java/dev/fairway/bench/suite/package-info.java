/** What is to be measured: programs, and the settings with which they are built and run. */
@NullMarked
package dev.fairway.bench.suite;

import org.jspecify.annotations.NullMarked;
