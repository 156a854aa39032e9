/** Builds a program in several ways, and times the builds against each other. */
@NullMarked
package dev.fairway.bench.runner;

import org.jspecify.annotations.NullMarked;
