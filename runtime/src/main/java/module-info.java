/** The JIT, and the writer of object files. */
module dev.fairway.runtime {
    requires static org.jspecify;
    requires transitive dev.fairway.opt;
    requires dev.fairway.codegen.aarch64;
    requires dev.fairway.codegen.x86_64;
    requires com.sun.jna;
    requires java.logging;
    requires org.slf4j;

    exports dev.fairway.runtime;
    exports dev.fairway.runtime.call to
            com.sun.jna,
            dev.fairway.cli;
    exports dev.fairway.runtime.convention to
            dev.fairway.cli;
    exports dev.fairway.runtime.inspect to
            dev.fairway.bench,
            dev.fairway.cli;
    exports dev.fairway.runtime.link to
            dev.fairway.bench,
            dev.fairway.cli;
    exports dev.fairway.runtime.load to
            dev.fairway.cli;
    exports dev.fairway.runtime.platform to
            dev.fairway.bench,
            dev.fairway.cli;
    exports dev.fairway.runtime.program to
            dev.fairway.bench,
            dev.fairway.cli;
    exports dev.fairway.runtime.tier to
            dev.fairway.cli;
}
