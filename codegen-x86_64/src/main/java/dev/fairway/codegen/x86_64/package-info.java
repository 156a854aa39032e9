/** The x86-64 target, put together from its parts. */
@NullMarked
package dev.fairway.codegen.x86_64;

import org.jspecify.annotations.NullMarked;
