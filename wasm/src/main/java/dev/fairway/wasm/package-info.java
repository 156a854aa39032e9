/** Runs WebAssembly modules that Endive has parsed and linked. Start at {@link dev.fairway.wasm.CompiledWasm}. */
@NullMarked
package dev.fairway.wasm;

import org.jspecify.annotations.NullMarked;
