package dev.fairway.tests.differential;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Layout;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Processor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs a random program in every way that there is, and compares each with the interpreter on the unfolded graph. The
 * ways that cannot crash the process go first.
 */
final class Differential {
    private static final int RUNS = 4;
    private static final int MAX_PHASES_IN_RANDOM_ORDER = 8;

    private final Unit unit;
    private final List<String> expected;

    private Differential(Unit unit) {
        this.unit = unit;
        this.expected = observe(Engine.REFERENCE, unit);
    }

    /** Throws an {@link AssertionError} that names the first way that disagrees, or whatever the compiler threw. */
    private static void checkInProcess(Unit unit) {
        Differential differential = new Differential(unit);
        Map<String, Unit> stages = differential.stages();
        stages.forEach((name, stage) -> differential.compare(Engine.REFERENCE, name, stage));
        for (Engine engine : Engine.COMPILING) {
            differential.compare(engine, "as given", unit);
        }
        for (Engine engine : TieredEngine.all()) {
            differential.compare(engine, "as given", unit);
        }
        CompileOptions plain = Engine.options(OptimizationLevel.O0);
        differential.compare(Engine.jit(plain.withLayout(Layout.SOURCE)), "in source order", unit);
        stages.forEach((name, stage) -> differential.compare(Engine.jit(plain), name, stage));
    }

    /**
     * Checks a program on a target. Unless that is the host, it is checked as objects, which cost more: at each level,
     * in source order with frame pointers, and after phases in a random order.
     */
    static void check(Unit unit, Processor target) {
        if (target == Processor.host()) {
            checkInProcess(unit);
        } else {
            checkObjects(unit, target);
        }
    }

    private static void checkObjects(Unit unit, Processor target) {
        Differential differential = new Differential(unit);
        for (Engine engine : Engine.objects(target)) {
            differential.compare(engine, "as given", unit);
        }
        CompileOptions options = Engine.options(OptimizationLevel.O2);
        differential.compare(
                Engine.object(target, options.withLayout(Layout.SOURCE).withFramePointers(true)),
                "in source order, with frame pointers",
                unit);
        List<String> order = randomOrder(new Dice(differential.expected.hashCode()));
        differential.compare(
                Engine.object(target, Engine.options(OptimizationLevel.O0)),
                "after " + order,
                Pipeline.runPhases(unit, order, options));
    }

    /** Returns the program after each phase of O2 that changes it, and after phases in a random order, all reread. */
    private Map<String, Unit> stages() {
        Map<String, Map<String, FunctionDefinition>> snapshots = new LinkedHashMap<>();
        Map<String, Integer> occurrences = new HashMap<>();
        CompileOptions options = Engine.options(OptimizationLevel.O2);
        Unit optimized = Pipeline.optimize(unit, options, CostModel.GENERIC, (phase, function) -> {
            int occurrence = occurrences.merge(phase + " " + function.name(), 1, Integer::sum);
            snapshots
                    .computeIfAbsent("after run " + occurrence + " of " + phase, name -> new HashMap<>())
                    .put(function.name(), function.withGraph(function.graph().duplicate()));
        });
        Map<String, Unit> stages = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>(Set.of(Fir.print(unit)));
        List<Definition> withTables = new ArrayList<>(unit.definitions());
        optimized.data().stream()
                .filter(data -> unit.definition(data.name()) == null)
                .forEach(withTables::add);
        snapshots.forEach((name, functions) -> {
            Unit stage = unit.withDefinitions(withTables.stream()
                    .map(each -> functions.containsKey(each.name()) ? functions.get(each.name()) : each)
                    .toList());
            if (seen.add(Fir.print(stage))) {
                stages.put(name, stage);
            }
        });
        List<String> order = randomOrder(new Dice(expected.hashCode()));
        stages.put(
                "after " + order + ", printed and read",
                Unit.of(Fir.parse("printed", Fir.print(Pipeline.runPhases(unit, order, options)))));
        return stages;
    }

    private static List<String> randomOrder(Dice dice) {
        List<String> order = new ArrayList<>();
        for (int i = dice.below(MAX_PHASES_IN_RANDOM_ORDER); i >= 0; i--) {
            order.add(dice.pick(Pipeline.phaseNames()));
            if (!Pipeline.isLegalOrder(order)) {
                order.remove(order.size() - 1);
            }
        }
        return order;
    }

    private void compare(Engine engine, String description, Unit program) {
        List<String> actual;
        try {
            actual = observe(engine, program);
        } catch (RuntimeException e) {
            throw new AssertionError(engine.name() + " " + description + " fails: " + e, e);
        }
        if (engine.name().contains("object")
                ? !withoutStacks(actual).equals(withoutStacks(expected))
                : !actual.equals(expected)) {
            throw new AssertionError(engine.name() + " " + description + " gives " + actual + ", not " + expected);
        }
    }

    /** An object has no stack traces. */
    private static List<String> withoutStacks(List<String> outcomes) {
        return outcomes.stream().map(outcome -> outcome.split(" from ", -1)[0]).toList();
    }

    /** Returns the result or the trap of each run, and the memory after it. */
    static List<String> observe(Engine engine, Unit program) {
        Dice dice = new Dice(0);
        return observe(
                engine,
                program,
                Stream.generate(() -> new long[] {dice.value(Type.I64), dice.bits()})
                        .limit(RUNS)
                        .toList());
    }

    /** Interprets a program with an emphasis on control, for each pair of arguments that its functions can get. */
    static List<String> observeAllPairs(Unit program) {
        int values = ControlVocabulary.ARGUMENT_VALUES;
        return observe(
                Engine.REFERENCE,
                program,
                IntStream.range(0, values * values)
                        .mapToObj(i -> new long[] {i / values, i % values})
                        .toList());
    }

    private static List<String> observe(Engine engine, Unit program, List<long[]> inputs) {
        List<String> outcomes = new ArrayList<>();
        try (Engine.Session session = engine.load(program, List.of(RandomProgram.ENTRY, RandomProgram.CHECKSUM))) {
            for (long[] arguments : inputs) {
                try {
                    long[] results = session.call(RandomProgram.ENTRY, arguments);
                    outcomes.add(Long.toHexString(results[0]));
                } catch (TrapException trap) {
                    outcomes.add(describe(trap));
                }
                outcomes.add(Long.toHexString(session.call(RandomProgram.CHECKSUM)[0]));
            }
        }
        return outcomes;
    }

    /** Where the stack runs out depends on the engine. Any other trap has one site, and one stack of managed calls. */
    private static String describe(TrapException trap) {
        return trap.reason() == TrapReason.STACK_OVERFLOW
                ? "trap " + trap.reason()
                : "trap " + List.of(trap.reason(), trap.function(), trap.position(), trap.code(), trap.value())
                        + " from "
                        + trap.frames().stream()
                                .filter(frame -> frame.position().isPresent())
                                .toList();
    }

    /** Returns what went wrong with a program on the campaign's target; nothing if all is well. */
    static Optional<Throwable> failure(Unit unit) {
        return Emphasis.failure(unit, each -> check(each, Processor.chosen()));
    }

    static Recipe shrink(long seed) {
        return Emphasis.NONE.shrink(seed, unit -> check(unit, Processor.chosen()));
    }
}
