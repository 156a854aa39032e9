/** Managed functions and traps, lowered to IR that needs only the C ABI, so that no target has to know of them. */
@NullMarked
package dev.fairway.runtime.convention;

import org.jspecify.annotations.NullMarked;
