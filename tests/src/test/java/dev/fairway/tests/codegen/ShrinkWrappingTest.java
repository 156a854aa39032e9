package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Processor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Where registers are saved and the stack pointer is moved, read from the emitted instructions. */
class ShrinkWrappingTest {
    private static final String PUSH = "(push \\w+|st[pr] .*sp.*!)\n";
    private static final String RETURN = "ret\n";

    /** Both parameters are needed after the call, and both paths end in one block. */
    private static final String RARE_CALL = """
            c function @sum(%%a: i64, %%b: i64) -> i64 {
                %%negative = slt %%a, 0
                branch %%negative, repair, done(%%a) [%d, %d]
            repair:
                %%fixed = call c @labs(%%a) -> i64
                %%both = add %%fixed, %%a
                jump done(%%both)
            done(%%first: i64):
                %%total = add %%first, %%b
                return %%total
            }
            """;

    @ParameterizedTest
    @EnumSource(Processor.class)
    void aPathWithoutCallsSavesNothing(Processor processor) {
        String code = Compiled.of(processor, RARE_CALL.formatted(1, 9)).main();
        String quickPath = code.substring(0, code.indexOf(RETURN));

        assertThat(quickPath).doesNotContainPattern(PUSH).doesNotContain("sp");
        assertThat(code.substring(quickPath.length())).containsPattern(PUSH);
    }

    @ParameterizedTest
    @EnumSource(Processor.class)
    void aFrameThatNearlyEveryCallNeedsIsSetUpAtTheEntry(Processor processor) {
        assertThat(Compiled.of(processor, RARE_CALL.formatted(99, 1)).main()).matches(PUSH + "(?s:.*)");
    }
}
