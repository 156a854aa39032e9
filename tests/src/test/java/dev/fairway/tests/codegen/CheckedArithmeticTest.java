package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Processor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A check for overflow is a branch on the processor's flag: no bool is made, and nothing is widened or compared. */
class CheckedArithmeticTest {
    private static final String CHECKED = """
            c function @checked(%%a: i64, %%b: i64) -> i64 {
                %%overflows = %1$s_overflows %%a, %%b
                branch %%overflows, failed, passed [1, 2000]
            failed:
                trap overflow
            passed:
                %%result = %1$s %%a, %%b no_overflow
                return %%result
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            X86_64  | add | add .*; jo .*; mov .*
            X86_64  | sub | sub .*; jo .*; mov .*
            X86_64  | mul | imul .*; jo .*; mov .*
            AARCH64 | add | adds x0, x0, x1; b.vs .*
            AARCH64 | sub | subs x0, x0, x1; b.vs .*
            """)
    void theBranchReadsTheFlagOfTheArithmetic(Processor processor, String operation, String instructions) {
        assertThat(Compiled.of(processor, CHECKED.formatted(operation)).main())
                .containsPattern("\\A" + instructions.replace("; ", "\n") + "\nret");
    }
}
