/**
 * Keeps programs in memory whose functions can get new code while they run: faster code, or a new definition.
 *
 * <p>No call is ever patched. Such a function has a <em>cell</em>, a word of data with the address of its present code,
 * and a call from other code goes through that. Its own address, which never changes, is that of a <em>stub</em> that
 * jumps through the cell. {@code docs/architecture.md} describes the whole.
 */
@NullMarked
package dev.fairway.runtime.tier;

import org.jspecify.annotations.NullMarked;
