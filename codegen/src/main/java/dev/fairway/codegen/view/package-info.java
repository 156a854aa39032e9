/** Describes finished code block by block, for reports and listings. */
@NullMarked
package dev.fairway.codegen.view;

import org.jspecify.annotations.NullMarked;
