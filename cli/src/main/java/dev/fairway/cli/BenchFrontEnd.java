package dev.fairway.cli;

import dev.fairway.bench.runner.FrontEnd;
import dev.fairway.cli.launch.Launcher;
import dev.fairway.ir.support.Sources;
import dev.fairway.ir.unit.Unit;
import java.util.List;
import java.util.stream.Stream;

/** Lets the benchmark runner read programs as the other commands do. */
final class BenchFrontEnd implements FrontEnd {
    private final Clang clang;

    BenchFrontEnd(Clang clang) {
        this.clang = clang;
    }

    @Override
    public String clang() {
        return clang.program();
    }

    @Override
    public List<String> llvmFlags() {
        return Stream.concat(Clang.FLAGS.stream(), Clang.forHost().stream()).toList();
    }

    @Override
    public Linked read(Sources sources, String entry) {
        Inputs inputs = new Inputs();
        inputs.files = sources.files();
        inputs.entry = entry;
        Inputs.Linked linked = inputs.read(sources, List.of(), true);
        return new Linked(linked.unit(), linked.files());
    }

    @Override
    public void requireRunnable(Unit unit) {
        Launcher.requireRunnable(unit);
    }

    @Override
    public Class<?> worker() {
        return BenchWorker.class;
    }
}
