package dev.fairway.tests.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.ir.unit.UnitLinker;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Profile;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Training;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is measured, and what the optimiser makes of it. */
class ProfileUseTest {
    /** Calls {@code @step} with each number below its argument. */
    private static final String DRIVER = """
            function @drive(%n: i64) -> i64 {
                jump loop(0, 0)
            loop(%i: i64, %sum: i64):
                %more = slt %i, %n
                branch %more, round, done
            round:
                %part = call @step(%i)
                %total = add %sum, %part
                %next = add %i, 1
                jump loop(%next, %total)
            done:
                return %sum
            }
            """;

    private final List<String> warnings = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    private static Unit program(String functions) {
        return Unit.of(Fir.parse("test", DRIVER + functions));
    }

    private static String stepThatBranches(String computeCondition, String hint) {
        return """
                function @step(%i: i64) -> i64 no_inline {
                    CONDITION
                    branch %c, yes, no HINT
                yes:
                    return 1
                no:
                    return 0
                }
                """.replace("CONDITION", computeCondition).replace("HINT", hint);
    }

    /** Returns a function of about twice this many instructions, which do not fold. */
    private static String arithmetic(String name, int rounds) {
        StringBuilder text = new StringBuilder("function @" + name + "(%x0: i64) -> i64 {\n");
        for (int i = 0; i < rounds; i++) {
            text.append(
                    "%%y%d = mul %%x%d, %%x%d\n%%x%d = xor %%y%d, %d\n".formatted(i, i, i, i + 1, i, name.hashCode()));
        }
        return text + "return %x" + rounds + "\n}\n";
    }

    private CompileOptions options(Profile profile) {
        return Engine.options(OptimizationLevel.O2)
                .withProfile(profile)
                .withWarnings(warnings::add)
                .withRemarks(remark -> remarks.add(remark.toString()));
    }

    private Unit applied(Unit unit, Profile profile) {
        return Pipeline.runPhases(unit, List.of(), options(profile));
    }

    private Unit optimized(Unit unit, long rounds) {
        return Pipeline.optimize(unit, options(Training.profile(unit, "drive", rounds)));
    }

    private static FunctionDefinition function(Unit unit, String name) {
        return (FunctionDefinition) unit.definition(name);
    }

    private static Branch firstBranch(Unit unit, String function) {
        return (Branch) function(unit, function).graph().start().terminator();
    }

    @ParameterizedTest
    @CsvSource({"'%b = and %i, 1024', 0, 0.01", "'%b = and %i, 2', 0, 0.01", "'%b = and %random, 1', 0.45, 0.5"})
    void streaksAndPatternsAreToldFromChance(String bit, double least, double most) {
        Unit unit = program(stepThatBranches("""
                %a = mul %i, 0x5851F42D4C957F2D
                %square = mul %a, %a
                %random = umulh %square, %a
                """ + bit + "\n%c = ne %b, 0", ""));
        Branch branch = firstBranch(applied(unit, Training.profile(unit, "drive", 1 << 16)), "step");
        assertThat(branch.edge(0).probability()).isBetween(0.48, 0.52);
        assertThat(branch.mispredictionRate()).isBetween(least, most);
    }

    @ParameterizedTest
    @CsvSource({
        "'%c = slt %i, 10', '[99, 1]', usually goes to yes: it did in 1.0%",
        "'%low = slt %i, 10\n%c = expect %low, true', '', usually goes to yes: it did in 1.0%",
        "'%c = slt %i, 10', unpredictable, is unpredictable"
    })
    void measurementWinsOverAHintAndSaysSo(String condition, String hint, String remark) {
        Unit unit = program(stepThatBranches(condition, hint));
        Unit result = Pipeline.runPhases(unit, List.of("apply-hints"), options(Training.profile(unit, "drive", 1000)));
        assertThat(firstBranch(result, "step").edge(0).probability()).isEqualTo(0.01);
        assertThat(remarks).singleElement().asString().contains("'step': the profile contradicts", remark);
    }

    @Test
    void aHintThatHoldsGetsNoRemark() {
        optimized(program(stepThatBranches("%low = slt %i, 10\n%c = expect %low, false", "")), 1000);
        assertThat(remarks).isEmpty();
    }

    @Test
    void aFunctionThatNeverRanIsColdAndKeepsItsHints() {
        Unit unit = program(stepThatBranches("%c = slt %i, 10", "[3, 1]"));
        Unit result = applied(unit, Training.profile(unit, "drive", 0));
        assertThat(function(result, "step").traits()).contains(Trait.COLD);
        assertThat(firstBranch(result, "step").source()).isEqualTo(Branch.Source.HINTED);
        assertThat(firstBranch(result, "step").edge(0).probability()).isEqualTo(0.75);
    }

    @Test
    void onlyTheFunctionThatChangedFallsBackToEstimates() {
        Profile profile = Training.profile(program(stepThatBranches("%c = slt %i, 10", "")), "drive", 100);
        Unit result = applied(program(stepThatBranches("%c = sgt %i, 10", "")), profile);
        assertThat(warnings).containsExactly("'step' has changed since it was profiled; using estimates for it");
        assertThat(firstBranch(result, "step").source()).isEqualTo(Branch.Source.ESTIMATED);
        assertThat(function(result, "step").graph().entryCount()).isEqualTo(-1);
        assertThat(function(result, "drive").graph().entryCount()).isEqualTo(1);
    }

    @Test
    void sitesThatAFunctionLacksAreNotApplied() {
        Unit unit = program(stepThatBranches("%c = slt %i, 10", ""));
        String text = Training.profile(unit, "drive", 100).toString();
        applied(unit, Training.read(text.replace("branch 0 true 10 ", "branch 1 true 10 ")));
        assertThat(warnings).singleElement().asString().contains("sites that 'step' lacks");
    }

    @Test
    void equalInternalFunctionsKeepTheirOwnCountsInAnyOrderOfFiles() {
        String helper = "internal function @helper() {\n return\n}\n";
        UnitLinker.Input used = new UnitLinker.Input(
                "a.fir", Unit.of(Fir.parse("a", helper + "function @a() {\n call @helper()\n return\n}")));
        UnitLinker.Input unused = new UnitLinker.Input(
                "b.fir", Unit.of(Fir.parse("b", helper + "function @b() {\n call @helper()\n return\n}")));
        Profile profile = Training.profile(UnitLinker.link(List.of(used, unused)), "a");
        Unit swapped = applied(UnitLinker.link(List.of(unused, used)), profile);
        assertThat(warnings).isEmpty();
        for (String caller : List.of("a", "b")) {
            Call call = (Call) function(swapped, caller).graph().start().next();
            assertThat(function(swapped, call.callee()).graph().entryCount()).isEqualTo(caller.equals("a") ? 1 : 0);
        }
    }

    @Test
    void hotCallsAreInlinedAndColdOnesAreNot() {
        Unit unit = program(arithmetic("large", 80) + arithmetic("twin", 80) + arithmetic("small", 5) + """
                function @step(%i: i64) -> i64 no_inline {
                    %negative = slt %i, 0
                    branch %negative, never, ran [1, 1]
                never:
                    %a = call @small(%i)
                    return %a
                ran:
                    %early = slt %i, 40
                    branch %early, seldom, often
                seldom:
                    %b = call @twin(%i)
                    return %b
                often:
                    %c = call @large(%i)
                    return %c
                }
                """);
        assertThat(Fir.print(Pipeline.optimize(unit, options(Profile.empty()))))
                .contains("call @twin", "call @large")
                .doesNotContain("call @small");
        Unit result = optimized(unit, 1000);
        assertThat(Fir.print(result)).contains("call @small", "call @twin").doesNotContain("call @large");
    }

    /** The same rounds of one loop are most of a short run, and a mere trace in a long one. */
    @ParameterizedTest
    @CsvSource({"1, true", "300000, false"})
    void aLoopIsUnrolledOnlyIfItHasAShareOfTheRun(long steps, boolean isUnrolled) {
        Unit unit = program("""
                data @seen = i64 0
                function @step(%i: i64) -> i64 no_inline {
                    %first = eq %i, 0
                    branch %first, prepare(0), done
                prepare(%k: i64):
                    store @seen, %k volatile
                    %next = add %k, 1
                    %more = slt %next, 3000
                    branch %more, prepare(%next), done
                done:
                    return %i
                }
                """);
        long stores = Fir.print(optimized(unit, steps))
                .lines()
                .filter(line -> line.contains("store @seen"))
                .count();
        assertThat(stores).isEqualTo(isUnrolled ? 16 : 1);
    }

    @Test
    void inlinedCallsAreTakenOffTheEntryCount() {
        Unit unit = program(arithmetic("large", 80) + """
                function @step(%i: i64) -> i64 no_inline {
                    %early = slt %i, 40
                    branch %early, seldom, often
                seldom:
                    %a = call @large(%i) no_inline
                    return %a
                often:
                    %b = call @large(%i)
                    return %b
                }
                """);
        assertThat(function(optimized(unit, 1000), "large").graph().entryCount())
                .isEqualTo(40);
    }

    @Test
    void aHotIndirectCallGoesStraightToItsCommonestTarget() {
        Unit unit = program(arithmetic("common", 10) + arithmetic("rare", 10) + """
                data @table = @common, @common, @common, @common, @common, @common, @common, @rare
                function @step(%i: i64) -> i64 no_inline {
                    %index = and %i, 7
                    %bytes = mul %index, 8
                    %entry = offset @table, %bytes
                    %target = load ptr %entry
                    %result = call %target(%i) -> i64
                    return %result
                }
                """);
        assertThat(Training.profile(unit, "drive", 200).toString())
                .contains("call 0 total 200\n    target \"common\" 175\n    target \"rare\" 25\n");
        Unit result = optimized(unit, 200);
        assertThat(Fir.print(result))
                .contains("%target, @common", "[0.875, 0.125] measured", "call %target(")
                .doesNotContain("call @common", "%target, @rare");
        try (Engine.Session promoted =
                Engine.jit(Engine.options(OptimizationLevel.O0)).load(result, List.of())) {
            assertThat(promoted.call("drive", 99))
                    .isEqualTo(Engine.REFERENCE.load(unit, List.of()).call("drive", 99));
        }
    }

    @Test
    void aCommonTargetIsFoundAmongManyThatCameFirst() {
        List<String> names = IntStream.range(0, 32).mapToObj(i -> "f" + i).toList();
        Unit unit = program(names.stream().map(name -> arithmetic(name, 1)).collect(Collectors.joining())
                + names.stream().collect(Collectors.joining(", @", "data @table = @", "\n")) + """
                function @step(%i: i64) -> i64 {
                    %early = slt %i, 320
                    %each = and %i, 31
                    %index = select %early, %each, 20
                    %bytes = mul %index, 8
                    %entry = offset @table, %bytes
                    %target = load ptr %entry
                    %result = call %target(%i) -> i64
                    return %result
                }
                """);
        assertThat(Training.profile(unit, "drive", 1000).toString()).containsPattern("target \"f20\" 6[6-9]\\d\n");
    }
}
