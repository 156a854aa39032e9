package dev.fairway.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.unit.Unit;
import dev.fairway.tests.support.Engine;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that random programs really change tiers in the {@link TieredEngine}. */
class TieredProgramsTest {
    private static final int PROGRAMS = Integer.getInteger("fairway.tiered.programs", 30);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 5})
    void programsAgreeWithTheInterpreterThoughTheySwitchInMidLoop(long threshold) {
        TieredEngine tiered = new TieredEngine(threshold);
        for (long seed = threshold * PROGRAMS; seed < (threshold + 1) * PROGRAMS; seed++) {
            Unit unit = RandomProgram.of(Recipe.of(seed));
            List<String> expected = Differential.observe(Engine.REFERENCE, unit);

            assertThat(Differential.observe(tiered.engine(), unit))
                    .as("seed %d", seed)
                    .isEqualTo(expected);
        }

        assertThat(tiered.osrEntries()).isGreaterThan(PROGRAMS);
        assertThat(tiered.optimizedFunctions()).isGreaterThan(PROGRAMS / 3);
    }
}
