/**
 * The benchmark runner behind {@code fairway bench}, and the benchmarks of the compiler itself. JMH and Commons Math
 * are not modules, so it reads them from the class path.
 */
module dev.fairway.bench {
    requires static org.jspecify;
    requires dev.fairway.llvm;
    requires transitive dev.fairway.runtime;
    requires com.google.gson;
    requires com.sun.jna;
    requires jdk.management;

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
