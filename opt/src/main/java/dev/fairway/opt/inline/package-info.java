/** What a function gains from knowing its callees: their bodies inlined, and their traits on its calls. */
@NullMarked
package dev.fairway.opt.inline;

import org.jspecify.annotations.NullMarked;
