/** The benchmark runner behind {@code fairway bench}, and the benchmarks of the compiler itself. */
@SuppressWarnings("requires-automatic") // JMH and its library for statistics have no descriptors.
module dev.fairway.bench {
    requires static org.jspecify;
    requires dev.fairway.llvm;
    requires transitive dev.fairway.runtime;
    requires com.google.gson;
    requires com.sun.jna;
    requires commons.math3;
    requires jdk.management;
    requires jmh.core;

    exports dev.fairway.bench.function to
            dev.fairway.cli;
    exports dev.fairway.bench.report to
            dev.fairway.cli;
    exports dev.fairway.bench.result to
            dev.fairway.cli;
    exports dev.fairway.bench.runner to
            dev.fairway.cli;
    exports dev.fairway.bench.statistics to
            dev.fairway.cli;
    exports dev.fairway.bench.suite to
            dev.fairway.cli;
}
