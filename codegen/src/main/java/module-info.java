/** The part of code generation that all targets share. */
module dev.fairway.codegen {
    requires transitive dev.fairway.opt;
    requires org.graalvm.collections;

    exports dev.fairway.codegen.object to
            dev.fairway.codegen.x86_64,
            dev.fairway.runtime,
            dev.fairway.cli;
}
