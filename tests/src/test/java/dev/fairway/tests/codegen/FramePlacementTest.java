package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Where registers are saved and the stack pointer is moved, read from the emitted bytes. */
class FramePlacementTest {
    private static final String PUSH = "5[35] ";
    private static final String RETURN = "c3 ";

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

    @Test
    void aPathWithoutCallsSavesNothing() {
        String code = Compiled.of(RARE_CALL.formatted(1, 9)).main();
        String quickPath = code.substring(0, code.indexOf(RETURN));

        assertThat(quickPath).doesNotContainPattern(PUSH).doesNotContain("48 83 ec");
        assertThat(code.substring(quickPath.length())).containsPattern(PUSH);
    }

    @Test
    void aFrameThatNearlyEveryCallNeedsIsSetUpAtTheEntry() {
        assertThat(Compiled.of(RARE_CALL.formatted(99, 1)).main()).matches(PUSH + ".*");
    }
}
