package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Choices of instructions that change speed or size alone, and that no result would therefore show. */
class X86SelectionTest {
    private static String code(String parameters, String result, String body) {
        String text = "c function @f(%s) -> %s {\n%s\n}".formatted(parameters, result, body.replace(";", "\n"));
        return Compiled.of(Processor.X86_64, text).main();
    }

    /** An immediate of 16 bits needs a prefix that changes the instruction's length, and stalls Intel's decoders. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "%t = eq %h, 652",
                "%t = slt %h, -652",
                "%v = load i16 %p; %t = ugt %v, 652",
                "%v = load i16 %p; %m = and %v, 0x1234; %t = ne %m, 0",
                "%v = load i16 %p; %s = add %v, 652; store %p, %s; %t = eq %h, 0"
            })
    void noImmediateHasSixteenBits(String body) {
        assertThat(code("%h: i16, %p: ptr", "i32", body + "; %r = zext %t to i32; return %r"))
                .doesNotContainPattern("(word ptr(?<!dword ptr) \\[.*\\]|\\b[a-d]x|\\b[sd]i|r\\d+w), -?0x\\w{3}");
    }

    @Test
    void aSelectOfFloatsOnFloatsDoesNotBranch() {
        String body = "%t = folt %a, %b; %r = select %t, %c, %d; return %r";

        assertThat(code("%a: f64, %b: f64, %c: f64, %d: f64", "f64", body))
                .contains("cmplt")
                .doesNotContainPattern("(?m)^j");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 16, 47, 64})
    void aShortMoveCallsNothing(int length) {
        assertThat(code("%to: ptr, %from: ptr", "i32", "move %to, %from, " + length + "; return 0"))
                .doesNotContain("call");
    }
}
