package dev.fairway.bench.runner;

import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.Method;
import dev.fairway.bench.statistics.StoppingRule;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Layout;
import dev.fairway.opt.Profile;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to measure.
 *
 * @param options those of Fairway's builds; their profile is not used
 * @param processor what Fairway's executables are for, as {@code --cpu} names it; null for any of their kind
 * @param profile stands in for training
 * @param others the other compilers, for C
 * @param limit for each run
 */
public record Plan(
        CompileOptions options,
        @Nullable String processor,
        @Nullable Profile profile,
        List<Build> others,
        Method method,
        StoppingRule rounds,
        Duration limit) {
    /** Returns the builds in the order of the report. */
    public List<Build> builds() {
        if (method == Method.JMH) {
            return List.of(profile == null ? Build.FAIRWAY : Build.FAIRWAY_PGO);
        }
        return Stream.concat(others.stream(), Build.OWN.stream()).toList();
    }

    /** Only the build that is most like a user's own speaks up, so that each remark and warning comes once. */
    CompileOptions optionsFor(Build build, Profile trained) {
        CompileOptions silent = options.withRemarks(remark -> {}).withWarnings(warning -> {});
        return switch (build) {
            case FAIRWAY_PGO -> options.withProfile(trained);
            case FAIRWAY_PGO_SOURCE -> silent.withProfile(trained).withLayout(Layout.SOURCE);
            default -> silent.withProfile(Profile.empty());
        };
    }
}
