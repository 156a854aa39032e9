package dev.fairway.opt.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.opt.layout.FunctionOrder.Calls;
import java.util.List;
import org.junit.jupiter.api.Test;

class FunctionOrderTest {
    private static final int[] SIZES = {100, 100, 100, 100};

    @Test
    void functionsThatNothingTellsApartKeepTheirOrder() {
        assertThat(FunctionOrder.of(SIZES, new double[4], List.of())).containsExactly(0, 1, 2, 3);
    }

    @Test
    void aCalleeFollowsItsHottestCallerAndTheHottestClusterComesFirst() {
        List<Calls> calls = List.of(new Calls(1, 0, 5), new Calls(3, 0, 500), new Calls(0, 0, 9000));

        assertThat(FunctionOrder.of(SIZES, new double[] {900, 5, 50, 700}, calls))
                .containsExactly(3, 0, 2, 1);
    }

    @Test
    void aCycleOfCallsIsPlacedOnce() {
        List<Calls> calls = List.of(new Calls(3, 1, 9), new Calls(1, 2, 8), new Calls(2, 3, 7));

        assertThat(FunctionOrder.of(SIZES, new double[4], calls)).containsExactly(0, 3, 1, 2);
    }

    @Test
    void aHotCalleeStaysOutOfALargeCallerThatHardlyRuns() {
        int[] sizes = {50_000, 100, 100};

        assertThat(FunctionOrder.of(sizes, new double[] {1, 500, 900}, List.of(new Calls(0, 2, 10))))
                .containsExactly(2, 1, 0);
    }
}
