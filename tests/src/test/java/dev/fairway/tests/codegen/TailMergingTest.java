package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Processor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Blocks that seldom run share the code in which they end; blocks that often run keep their own. */
class TailMergingTest {
    private static final String FUNCTION = """
            c function @f(%a: i32, %p: ptr) -> i32 {
                %one = eq %a, 1
                branch %one, first, rest WEIGHTS measured
            rest:
                %two = eq %a, 2
                branch %two, second, done WEIGHTS measured
            first:
                store %p, %a volatile
                TAIL
            second:
                %seen = load i32 %p volatile
                TAIL
            done:
                return 0
            }
            """.replace(
                    "TAIL", "store %p, i64 0x7171 volatile\n" + "store %p, i32 9 volatile\n".repeat(4) + "jump done");

    private static long copies(Processor processor, String weights) {
        Compiled compiled = Compiled.of(processor, FUNCTION.replace("WEIGHTS", weights));
        return Compiled.count("0x7171", compiled.main() + compiled.cold());
    }

    @ParameterizedTest
    @EnumSource(Processor.class)
    void onlyColdTailsAreShared(Processor processor) {
        assertThat(copies(processor, "[0, 1]")).isEqualTo(1);
        assertThat(copies(processor, "[1, 1]")).isEqualTo(2);
    }
}
