/** A whole program as the compiler sees it: named functions and data, and how they link. */
@NullMarked
package dev.fairway.ir.unit;

import org.jspecify.annotations.NullMarked;
