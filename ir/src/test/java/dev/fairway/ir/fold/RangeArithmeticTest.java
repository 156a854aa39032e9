package dev.fairway.ir.fold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Range;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds ranges of bytes to the sets that they stand for. */
class RangeArithmeticTest {
    private static final List<Range> RANGES = ranges();

    private static List<Range> ranges() {
        int[] edges = {0, 1, 5, 126, 127, 128, 129, 254, 255};
        List<Range> ranges = new ArrayList<>();
        for (int low : edges) {
            for (int high : edges) {
                ranges.add(Range.between(Type.I8, low, high));
            }
        }
        return ranges;
    }

    private static BitSet members(@Nullable Range range) {
        BitSet members = new BitSet();
        for (int i = 0; range != null && i <= range.span(); i++) {
            members.set((int) (range.low() + i) & 255);
        }
        return members;
    }

    @Test
    void operationsOnTwoRangesAgreeWithSets() {
        for (Range first : RANGES) {
            for (Range second : RANGES) {
                BitSet both = members(first);
                both.and(members(second));
                boolean isOnePiece = both.cardinality() == 256
                        || both.stream()
                                        .filter(value -> !both.get((value + 1) & 255))
                                        .count()
                                == 1;
                assertThat(first.overlaps(second)).isEqualTo(!both.isEmpty());
                assertThat(first.contains(second)).isEqualTo(both.equals(members(second)));
                assertThat(members(first.intersection(second))).isEqualTo(isOnePiece ? both : new BitSet());
                assertThat(both.stream().allMatch(first.narrowedBy(second)::contains))
                        .isTrue();
            }
        }
    }

    @Test
    void changesOfWidthLoseNoValue() {
        for (Range range : RANGES) {
            members(range).stream().forEach(value -> {
                assertThat(range.extended(Type.I64, false).contains(value)).isTrue();
                assertThat(range.extended(Type.I64, true).contains((byte) value))
                        .isTrue();
                assertThat(range.truncated(Type.BOOL).contains(value & 1)).isTrue();
            });
        }
    }

    @ParameterizedTest
    @EnumSource(value = Predicate.class, mode = EnumSource.Mode.MATCH_NONE, names = "F.*")
    void aPredicateIsSatisfiedByExactlyItsValues(Predicate predicate) {
        for (int bound = -128; bound < 128; bound++) {
            BitSet expected = new BitSet();
            for (int value = 0; value < 256; value++) {
                int order = predicate.isSigned() ? (byte) value - bound : value - (bound & 255);
                int outcome = order < 0 ? Predicate.LESS : order == 0 ? Predicate.EQUAL : Predicate.GREATER;
                expected.set(value, (predicate.outcomes() & outcome) != 0);
            }
            assertThat(members(Range.satisfying(predicate, Type.I8, bound))).isEqualTo(expected);
        }
    }
}
