/** A module that runs WebAssembly, and names Fairway once. */
module example {
    requires dev.fairway.wasm;
}
