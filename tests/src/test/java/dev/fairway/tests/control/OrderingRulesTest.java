package dev.fairway.tests.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the rules on the order of phases promise about the code that is emitted at {@code -O2}. */
class OrderingRulesTest {
    private static final Path CASES = Tools.root().resolve("tests/src/test/resources/cases");

    /** Each arm stores its own mark. The stores are volatile, so the branch stays. */
    private static final String CHOICE = """
            c function @%s(%%a: %s, %%b: %2$s) -> i32 {
                %%compared = %s %%a, %%b
                %%condition = xor %%compared, %b
                branch %%condition, yes, no [%d, %d]
            yes:
                store @mark, i32 0x111 volatile
                return 1
            no:
                store @mark, i32 0x222 volatile
                return 0
            }
            """;

    @TempDir
    Path folder;

    private EmittedCode compile(String name) {
        if (name.endsWith(".c")) {
            Tools.require("clang-19");
        }
        return EmittedCode.compile(CASES.resolve(name), folder.resolve("case.o"));
    }

    private static boolean isJump(String instruction) {
        return instruction.startsWith("j");
    }

    @Test
    void aRareTestIsNotMergedWithTheNext() {
        List<String> path = compile("hint_keeps_order.c").fallThroughPath("note_underflow");

        assertThat(path).hasSize(3);
        assertThat(path.get(0)).matches("(test edi, edi|cmp edi, .*)");
        assertThat(path.get(1)).matches("j(s|l|le) .*");
        assertThat(path.get(2)).isEqualTo("ret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hint_through_helper.c", "hint_through_memory.ll"})
    void aHintReachesItsBranch(String name) {
        EmittedCode code = compile(name);

        assertThat(String.join("\n", code.fallThroughPath("rarely_above")))
                .contains("@on_false")
                .doesNotContain("@on_true");
        assertThat(String.join("\n", code.fallThroughPath("mostly_above")))
                .contains("@on_true")
                .doesNotContain("@on_false");
    }

    private record Choice(Predicate predicate, boolean negated, int trueWeight) {
        static List<Choice> all() {
            return Stream.of(Predicate.values())
                    .flatMap(predicate -> Stream.of(false, true)
                            .flatMap(negated -> Stream.of(99, 1).map(weight -> new Choice(predicate, negated, weight))))
                    .toList();
        }

        static String program() {
            return "internal data @mark = i32 0\n"
                    + all().stream().map(Choice::text).collect(Collectors.joining());
        }

        String name() {
            return (negated ? "not_" : "") + predicate.mnemonic() + "_" + trueWeight;
        }

        String text() {
            String type = predicate.isFloat() ? "f64" : "i64";
            return CHOICE.formatted(name(), type, predicate.mnemonic(), negated, trueWeight, 100 - trueWeight);
        }
    }

    @Test
    void theHeavySuccessorFallsThroughForEveryPredicate() throws IOException {
        Path source = Files.writeString(folder.resolve("choices.fir"), Choice.program());
        EmittedCode code = EmittedCode.compile(source, folder.resolve("choices.o"));

        assertThat(Choice.all()).hasSize((10 + 14) * 4);
        for (Choice choice : Choice.all()) {
            List<String> path = code.fallThroughPath(choice.name());
            assertThat(path)
                    .as(choice.name())
                    .anyMatch(OrderingRulesTest::isJump)
                    .endsWith("ret");
            assertThat(path)
                    .as(choice.name())
                    .filteredOn(instruction -> instruction.startsWith("mov dword ptr"))
                    .singleElement()
                    .asString()
                    .contains(choice.trueWeight == 99 ? ", 0x111" : ", 0x222");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyPredicateGivesTheRightResultInEitherLayout(boolean canonical) {
        Unit unit = Unit.of(Fir.parse("choices.fir", Choice.program()));
        CompileOptions options = Engine.options(OptimizationLevel.O2).withCanonicalPredicates(canonical);
        long[] integers = {Long.MIN_VALUE, -1, 0, 1, Long.MAX_VALUE};
        long[] floats = DoubleStream.of(Double.NEGATIVE_INFINITY, -0.0, 0.0, 1.5, Double.NaN)
                .mapToLong(Double::doubleToLongBits)
                .toArray();
        List<String> names = Choice.all().stream().map(Choice::name).toList();

        try (Engine.Session session = Engine.jit(options).load(unit, names)) {
            for (Choice choice : Choice.all()) {
                long[] operands = choice.predicate.isFloat() ? floats : integers;
                for (long a : operands) {
                    for (long b : operands) {
                        assertThat(session.call(choice.name(), a, b))
                                .as("%s(%x, %x)", choice.name(), a, b)
                                .containsExactly(holds(choice.predicate, a, b) != choice.negated ? 1 : 0);
                    }
                }
            }
        }
    }

    /** Goes by the predicate's name and Java's operators, and so shares nothing with the compiler. */
    private static boolean holds(Predicate predicate, long a, long b) {
        String name = predicate.mnemonic();
        int order = name.startsWith("u") ? Long.compareUnsigned(a, b) : Long.compare(a, b);
        if (name.startsWith("f")) {
            double x = Double.longBitsToDouble(a);
            double y = Double.longBitsToDouble(b);
            if (Double.isNaN(x) || Double.isNaN(y)) {
                return name.startsWith("fu");
            }
            order = x < y ? -1 : x > y ? 1 : 0;
        }
        return switch (name.substring(name.length() - 2)) {
            case "eq" -> order == 0;
            case "ne" -> order != 0;
            case "lt" -> order < 0;
            case "le" -> order <= 0;
            case "gt" -> order > 0;
            case "ge" -> order >= 0;
            default -> name.equals("ford");
        };
    }

    @Test
    void aChainOfTotalTestsHasNoBranchAndTheOthersStaySafe() throws IOException {
        assertThat(compile("branch_chains.c").of("all_equal")).noneMatch(OrderingRulesTest::isJump);

        Path main = Files.writeString(folder.resolve("main.c"), """
                #include <stdio.h>
                int all_equal(int, int, int, int, int, int, int, int), quotient_is_large(int, int);
                int points_at_positive(const int *), bit_is_set(unsigned, unsigned);
                int main(void) {
                    int one = 1;
                    printf("%d%d ", all_equal(1, 2, 3, 4, 1, 2, 3, 4), all_equal(1, 2, 3, 4, 1, 0, 3, 4));
                    printf("%d%d ", quotient_is_large(9, 2), quotient_is_large(9, 0));
                    printf("%d%d ", points_at_positive(&one), points_at_positive(0));
                    printf("%d%d", bit_is_set(-1, 8), bit_is_set(-1, 200));
                }
                """);
        Path program = folder.resolve("program");
        Tools.command("clang-19", main, folder.resolve("case.o"), "-o", program).output();

        assertThat(Tools.command(program).output()).isEqualTo("10 10 10 10");
    }

    @Test
    void loadsAreEliminatedBeforeStoresAreShared() {
        EmittedCode code = compile("sink_late.c");

        assertThat(code.of("warmer")).noneMatch(OrderingRulesTest::isJump);
        assertThat(code.of("warmer")).filteredOn(each -> each.contains("ptr [")).hasSize(2);
        assertThat(code.of("record")).filteredOn(each -> each.contains("ptr [")).hasSize(1);
    }
}
