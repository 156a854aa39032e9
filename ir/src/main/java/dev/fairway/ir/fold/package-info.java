/** Value rewrites: the factories that fold floating nodes as they are made, and their rules by topic. */
@NullMarked
package dev.fairway.ir.fold;

import org.jspecify.annotations.NullMarked;
