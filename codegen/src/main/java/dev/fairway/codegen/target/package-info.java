/** What a target supplies. The shared code knows a target through these interfaces alone. */
@NullMarked
package dev.fairway.codegen.target;

import org.jspecify.annotations.NullMarked;
