/** Small tools that know nothing of the graph. */
@NullMarked
package dev.fairway.ir.support;

import org.jspecify.annotations.NullMarked;
