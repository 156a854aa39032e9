package dev.fairway.bench.result;

import dev.fairway.bench.statistics.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that one command has measured.
 *
 * @param builds the first is the reference
 */
public record Results(Method method, List<Build> builds, List<ProgramResult> programs) {
    /** A geometric mean, over the programs in which both builds worked. */
    public record Mean(Comparison comparison, int programs, Estimate ratio) {}

    public boolean isAllOk() {
        return programs.stream().flatMap(program -> program.builds().stream()).allMatch(BuildResult::isOk);
    }

    public Optional<Mean> mean(Comparison comparison) {
        List<Estimate> ratios = programs.stream()
                .flatMap(program -> program.ratio(comparison).stream())
                .toList();
        return ratios.isEmpty()
                ? Optional.empty()
                : Optional.of(new Mean(comparison, ratios.size(), Estimate.mean(ratios)));
    }

    /** Returns the comparison of each other build with the reference. */
    public List<Comparison> withReference() {
        return builds.stream()
                .skip(1)
                .map(build -> new Comparison(build, builds.get(0)))
                .toList();
    }

    /** Returns the means against the reference, and then what the profile and the layout gain. */
    public List<Mean> means() {
        return Stream.concat(withReference().stream(), Stream.of(Comparison.PROFILE, Comparison.LAYOUT))
                .distinct()
                .flatMap(comparison -> mean(comparison).stream())
                .toList();
    }
}
