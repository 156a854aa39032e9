package dev.fairway.bench.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BaselineTest {
    private static final Baseline BASELINE = new Baseline(new Results(
            Method.SIDE_BY_SIDE, List.of(Build.CLANG, Build.FAIRWAY), List.of(program("same", 1, 1.0, 1.0, 1.0))));

    private static ProgramResult program(String clangsHash, double clangsTime, Double... times) {
        return new ProgramResult(
                "p",
                List.of("30"),
                null,
                List.of(
                        new BuildResult(
                                Build.CLANG, Status.OK, "", Collections.nCopies(3, clangsTime), Map.of(), clangsHash),
                        new BuildResult(Build.FAIRWAY, Status.OK, "", List.of(times), Map.of(), "")));
    }

    private static Baseline.Shift shift(ProgramResult now) {
        return BASELINE.shifts(now).get(0);
    }

    @Test
    void aSlowerMachineIsDividedOutByCodeThatIsTheSame() {
        Baseline.Shift shift = shift(program("same", 2, 2.0, 2.0, 2.0));
        assertThat(shift.ratio().value()).isCloseTo(1, within(1e-9));
        assertThat(shift.anchor()).isEqualTo(Build.CLANG);
    }

    @Test
    void aSlowerProgramIsNotHiddenByItsOwnOtherBuild() {
        assertThat(shift(program("other", 2, 2.0, 2.0, 2.0)).ratio().value()).isCloseTo(2, within(1e-9));
    }

    @Test
    void onlyASlowdownThatIsBothLargeAndSureExceeds() {
        assertThat(shift(program("same", 1, 1.07, 1.08, 1.07)).exceeds(0.05)).isTrue();
        assertThat(shift(program("same", 1, 1.03, 1.03, 1.03)).exceeds(0.05)).isFalse();
        assertThat(shift(program("same", 1, 0.8, 1.1, 1.6)).exceeds(0.05)).isFalse();
    }

    @Test
    void anotherKindOfMeasurementIsRefused() {
        BASELINE.requireComparable(Method.SIDE_BY_SIDE, Map.of("p", List.of("30"), "new", List.of()));
        assertThatThrownBy(() -> BASELINE.requireComparable(Method.SEQUENTIAL, Map.of("p", List.of("30"))))
                .hasMessageContaining("by the method side-by-side");
        assertThatThrownBy(() -> BASELINE.requireComparable(Method.SIDE_BY_SIDE, Map.of("p", List.of("3"))))
                .hasMessage("the baseline ran p with the arguments [30], not [3]");
        assertThatThrownBy(() -> BASELINE.requireComparable(Method.SIDE_BY_SIDE, Map.of("new", List.of())))
                .hasMessageContaining("no times for any");
    }
}
