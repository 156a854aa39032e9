/** Where the frame is set up and taken down: as late and as early as can be, so that quick paths do without one. */
@NullMarked
package dev.fairway.codegen.frame;

import org.jspecify.annotations.NullMarked;
