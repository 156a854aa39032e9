/** What a module says outside its function bodies and initialisers: globals, headers, attributes and metadata. */
@NullMarked
package dev.fairway.llvm.outline;

import org.jspecify.annotations.NullMarked;
