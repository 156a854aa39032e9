/** Writes machine code and graphs as text. */
@NullMarked
package dev.fairway.cli.listing;

import org.jspecify.annotations.NullMarked;
