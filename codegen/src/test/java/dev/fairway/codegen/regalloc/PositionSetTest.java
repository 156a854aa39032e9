package dev.fairway.codegen.regalloc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PositionSetTest {
    private static final int LIMIT = 20_000;

    @Test
    void answersAsABitSetDoesOverShortAndLongGaps() {
        SplittableRandom random = new SplittableRandom(1);
        PositionSet set = new PositionSet(LIMIT);
        BitSet model = new BitSet();
        for (int step = 0; step < 20_000; step++) {
            int from = random.nextInt(LIMIT);
            int to = Math.min(LIMIT, from + 1 + random.nextInt(1 << random.nextInt(15)));
            int next = model.nextSetBit(from);
            assertThat(set.first(from, to)).isEqualTo(next < to ? next : PositionSet.NONE);
            assertThat(set.intersects(from, to)).isEqualTo(next >= 0 && next < to);
            if (model.previousSetBit(from) >= 0) {
                assertThat(set.floor(from)).isEqualTo(model.previousSetBit(from));
            }
            boolean present = random.nextInt(to - from < 200 ? 2 : 20) == 0;
            if (present) {
                set.add(from, to);
            } else {
                set.remove(from, to);
            }
            model.set(from, to, present);
        }
    }
}
