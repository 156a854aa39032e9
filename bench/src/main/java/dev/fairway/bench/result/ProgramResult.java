package dev.fairway.bench.result;

import dev.fairway.bench.statistics.Estimate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What all builds of one program did. Those that worked took part in the same rounds.
 *
 * @param jvmStartSeconds null if no JVM was started for it
 */
public record ProgramResult(
        String name, List<String> arguments, @Nullable Double jvmStartSeconds, List<BuildResult> builds) {
    /** Returns a build, if it worked. */
    public Optional<BuildResult> find(Build build) {
        return builds.stream()
                .filter(each -> each.build() == build && each.isOk())
                .findFirst();
    }

    /** Returns the build that the others are held against: the first that worked. */
    public Optional<BuildResult> reference() {
        return builds.stream().filter(BuildResult::isOk).findFirst();
    }

    public Optional<Estimate> ratio(Comparison comparison) {
        return find(comparison.build())
                .flatMap(build -> find(comparison.reference()).map(build::over));
    }
}
