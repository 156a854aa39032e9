/** What a module declares, whether it can be run, and what its code and its instances agree on. */
@NullMarked
package dev.fairway.wasm.module;

import org.jspecify.annotations.NullMarked;
