package dev.fairway.bench.process;

import dev.fairway.runtime.platform.ChildProcess;

/**
 * A child has stopped or ended.
 *
 * @param clockSeconds when it happened, by {@link #now}
 */
record Change(Child child, ChildProcess.State state, double clockSeconds) {

    static double now() {
        return System.nanoTime() / 1e9;
    }

    boolean isStop() {
        return state.isStop();
    }

    double cpuSeconds() {
        return state.cpuSeconds();
    }
}
