package dev.fairway.bench.result;

import dev.fairway.bench.statistics.Estimate;
import java.util.List;
import java.util.Map;

/**
 * What one build of a program did.
 *
 * @param problem empty if the status is {@code OK}
 * @param seconds the time of each round; none unless the status is {@code OK}
 * @param codeHash tells whether another report has measured the same machine code; empty if that is not known
 */
public record BuildResult(
        Build build,
        Status status,
        String problem,
        List<Double> seconds,
        Map<Figure, Double> figures,
        String codeHash) {
    public static BuildResult failed(Build build, Status status, String problem) {
        return new BuildResult(build, status, problem, List.of(), Map.of(), "");
    }

    public boolean isOk() {
        return status == Status.OK;
    }

    public Estimate time() {
        return Estimate.of(seconds);
    }

    /** Takes a build of the same program in the same report. */
    public Estimate over(BuildResult reference) {
        return Estimate.ofPairs(seconds, reference.seconds);
    }
}
