package dev.fairway.tests.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.fairway.codegen.view.BlockView;
import dev.fairway.codegen.view.EdgeView;
import dev.fairway.codegen.view.FunctionView;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Layout;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.pipeline.PhaseObserver;
import dev.fairway.runtime.ObjectFile;
import dev.fairway.runtime.inspect.Inspection;
import dev.fairway.runtime.inspect.Inspection.Destination;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The view of finished code. */
class InspectionTest {
    private static final CompileOptions OPTIONS = CompileOptions.defaults();

    private static Inspection inspect(String text, String target, CompileOptions options) {
        return Inspection.of(Samples.parse(text), target, Destination.OBJECT_FILE, options, PhaseObserver.NONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86_64", "aarch64"})
    void blocksComeInTheirFinalOrderAndCoverTheCode(String target) {
        Inspection inspection = inspect(Samples.MEASURED, target, OPTIONS);
        FunctionView function = inspection.functions().get(0);
        assertThat(function.blocks())
                .extracting(block -> block.origin().name(), BlockView::sourcePlace, BlockView::isCold)
                .containsExactly(
                        tuple("entry", 0, false),
                        tuple("test", 2, false),
                        tuple("usual", 4, false),
                        tuple("rare", 3, false),
                        tuple("never", 1, true));
        int end = 0;
        for (BlockView block : function.blocks().subList(0, 4)) {
            assertThat(block.offset()).isEqualTo(end);
            end += block.size();
        }
        assertThat(inspection.hotBytes()).isEqualTo(end);
        assertThat(inspection.coldBytes())
                .isPositive()
                .isEqualTo(function.blocks().get(4).size());

        BlockView test = function.blocks().get(1);
        assertThat(test.branch().source()).isEqualTo(Branch.Source.MEASURED);
        assertThat(test.edges())
                .extracting(EdgeView::to, edge -> Math.round(100 * edge.probability()), EdgeView::fallsThrough)
                .containsExactlyInAnyOrder(tuple(2, 99L, true), tuple(3, 1L, false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86_64", "aarch64"})
    void takenBranchesAreCountedForBothOrders(String target) {
        Inspection placed = inspect(Samples.MEASURED, target, OPTIONS);
        Inspection asWritten = inspect(Samples.MEASURED, target, OPTIONS.withLayout(Layout.SOURCE));
        assertThat(placed.takenBranches()).isCloseTo(1, within(0.01));
        assertThat(asWritten.takenBranches()).isCloseTo(199, within(0.01));
        assertThat(placed.functions().get(0).takenBranchesInSourceOrder()).isCloseTo(1.99, within(0.0001));
        assertThat(asWritten.coldBytes()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86_64", "aarch64"})
    void lookingDoesNotChangeTheCode(String target) throws IOException {
        String text = Files.readString(Tools.root().resolve("examples/stack_machine.fir"));
        PhaseObserver curious = new PhaseObserver() {
            @Override
            public void afterPhase(String phase, FunctionDefinition function) {}

            @Override
            public Decisions decisionsAbout(String function) {
                return (topic, subject, isTaken, action, reason) -> {};
            }
        };
        assertThat(Inspection.of(Samples.parse(text), target, Destination.OBJECT_FILE, OPTIONS, curious)
                        .toElf())
                .isEqualTo(ObjectFile.compile(Samples.parse(text), target, OPTIONS));
    }

    @Test
    void theBodyOfAManagedFunctionIsKnownByItsWrittenName() {
        Inspection inspection = Inspection.ofJit(Samples.parse(Samples.LOOP), OPTIONS);
        assertThat(inspection.functions())
                .extracting(FunctionView::name, inspection::titleOf)
                .contains(tuple("work.managed", "work"));
    }
}
