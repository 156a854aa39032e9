package dev.fairway.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.HotCounts;
import dev.fairway.opt.profile.Speculation;
import dev.fairway.opt.profile.TieredSource;
import dev.fairway.tests.support.Engine;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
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

    /** Half of these have a {@code no_alias} parameter, which an outlined loop receives as a plain value. */
    @Test
    void programsRichInMemoryAccessesAgreeToo() {
        TieredEngine tiered = new TieredEngine(2);
        for (long seed = 0; seed < PROGRAMS; seed++) {
            Emphasis.MEMORY.check(
                    seed,
                    unit -> assertThat(Differential.observe(tiered.engine(), unit))
                            .isEqualTo(Differential.observe(Engine.REFERENCE, unit)));
        }
        assertThat(tiered.osrEntries()).isPositive();
    }

    @Test
    void theSecondTierKnowsOfNoAliasParameters() {
        Unit unit = Unit.of(Fir.parse("f.fir", "function @f(%p: ptr, %q: ptr no_alias) {\nreturn\n}"));
        TieredSource source = new TieredSource(unit.functions().get(0), unit, CompileOptions.defaults());
        Graph graph = source.measured(
                        new FunctionCounts("f", 0, 1, new TreeMap<>()),
                        new Speculation(null, "failures", Map.of(), callee -> false),
                        unit,
                        HotCounts.LEAST,
                        null)
                .graph();

        assertThat(List.of(graph.isNoAlias(0), graph.isNoAlias(1))).containsExactly(false, true);
    }
}
