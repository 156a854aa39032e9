/** The optimiser. */
module dev.fairway.opt {
    requires static org.jspecify;
    requires transitive dev.fairway.ir;
    requires org.graalvm.collections;
    requires org.slf4j;

    exports dev.fairway.opt;
    exports dev.fairway.opt.counts to
            dev.fairway.runtime,
            dev.fairway.cli;
    exports dev.fairway.opt.decision to
            dev.fairway.codegen,
            dev.fairway.runtime,
            dev.fairway.cli;
    exports dev.fairway.opt.program to
            dev.fairway.runtime;
    exports dev.fairway.opt.profile to
            dev.fairway.runtime,
            dev.fairway.cli;
    exports dev.fairway.opt.roots to
            dev.fairway.runtime;
    exports dev.fairway.opt.layout to
            dev.fairway.codegen;
    exports dev.fairway.opt.phase to
            dev.fairway.codegen,
            dev.fairway.codegen.aarch64,
            dev.fairway.codegen.x86_64;
    exports dev.fairway.opt.pipeline to
            dev.fairway.bench,
            dev.fairway.codegen,
            dev.fairway.runtime,
            dev.fairway.cli;
}
