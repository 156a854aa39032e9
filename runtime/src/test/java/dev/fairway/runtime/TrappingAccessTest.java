package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceFrame;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.text.Fir;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reserved buffers, and accesses that trap in their guard pages. */
class TrappingAccessTest {
    private static final int PAGE = 1 << 16;

    private static final String PROGRAM = """
            function @peek(%p: ptr) -> i64 no_inline {
                %x = load i64 %p trapping
                return %x
            }

            function @unused(%p: ptr, %i: i64) -> i64 {
                %at = offset %p, %i
                %x = call @peek(%at) -> i64
                return 0
            }

            function @fill(%p: ptr, %from: i64) -> i64 {
                jump loop(%from)
            loop(%i: i64):
                %at = offset %p, %i
                store %at, i64 -1 trapping
                %next = add %i, 8
                jump loop(%next)
            }
            """;

    @ParameterizedTest
    @EnumSource
    void anAccessBeyondTheSizeTrapsAndLeavesTheEarlierStores(OptimizationLevel level) {
        try (Jit jit = Jit.builder()
                        .options(CompileOptions.defaults().withLevel(level))
                        .build();
                NativeBuffer buffer = NativeBuffer.reserve(4 * PAGE, true)) {
            Code code = jit.compile(Fir.parse("test.fir", PROGRAM));
            LongBinaryOperator unused = code.function("unused", LongBinaryOperator.class);
            LongBinaryOperator fill = code.function("fill", LongBinaryOperator.class);
            TrapException trap =
                    catchThrowableOfType(TrapException.class, () -> unused.applyAsLong(buffer.address(), 0));
            assertThat(trap.reason()).isEqualTo(TrapReason.OUT_OF_BOUNDS);
            assertThat(trap.frames()).extracting(SourceFrame::function).containsExactly("peek", "unused");

            assertThat(buffer.grow(PAGE)).isTrue();
            assertThat(unused.applyAsLong(buffer.address(), PAGE - 8)).isZero();
            assertThatThrownBy(() -> fill.applyAsLong(buffer.address(), PAGE - 20))
                    .isInstanceOf(TrapException.class);
            assertThat(buffer.getBytes(PAGE - 20, 16)).containsOnly(-1);
            assertThat(buffer.getBytes(PAGE - 4, 4)).containsOnly(0);
        }
    }

    @Test
    void aFunctionOfCCannotHaveOne() {
        try (Jit jit = Jit.create()) {
            assertThatThrownBy(() -> jit.compile(Fir.parse("test.fir", "c " + PROGRAM)))
                    .isInstanceOf(FairwayException.class)
                    .hasMessageContaining("trapping");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aReservedBufferGrowsInPlaceUpToItsCapacity(boolean isGuarded) {
        NativeBuffer buffer = NativeBuffer.reserve(2 * PAGE, isGuarded);
        long address = buffer.address();
        assertThatThrownBy(() -> buffer.getLong(0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(buffer.grow(PAGE)).isTrue();
        buffer.putLong(8, 7);
        assertThat(buffer.grow(2 * PAGE)).isFalse();
        assertThat(buffer.grow(PAGE)).isTrue();
        assertThat(List.of(buffer.address(), buffer.size(), buffer.getLong(8), buffer.getLong(PAGE)))
                .containsExactly(address, 2L * PAGE, 7L, 0L);
        assertThatThrownBy(() -> buffer.grow(1)).isInstanceOf(IllegalArgumentException.class);
        buffer.close();
        assertThatThrownBy(() -> buffer.grow(0)).isInstanceOf(IllegalStateException.class);
    }
}
