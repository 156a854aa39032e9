package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.codegen.driver.CodeGenerator;
import dev.fairway.codegen.driver.SymbolBinding;
import dev.fairway.codegen.x86_64.X86Target;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Layout;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.pipeline.Pipeline;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Reads, from the bytes that were emitted, which successor of a branch comes next. */
class LayoutTest {
    private static final int TRUE_MARK = 0x11111111;
    private static final int FALSE_MARK = 0x22222222;

    /** Each arm stores a constant that can be found in the code. The stores are volatile, so no select is formed. */
    private static final String PROGRAM = """
            c function @choose(%%a: %s, %%b: %1$s, %%out: ptr) {
                %%condition = %s %%a, %%b
                branch %%condition, yes, no [%d, %d]
            yes:
                store %%out, i32 0x11111111 volatile
                return
            no:
                store %%out, i32 0x22222222 volatile
                return
            }
            """;

    @ParameterizedTest
    @EnumSource(Predicate.class)
    void flippingTheWeightsFlipsTheSuccessorThatFallsThrough(Predicate predicate) {
        for (OptimizationLevel level : OptimizationLevel.values()) {
            CompileOptions options = CompileOptions.defaults().withLevel(level);

            assertThat(markAfterTheBranch(compile(predicate, 99, 1, options)))
                    .as("at %s", level)
                    .isEqualTo(TRUE_MARK);
            assertThat(markAfterTheBranch(compile(predicate, 1, 99, options)))
                    .as("at %s", level)
                    .isEqualTo(FALSE_MARK);
        }
    }

    @Test
    void sourceLayoutIgnoresTheWeights() {
        CompileOptions options = CompileOptions.defaults().withLayout(Layout.SOURCE);

        assertThat(markAfterTheBranch(compile(Predicate.SLT, 99, 1, options))).isEqualTo(TRUE_MARK);
        assertThat(markAfterTheBranch(compile(Predicate.SLT, 1, 99, options))).isEqualTo(TRUE_MARK);
    }

    private static byte[] compile(Predicate predicate, int trueWeight, int falseWeight, CompileOptions options) {
        String text =
                PROGRAM.formatted(predicate.isFloat() ? "f64" : "i64", predicate.mnemonic(), trueWeight, falseWeight);
        Unit unit = Pipeline.optimize(Unit.of(Fir.parse("choose.fir", text)), options);
        return CodeGenerator.generate(unit, new X86Target(), options, SymbolBinding.CLOSED)
                .get(0)
                .bytes();
    }

    /** Decodes a comparison, one or two short conditional jumps, and then the store that control falls into. */
    private static int markAfterTheBranch(byte[] code) {
        String hex = HexFormat.of().formatHex(code);
        Matcher shape =
                Pattern.compile("(?:483b..|660f2e..)(?:7...){1,2}c7..(.{8})c3").matcher(hex);

        assertThat(shape.lookingAt())
                .as("compare, jump, store, return: %s", hex)
                .isTrue();
        return Integer.reverseBytes(HexFormat.fromHexDigits(shape.group(1)));
    }
}
