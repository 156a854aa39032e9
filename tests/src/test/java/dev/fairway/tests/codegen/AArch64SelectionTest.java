package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Which instructions small functions become. What they compute is for the file tests and the random programs. */
class AArch64SelectionTest {
    private static final String PARAMETERS = "%a: i64, %b: i64, %c: i64, %i: i32, %j: i32, %p: ptr, %x: f64, %y: f64";

    /**
     * Each case is a body, whose lines are parted by semicolons, and a pattern for the instructions before its return.
     */
    private static final String CASES = """
            %k = shl %b, 3; %q = offset %p, %k; %r = load i64 %q             | ldr x0, \\[x5, x1, lsl #3]
            %w = sext %i to i64; %k = shl %w, 3; %q = offset %p, %k; %r = load i64 %q | ldr x0, \\[x5, w3, sxtw #3]
            %w = zext %i to i64; %q = offset %p, %w; %r = load i64 %q        | ldr x0, \\[x5, w3, uxtw]
            %q = offset %p, 32760; %r = load i64 %q                          | ldr x0, \\[x5, #0x7ff8]
            %n = load i16 %p; %r = sext %n to i64                            | ldrsh x0, \\[x5]
            %r = load i64 @near                                              | adrp x16, .*@near; ldr x0, \\[x16] @near
            %r = load i64 @elsewhere                                         | adrp .*; ldr .*@elsewhere; ldr x0, .*
            %q = offset %p, 8; %u = load i64 %p; %v = load i64 %q; %r = sub %u, %v | ldp .*; sub .*
            %q = offset %p, 8; %u = load i64 %p volatile; %v = load i64 %q volatile; %r = sub %u, %v \
                    | ldr .*; ldr .*; sub .*
            %q = offset %p, 8; store %p, %b; %r = add %a, %c; store %q, %r   | add .*; stp x1, x0, \\[x5]
            store %p, f64 0; %r = add %a, -4096 | str xzr, \\[x5]; sub x0, x0, #0x1, lsl #12
            %k = lshr %b, 9; %r = sub %a, %k                                 | sub x0, x0, x1, lsr #9
            %w = sext %i to i64; %k = shl %w, 2; %r = add %k, %a             | add x0, x0, w3, sxtw #2
            %k = rotl %b, 8; %r = xor %k, %a                                 | eor x0, x0, x1, ror #56
            %n = xor %b, -1; %r = and %n, %a                                 | bic x0, x0, x1
            %r = xor %a, 0x00ff00ff00ff00ff                                  | eor x0, x0, #0xff00ff00ff00ff
            %m = mul %b, %c; %r = add %m, %a                                 | madd x0, x1, x2, x0
            %m = mul %b, %c; %r = sub %a, %m                                 | msub x0, x1, x2, x0
            %u = sext %i to i64; %v = sext %j to i64; %r = mul %u, %v        | smull x0, w3, w4
            %u = and %a, 0xffffffff; %v = lshr %b, 32; %r = mul %u, %v       | lsr .*; umull x0, w0, w.
            %q = offset %p, 8; %u = load i64 %p; %n = mul %u, %u; %v = load i64 %q; %r = xor %n, %v \
                    | ldp .*; mul .*; eor .*
            %r = mul %a, 9                                                   | add x0, x0, x0, lsl #3
            %r = urem %a, %b unchecked                                       | udiv .*; msub .*
            %k = lshr %a, 5; %r = and %k, 0x3ff                              | ubfx x0, x0, #5, #10
            %k = shl %a, 20; %r = ashr %k, 50                                | sbfx x0, x0, #30, #14
            %w = sext %i to i64; %r = shl %w, 7                              | sbfiz x0, x3, #7, #32
            %m = and %b, 15; %k = shl %m, 8; %h = and %a, -3841; %r = or %h, %k | bfi x0, x1, #8, #4
            %t = slt %a, %b; %r = select %t, %c, %b                          | cmp x0, x1; csel .*
            %t = ult %a, %b; %r = zext %t to i64                             | cmp x0, x1; cset w0, lo
            %t = ult %a, %b; %n = add %c, 1; %r = select %t, %b, %n          | cmp x0, x1; csinc x0, x1, x2, lo
            %t = ult %a, %b; %n = zext %t to i64; %r = add %c, %n            | cmp x0, x1; cinc x0, x2, lo
            %t = slt %a, %b; %u = eq %i, 7; %v = and %t, %u; %r = select %v, %c, %b | cmp .*; ccmp .*; csel .*
            %t = folt %x, %y; %u = fogt %x, 0; %v = or %t, %u; %r = zext %v to i64 \
                    | (movi .*; )?fcmp .*; fccmp .*; cset .*
            %t = eq %a, 0; BRANCH                                            | cbn?z x0, .*
            %m = and %a, 64; %t = ne %m, 0; BRANCH                           | tbn?z w0, #0x6, .*
            %t = slt %i, 0; BRANCH                                           | tbn?z w3, #0x1f, .*
            %m = and %a, 6; %t = ne %m, 0; BRANCH                            | tst x0, #0x6; b\\..*
            %t = add_overflows %a, %b; BRANCH                                | cmn x0, x1; b\\.v.*
            %z = fmul %x, 2.5; %r = ftoui %z to i64                          | fmov d., #2.5.*; fmul .*; fcvtzu x0, .*
            %r = load i64 %p atomic; store %p, %b atomic; fence              | ldar x0, \\[x5]; stlr x1, \\[x5]; dmb ish
            %q = offset %p, 256; prefetch %q; %r = add %a, 1                 | prfm pldl1keep, \\[x5, #0x100]; add .*
            %z = fma %x, %y, %x; %w = floor %z; %r = ftosi %w to i64         | fmadd .*; frintm .*; fcvtzs .*
            %r = atomic_add %p, %b                                           | ldaxr .*; add .*; stlxr .*; cbnz .*
            %r = compare_and_swap %p, %b, %c | ldaxr .*; cmp .*; b.ne .*; stlxr .*; cbnz .*
            """;

    private static final String BRANCH =
            "branch %t, yes, no; no:; store %p, %b volatile; return %b; yes:; %r = load i64 %p volatile";

    @TestFactory
    Stream<DynamicTest> eachIdiomIsSelected() {
        List<String[]> cases =
                CASES.lines().map(line -> line.split(" +\\| ", 2)).toList();
        StringBuilder text = new StringBuilder("hidden data @near = i64 0\n");
        for (int i = 0; i < cases.size(); i++) {
            String body = cases.get(i)[0].replace("BRANCH", BRANCH).replace(';', '\n');
            text.append("c function @case%d(%s) -> i64 {\n%s\nreturn %%r\n}\n".formatted(i, PARAMETERS, body));
        }
        Compiled compiled = Compiled.of(Processor.AARCH64, text.toString());
        return IntStream.range(0, cases.size())
                .mapToObj(i -> dynamicTest(cases.get(i)[0], () -> {
                    String rest = cases.get(i)[0].contains("BRANCH") ? "(?s:.*)" : "\nret\n";
                    assertThat(compiled.listing("case" + i)).matches(cases.get(i)[1].replace("; ", "\n") + rest);
                }));
    }

    @Test
    void anAccessStepsItsPointer() {
        String text = """
                c function @copy(%to: ptr, %from: ptr) {
                    jump again(%to, %from)
                again(%p: ptr, %q: ptr):
                    %letter = load i16 %q
                    store %p, %letter
                    %p2 = offset %p, 2
                    %q2 = offset %q, -2
                    %more = ne %letter, 0
                    branch %more, again(%p2, %q2), done
                done:
                    return
                }
                """;
        assertThat(Compiled.of(Processor.AARCH64, text).main())
                .matches("ldrh w2, \\[x1], #-0x2\nstrh w2, \\[x0], #0x2\ncbnz w2, .*\nret\n");
    }

    @Test
    void manyLiveValuesAreSavedInPairsAndLeaveThePlatformRegisterAlone() {
        StringBuilder text = new StringBuilder("c function @crowded(%p: ptr) {\n");
        IntStream.range(0, 40).forEach(i -> text.append("%v" + i + " = load i64 %p volatile\n"));
        IntStream.range(0, 40).forEach(i -> text.append("store %p, %v" + i + " volatile\n"));

        assertThat(Compiled.of(Processor.AARCH64, text + "return\n}").main())
                .contains("stp x19, x20, [sp, #-0x50]!", "ldp x27, x28, [sp, #0x40]")
                .doesNotContainPattern("\\b[xw](18|29|30)\\b");
    }

    @Test
    void constantsAmongTheCodeAreMarkedAsData(@TempDir Path folder) throws IOException {
        Path object = Compiled.of(Processor.AARCH64, "c function @pi() -> f64 {\n return 3.14159\n}")
                .writeTo(folder);

        assertThat(Tools.command("llvm-objdump-19", "-d", object).output())
                .containsPattern("(?s)ldr\\s+d0.*ret.*\\.word\\s+0x400921f9");
    }
}
