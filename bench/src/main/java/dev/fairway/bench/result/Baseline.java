package dev.fairway.bench.result;

import dev.fairway.bench.statistics.Estimate;
import dev.fairway.bench.statistics.Verdict;
import dev.fairway.ir.FairwayException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Holds new results against old ones, for each of Fairway's builds.
 *
 * <p>A machine's speed changes from one day to the next. So where both reports have timed the very same code from
 * another compiler, each time is first divided by that code's. Code that has changed cannot serve so: it would hide a
 * program that has become slower.
 */
public record Baseline(Results old) {
    /**
     * The new time of a build over its old one.
     *
     * @param anchor the build by which the machine's speed was divided out, if any
     */
    public record Shift(
            String program,
            Build build,
            Estimate ratio,
            @Nullable Build anchor) {
        /** Tells whether it is slower by more than a fraction, and noise does not explain that it is slower. */
        public boolean exceeds(double fraction) {
            return ratio.verdict() == Verdict.SLOWER && ratio.value() > 1 + fraction;
        }
    }

    public Optional<ProgramResult> find(String name) {
        return old.programs().stream()
                .filter(program -> program.name().equals(name))
                .findFirst();
    }

    /** Refuses a measurement that could not be compared. Takes the arguments of each program, by its name. */
    public void requireComparable(Method method, Map<String, List<String>> arguments) {
        if (method != old.method()) {
            throw new FairwayException("the baseline was measured by the method " + EnumNames.of(old.method())
                    + ", and not by " + EnumNames.of(method));
        }
        if (arguments.keySet().stream()
                .allMatch(name -> find(name).flatMap(ProgramResult::reference).isEmpty())) {
            throw new FairwayException("the baseline has no times for any of these programs");
        }
        arguments.forEach((name, words) -> find(name).ifPresent(before -> {
            if (!before.arguments().equals(words)) {
                throw new FairwayException(
                        "the baseline ran " + name + " with the arguments " + before.arguments() + ", not " + words);
            }
        }));
    }

    /** Returns nothing for a build that has times in only one of the reports. */
    public List<Shift> shifts(ProgramResult now) {
        List<Shift> shifts = new ArrayList<>();
        find(now.name()).ifPresent(before -> {
            Build anchor = Build.OTHER_COMPILERS.stream()
                    .filter(build ->
                            !hash(now, build).isEmpty() && hash(now, build).equals(hash(before, build)))
                    .findFirst()
                    .orElse(null);
            for (Build build : Build.OWN) {
                time(now, build, anchor)
                        .flatMap(time -> time(before, build, anchor).map(time::over))
                        .ifPresent(ratio -> shifts.add(new Shift(now.name(), build, ratio, anchor)));
            }
        });
        return shifts;
    }

    private static String hash(ProgramResult program, Build build) {
        return program.find(build).map(BuildResult::codeHash).orElse("");
    }

    private static Optional<Estimate> time(ProgramResult program, Build build, @Nullable Build anchor) {
        return anchor == null
                ? program.find(build).map(BuildResult::time)
                : program.ratio(new Comparison(build, anchor));
    }
}
