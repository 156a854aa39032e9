package dev.fairway.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Profile;
import dev.fairway.opt.counts.ContextKey;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.counts.Site;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Training;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random programs count exactly what the interpreter sees, and compute the same with instrumentation or a profile. */
class ProfiledProgramsTest {
    /** Doubling a profile this often makes whatever ran hot. */
    private static final int DOUBLINGS = 10;

    /** What these do depends on which roots and allocations a level keeps. */
    private static final Set<String> HEAP = Set.of(RandomRoots.COLLECT, Speculations.ALLOCATOR);

    static IntStream seeds() {
        return IntStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void countsEqualTheInterpretersAndChangeNoResult(int seed) {
        Unit unit = Pipeline.runPhases(
                RandomProgram.of(Recipe.of(seed)), List.of("remove-unused"), CompileOptions.defaults());
        Map<Edge, Long> taken = new HashMap<>();
        Interpreter.Settings listening =
                Interpreter.Settings.DEFAULT.withListener((function, edge) -> taken.merge(edge, 1L, Long::sum));
        List<String> expected = observe(new Interpreter(unit, new SimulatedHost(), listening)::call, unit);

        Set<List<FunctionCounts>> distinct = new HashSet<>();
        String text = "";
        for (OptimizationLevel level : OptimizationLevel.values()) {
            ProgramCounts counts = Training.count(
                    unit, level, session -> assertThat(observe(session, unit)).isEqualTo(expected));
            assertThat(counts.functions()).hasSameSizeAs(unit.functions());
            List<FunctionCounts> defined = counts.functions().stream()
                    .filter(function -> !HEAP.contains(function.name()))
                    .map(ProfiledProgramsTest::withoutHeap)
                    .toList();
            for (FunctionCounts function : defined) {
                checkEdges((FunctionDefinition) unit.definition(function.name()), function, taken);
            }
            checkContexts(counts);
            distinct.add(defined);
            text = counts.toString();
        }
        assertThat(distinct).as("the profiles of all levels").hasSize(1);

        Profile profile = Training.read(text);
        checkResults(unit, profile, expected);
        for (int i = 0; i < DOUBLINGS; i++) {
            profile = profile.merge(profile);
        }
        checkResults(unit, profile, expected);
    }

    private static FunctionCounts withoutHeap(FunctionCounts function) {
        SortedMap<ContextKey, FunctionCounts> contexts = new TreeMap<>(function.contexts());
        contexts.values().removeIf(context -> HEAP.contains(context.name()));
        contexts.replaceAll((key, context) -> withoutHeap(context));
        return function.withContexts(contexts);
    }

    /** A function's contexts are parts of its counts, and no two of them share an execution. */
    private static void checkContexts(ProgramCounts counts) {
        Map<String, FunctionCounts> sums = new HashMap<>();
        ArrayDeque<FunctionCounts> pending = new ArrayDeque<>(counts.functions());
        while (!pending.isEmpty()) {
            for (FunctionCounts context : pending.remove().contexts().values()) {
                sums.merge(context.name(), context, FunctionCounts::plus);
                pending.add(context);
            }
        }
        for (FunctionCounts sum : sums.values()) {
            FunctionCounts whole = counts.find(sum.name(), sum.hash());
            assertThat(sum.calls()).isBetween(1L, whole.calls());
            sum.sites()
                    .forEach((number, site) -> assertThat(site.total())
                            .isLessThanOrEqualTo(whole.sites().get(number).total()));
        }
    }

    private static List<String> observe(Engine.Session session, Unit unit) {
        return Differential.observe(new Engine("a loaded program", (program, functions) -> session), unit);
    }

    private static void checkResults(Unit unit, Profile profile, List<String> expected) {
        List<String> warnings = new ArrayList<>();
        CompileOptions options =
                Engine.options(OptimizationLevel.O2).withProfile(profile).withWarnings(warnings::add);
        assertThat(Differential.observe(Engine.jit(options), unit)).isEqualTo(expected);
        assertThat(warnings).isEmpty();
    }

    private static void checkEdges(FunctionDefinition function, FunctionCounts counts, Map<Edge, Long> taken) {
        int number = 0;
        for (Block block : function.graph().blocks()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof Branch branch) {
                    Site site = counts.sites().get(number++);
                    for (int i = 0; i < branch.edgeCount(); i++) {
                        assertThat(site == null ? 0 : countOf(site, branch, i))
                                .as("%s in %s", branch.edge(i), function.name())
                                .isEqualTo(taken.getOrDefault(branch.edge(i), 0L));
                    }
                } else if (node instanceof Call call && call.callee() == null) {
                    number++;
                }
            }
        }
    }

    private static long countOf(Site site, Branch branch, int edge) {
        if (site instanceof Site.TwoWay twoWay) {
            return edge == 0 ? twoWay.whenTrue() : twoWay.whenFalse();
        }
        Site.Cases cases = (Site.Cases) site;
        return edge == 0 ? cases.otherwise() : cases.byKey().getOrDefault(((Switch) branch).key(edge - 1), 0L);
    }
}
