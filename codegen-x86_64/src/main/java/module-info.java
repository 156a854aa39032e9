/** The x86-64 target, with the System V ABI. */
@SuppressWarnings("module") // The name ends in digits because the architecture's does.
module dev.fairway.codegen.x86_64 {
    requires static org.jspecify;
    requires transitive dev.fairway.codegen;

    exports dev.fairway.codegen.x86_64 to
            dev.fairway.runtime;

    opens dev.fairway.codegen.x86_64.op to
            dev.fairway.codegen;
}
