/** WebAssembly as native code. It uses only what Fairway exports to everyone. */
module dev.fairway.wasm {
    requires static org.jspecify;
    requires transitive dev.fairway.runtime;
    requires transitive run.endive.runtime;

    exports dev.fairway.wasm;
    exports dev.fairway.wasm.module to
            dev.fairway.cli;
    exports dev.fairway.wasm.translate to
            dev.fairway.cli;

    // Fairway implements and calls the interfaces of the calls between Java and a module.
    opens dev.fairway.wasm.instance to
            dev.fairway.runtime;
}
