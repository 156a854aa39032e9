/** The part of code generation that all targets share. */
module dev.fairway.codegen {
    requires static org.jspecify;
    requires transitive dev.fairway.opt;
    requires org.graalvm.collections;

    exports dev.fairway.codegen.elf to
            dev.fairway.runtime;
    exports dev.fairway.codegen.object to
            dev.fairway.codegen.aarch64,
            dev.fairway.codegen.x86_64,
            dev.fairway.runtime,
            dev.fairway.cli;
    exports dev.fairway.codegen.view to
            dev.fairway.runtime,
            dev.fairway.cli;
    exports dev.fairway.codegen.buffer to
            dev.fairway.codegen.aarch64,
            dev.fairway.codegen.x86_64;
    exports dev.fairway.codegen.driver to
            dev.fairway.runtime;
    exports dev.fairway.codegen.lir to
            dev.fairway.codegen.aarch64,
            dev.fairway.codegen.x86_64;
    exports dev.fairway.codegen.select to
            dev.fairway.codegen.aarch64,
            dev.fairway.codegen.x86_64;
    exports dev.fairway.codegen.vector to
            dev.fairway.codegen.aarch64,
            dev.fairway.codegen.x86_64;
    exports dev.fairway.codegen.target to
            dev.fairway.codegen.aarch64,
            dev.fairway.codegen.x86_64,
            dev.fairway.runtime;
}
