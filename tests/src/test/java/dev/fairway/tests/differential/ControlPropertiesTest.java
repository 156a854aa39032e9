package dev.fairway.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fairway.codegen.driver.CodeGenerator;
import dev.fairway.codegen.driver.SymbolBinding;
import dev.fairway.codegen.x86_64.X86Target;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.runtime.convention.ObjectLowering;
import dev.fairway.tests.support.Engine;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of control and of its probabilities in any program. */
class ControlPropertiesTest {
    private static final CompileOptions OPTIONS = Engine.options(OptimizationLevel.O2);
    private static final List<String> PHASES = Pipeline.phaseNames(OptimizationLevel.O2);

    /** Copies of a branch share its average behaviour, and a new branch has a guess. Only totals can stay right. */
    private static final Set<String> MAKE_BRANCHES = Set.of(
            "inline",
            "peel-loops",
            "unroll-fully",
            "unroll-loops",
            "unswitch-loops",
            "fill-loops",
            "vectorize-loops",
            "hoist-checks",
            "duplicate-merges",
            "thread-switches",
            "specialize-trips",
            "lower-checks",
            "lower-allocations",
            "expand-library-calls");

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("fairway.seeds", 30));
    }

    private static Unit after(String phase, Unit unit) {
        return Pipeline.runPhases(unit, List.of(phase), OPTIONS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSecondRunOfSimplificationChangesNothing(long seed) {
        Unit unit = RandomProgram.of(Recipe.of(seed));
        for (String phase : PHASES) {
            unit = after(phase, unit);
            if (phase.startsWith("simplify-cfg")) {
                assertThat(Fir.print(after(phase, unit))).as(phase).isEqualTo(Fir.print(unit));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void frequenciesAgreeWithTheInterpreterAfterEachPhase(long seed) {
        Unit unit = programThatDoesNotTrap(seed);
        EdgeCounts.of(unit).orElseThrow().apply();
        for (String phase : PHASES) {

            unit = after(phase, unit);
            EdgeCounts counts = EdgeCounts.of(unit).orElseThrow();
            assertThat(counts.blocks()).anyMatch(block -> counts.of(block) > 0);
            if (MAKE_BRANCHES.contains(phase)) {
                assertThat(counts.blocks().stream()
                                .mapToDouble(block -> counts.predicted(block) * effects(block))
                                .sum())
                        .as("effects after %s", phase)
                        .isCloseTo(
                                counts.blocks().stream()
                                        .mapToDouble(block -> counts.of(block) * effects(block))
                                        .sum(),
                                withinPercentage(5));
            } else {
                counts.blocks().stream()
                        .filter(block -> !(phase.equals("rotate-loops") && followsGuard(block)))
                        .forEach(block -> checkFrequency(block, counts, phase));
            }
            counts.apply();
        }
    }

    private static Unit programThatDoesNotTrap(long seed) {
        return LongStream.iterate(seed, each -> each + 1000)
                .mapToObj(Recipe::of)
                .filter(recipe -> !RandomProgram.catches(recipe))
                .map(RandomProgram::of)
                // A longjmp takes no edge, so no count shows it.
                .filter(unit -> !unit.imports().contains("_longjmp"))
                .filter(unit -> EdgeCounts.of(unit).isPresent())
                .findFirst()
                .orElseThrow();
    }

    /** The frequencies of irreducible control are only approached. */
    private static void checkFrequency(Block block, EdgeCounts counts, String phase) {
        boolean reducible = ControlFlow.of(block.graph()).loops().all().stream().allMatch(Loop::isReducible);
        assertThat(counts.predicted(block))
                .as("%s after %s", block, phase)
                .isCloseTo(counts.of(block), within((1 + counts.of(block)) * (reducible ? 1e-6 : 0.05)));
    }

    private static long effects(Block block) {
        return Stream.iterate(block.next(), node -> !(node instanceof Terminator), FixedNode::next)
                .filter(node -> node instanceof MemoryAccess || node instanceof Call)
                .count();
    }

    /** How a header's exits divide between the first test and the later ones was not measured. */
    private static boolean followsGuard(Block block) {
        return block.next() instanceof Jump jump
                && ControlFlow.of(block.graph()).loops().isHeader(jump.target())
                && !ControlFlow.of(block.graph()).isBackEdge(jump.edge());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void swappingSuccessorsChangesNeitherTheDominatorTreesNorTheCode(long seed) {
        Unit unit = RandomProgram.of(Recipe.of(seed));
        Unit swapped = RandomProgram.of(Recipe.of(seed));
        Dice dice = new Dice(seed);
        for (FunctionDefinition function : swapped.functions()) {
            for (Block block : function.graph().blocks()) {
                if (block.terminator() instanceof If branch && dice.oneIn(2)) {
                    Edge exit = branch.guardExit();
                    Node negated = Folder.verbatim(function.graph()).not(branch.condition());
                    If opposite =
                            block.terminate(new If(negated, branch.falseEdge(), branch.trueEdge(), branch.source()));
                    opposite.setMispredictionRate(branch.mispredictionRate());
                    opposite.setPeriod(branch.period());
                    if (exit != null) {
                        opposite.markGuard(exit);
                    }
                }
            }
        }
        assertThat(dominatorTrees(swapped)).isEqualTo(dominatorTrees(unit));
        assertThat(code(swapped)).isEqualTo(code(unit));
    }

    private static List<String> dominatorTrees(Unit unit) {
        return unit.functions().stream()
                .map(function -> ControlFlow.of(function.graph()))
                .flatMap(flow ->
                        flow.order().stream().map(block -> flow.dominators().immediate(block) + " " + block))
                .toList();
    }

    private static List<String> code(Unit unit) {
        Unit plain = ObjectLowering.lower(Pipeline.optimize(unit, OPTIONS));
        return CodeGenerator.generate(plain, new X86Target(), OPTIONS, SymbolBinding.CLOSED).stream()
                .map(function -> HexFormat.of().formatHex(function.bytes()))
                .toList();
    }
}
