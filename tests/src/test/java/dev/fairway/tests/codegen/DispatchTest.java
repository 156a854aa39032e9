package dev.fairway.tests.codegen;

import static dev.fairway.tests.codegen.Compiled.count;
import static dev.fairway.tests.codegen.Compiled.mark;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Layout;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Processor;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Copies of dispatches and tails, and the tests in front of a jump table. */
class DispatchTest {
    private static final int HANDLERS = 12;
    private static final String INDIRECT_JUMP = "^(jmp r\\w+|br x\\d+)$";

    /** Takes a number's hexadecimal digits as operations, from the lowest up to the first that has no handler. */
    private static String interpreter(IntUnaryOperator weight, String source) {
        StringBuilder cases = new StringBuilder();
        StringBuilder handlers = new StringBuilder();
        for (int op = 0; op < HANDLERS; op++) {
            cases.append("%d: op%1$d [%d], ".formatted(op, weight.applyAsInt(op)));
            handlers.append("""
                    op%d:
                        %%r%1$d = %s %%value, %d
                        store @last, %%r%1$d volatile
                        jump next(%%rest, %%r%1$d)
                    """.formatted(op, List.of("add", "mul", "xor").get(op % 3), op + 3));
        }
        return """
                data @last = i64 0
                c function @run(%%program: i64) -> i64 {
                    jump next(%%program, 1)
                next(%%code: i64, %%value: i64):
                    %%op = and %%code, 15
                    %%rest = lshr %%code, 4
                    switch %%op { %sdefault: done [1] } %s
                %sdone:
                    return %%value
                }
                """.formatted(cases, source, handlers);
    }

    @ParameterizedTest
    @EnumSource(Processor.class)
    void everyHandlerGetsADispatchOfItsOwnWithoutAProfileInBothLayouts(Processor processor) {
        for (Layout layout : Layout.values()) {
            Compiled compiled = Compiled.of(
                    processor, interpreter(op -> 10, "estimated"), Map.of(), Compiled.OPTIONS.withLayout(layout));
            CompiledFunction function = compiled.first();

            assertThat(count(INDIRECT_JUMP, compiled.main())).isBetween((long) HANDLERS, HANDLERS + 1L);
            assertThat(function.bytes().length - function.instructionBytes())
                    .as("one table and its padding")
                    .isLessThan(HANDLERS * Integer.BYTES + 16);
        }
    }

    @ParameterizedTest
    @EnumSource(Processor.class)
    void withAProfileOnlyHotHandlersDo(Processor processor) {
        String text = interpreter(op -> op < 4 ? 10_000 : 3, "measured");
        Compiled compiled = Compiled.of(processor, text, Map.of("run", 1L), Compiled.OPTIONS);

        assertThat(count(INDIRECT_JUMP, compiled.main())).isBetween(4L, 5L);
    }

    @ParameterizedTest
    @EnumSource(Processor.class)
    void copiedDispatchesAndHotCasesComputeWhatTheInterpreterDoes(Processor processor) {
        List<String> texts = List.of(
                interpreter(op -> 10, "estimated"),
                interpreter(op -> op == 5 ? 5000 : op == 0 ? 500 : op, "measured"),
                interpreter(op -> op == 11 ? 100 : 0, "hinted"));
        for (String text : texts) {
            for (Layout layout : Layout.values()) {
                CompileOptions options = Compiled.OPTIONS.withLayout(layout);
                Engine engine = processor == Processor.host() ? Engine.jit(options) : Engine.object(processor, options);
                try (Engine.Session expected = Engine.REFERENCE.load(Compiled.parse(text), List.of("run"));
                        Engine.Session actual = engine.load(Compiled.parse(text), List.of("run"))) {
                    for (long program : new long[] {0xFBA9876543210L, 0xC0123456789ABL, 0xD555050B5L, 0xE}) {
                        assertThat(actual.call("run", program)).isEqualTo(expected.call("run", program));
                    }
                }
            }
        }
    }

    @Test
    void anAddressThatManyHandlersNeedIsMadeOnce() {
        String code = Compiled.of(Processor.AARCH64, interpreter(op -> 10, "estimated"))
                .main();
        assertThat(count("^adrp ", code)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "1000, measured, true",
        "1000, hinted, true",
        "1000, estimated, false",
        "15, measured, true",
        "5, measured, false"
    })
    void aDominantCaseIsTestedBeforeTheTable(int weight, String source, boolean isTestedFirst) {
        for (Processor processor : Processor.values()) {
            String code = Compiled.of(processor, interpreter(op -> op == 7 ? weight : 1, source))
                    .main();
            String compareWithSevenAndBranch = "^cmp \\w+, #?0x7\n(je|jne|b.eq|b.ne) ";

            assertThat(count(compareWithSevenAndBranch, code) > 0).isEqualTo(isTestedFirst);
        }
    }

    @ParameterizedTest
    @EnumSource(Processor.class)
    void aShortReturnIsCopiedInPlaceOfAHotJumpButNotOfARareOne(Processor processor) {
        String text = """
                c function @choose(%a: i32, %out: ptr) {
                    %negative = slt %a, 0
                    branch %negative, left, right [4, 6] measured
                left:
                    store %out, i16 1 volatile
                    jump join
                right:
                    store %out, i8 2 volatile
                    jump join
                join:
                    store %out, i32 0x11111111 volatile
                    return
                }
                """;
        Compiled hot = Compiled.of(processor, text, Map.of("choose", 100_000L), Compiled.OPTIONS);
        Compiled rare = Compiled.of(processor, text, Map.of("choose", 10L), Compiled.OPTIONS);

        assertThat(count(mark("11") + "\n(str .*\n)?ret", hot.main())).isEqualTo(2);
        assertThat(count(mark("11") + "\n(str .*\n)?ret", rare.main())).isEqualTo(1);
    }
}
