package dev.fairway.opt.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.SsaVariable;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Remark;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The machinery around the phases. */
class PipelineTest {
    private static final CompileOptions OPTIONS = CompileOptions.defaults();

    private static Unit parse(CharSequence text) {
        return Unit.of(Fir.parse("test.fir", text.toString()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCounterInALoopThatWasNeverReachableLeavesNoCycleToRewrite(boolean isLoopGone) {
        Graph graph = new Graph(Prototype.of(Signature.of()));
        graph.start().terminate(new Return());
        Block loop = graph.newBlock();
        SsaVariable counter = new SsaVariable(graph, Type.I32);
        counter.set(loop, Folder.verbatim(graph).binary(Op.ADD, counter.get(loop), 1));
        loop.jumpTo(loop);
        SsaVariable.resolve(List.of(counter));
        if (isLoopGone) {
            DeadCode.removeUnreachableBlocks(graph);
        }
        Unit unit = parse("").withDefinitions(List.of(new FunctionDefinition("f", Linkage.EXPORTED, Set.of(), graph)));

        Graph copy = Pipeline.runPhases(unit, List.of("apply-hints"), OPTIONS)
                .functions()
                .get(0)
                .graph();

        assertThat(IntStream.range(0, copy.nodeLimit()).mapToObj(copy::node)).noneMatch(Binary.class::isInstance);
    }

    @Test
    void anUnknownPhaseIsRefusedWithTheKnownOnes() {
        assertThatThrownBy(() -> Pipeline.runPhases(parse(""), List.of("vectorize"), OPTIONS))
                .isInstanceOf(FairwayException.class)
                .hasMessageContainingAll("no phase 'vectorize'", "simplify-cfg-late");
    }

    @ParameterizedTest
    @CsvSource({
        "simplify-cfg-early, apply-hints, hints have become probabilities",
        "simplify-cfg-late, eliminate-loads, redundant loads are gone",
        "strip-hints, inline, calls have been inlined"
    })
    void aPhaseCannotComeBeforeWhatItNeeds(String early, String late, String reason) {
        assertThatThrownBy(() -> Pipeline.runPhases(parse(""), List.of(early, late), OPTIONS))
                .isInstanceOf(FairwayException.class)
                .hasMessage("phase '" + early + "' cannot run before '" + late + "': it needs that " + reason);
        assertThat(Pipeline.isLegalOrder(List.of(early))).isTrue();
        assertThat(Pipeline.isLegalOrder(List.of(late, early, late))).isTrue();
    }

    @Test
    void theListOfNamesIsALegalOrder() {
        assertThat(Pipeline.isLegalOrder(Pipeline.phaseNames())).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void everyLevelIsALegalOrder(OptimizationLevel level) {
        assertThat(Pipeline.isLegalOrder(Pipeline.phaseNames(level))).isTrue();
    }

    @Test
    void anObserverSeesEachPhaseOnEachLiveFunction() {
        Unit unit = parse("function @used() {\nreturn\n}\ninternal function @unused() {\nreturn\n}");
        List<String> seen = new ArrayList<>();

        Pipeline.optimize(
                unit,
                OPTIONS.withLevel(OptimizationLevel.O0),
                CostModel.GENERIC,
                (phase, function) -> seen.add(function.name() + " " + phase));

        assertThat(seen).containsExactly("used strip-hints", "used lower-checks");
    }

    @Test
    void onlyAHintThatReachesNoBranchIsReported() {
        Unit unit = parse("""
                function @lost(%x: i32) -> i32 {
                    %hinted = expect %x, 3
                    return %hinted
                }
                function @used(%c: bool, %p: ptr) -> bool {
                    %hinted = expect %c, true
                    branch %hinted, yes, done
                yes:
                    store %p, i32 1
                    jump done
                done:
                    return %hinted
                }
                """);
        List<Remark> remarks = new ArrayList<>();

        Pipeline.optimize(unit, OPTIONS.withRemarks(remarks::add));

        assertThat(remarks)
                .map(Remark::toString)
                .containsExactly("remark: in 'lost': the hint that %x is usually 3 reaches no branch");
    }

    @Test
    void theResultDoesNotDependOnTheNumberOfThreads() {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 300; i++) {
            text.append(function(i, random.nextInt(300), random.nextInt(i / 4 + 1)));
        }
        Unit unit = parse(text);

        String alone = Fir.print(Pipeline.optimize(unit, OPTIONS.withThreads(1)));

        assertThat(alone).isNotEqualTo(Fir.print(unit));
        for (int threads : new int[] {2, 3, 8}) {
            assertThat(Fir.print(Pipeline.optimize(unit, OPTIONS.withThreads(threads))))
                    .isEqualTo(alone);
        }
    }

    @Test
    void aLongCycleOfCallsNeedsNoDeepStack() {
        int count = 5000;
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(function(i, (i + 1) % count, (i + 1) % count));
        }

        Unit result = Pipeline.runPhases(parse(text), List.of("remove-unused", "annotate-calls"), OPTIONS);

        assertThat(result.functions()).hasSize(count);
    }

    private static String function(int number, int firstCallee, int secondCallee) {
        return """
                %s function @f%d(%%x: i32) -> i32 {
                    %%small = slt %%x, %d
                    branch %%small, first, second
                first:
                    %%a = call @f%d(%%x)
                    return %%a
                second:
                    %%b = call @f%d(7)
                    return %%b
                }
                """.formatted(number % 3 == 0 ? "exported" : "internal", number, number, firstCallee, secondCallee);
    }
}
