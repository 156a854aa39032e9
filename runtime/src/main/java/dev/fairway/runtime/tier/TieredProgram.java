package dev.fairway.runtime.tier;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.pipeline.Parallel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.opt.profile.TieredSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the second tier knows of a program: its functions as every tier starts from them, and their counters. */
final class TieredProgram {
    final Resident resident;
    final TierPolicy policy;

    /** The program after whole-program conclusions, with the graphs of the {@link TieredSource}s. */
    final Unit unit;

    /** A name that the program does not use, by which an outlined loop can refer to its {@link Watch}. */
    final String watchName;

    private final UnaryOperator<String> freshName;
    private final String askedName;
    private final List<TieredFunction> functions = new ArrayList<>();
    private final List<TieredFunction> written = new ArrayList<>();
    private final List<Trigger> triggers = new ArrayList<>();
    private final Map<Long, String> namesByAddress = new HashMap<>();

    /** One word, which the program sets when one of its triggers asks for the compiler. */
    private @Nullable SharedWords asked;

    /** Once this is set, the program's memory goes as soon as the compiler is idle. */
    volatile boolean isForgotten;

    TieredProgram(Resident resident, Unit unit, TierPolicy policy, UnaryOperator<String> freshName) {
        this.resident = resident;
        this.unit = unit;
        this.policy = policy;
        this.freshName = freshName;
        watchName = freshName.apply("fairway.watch");
        askedName = freshName.apply("fairway.asked");
    }

    /** Adds a function; one that the runtime has written is left out of the profile. */
    TieredFunction add(Routine routine, TieredSource source, boolean isWritten) {
        TieredFunction function = new TieredFunction(routine, this, source, freshName);
        functions.add(function);
        if (isWritten) {
            written.add(function);
        }
        return function;
    }

    /** Returns the definitions of the first tier, ready for lowering. */
    List<Definition> instrument(Links links, Doorbell doorbell, CompileOptions quick) {
        String routine = freshName.apply("fairway.hot");
        List<FunctionDefinition> instrumented =
                Parallel.map(functions, quick.threads(), function -> function.instrument(routine));
        List<Definition> definitions = new ArrayList<>(unit.data());
        definitions.addAll(unit.aliases());
        definitions.addAll(
                Pipeline.optimize(unit.withDefinitions(instrumented), quick).definitions());
        definitions.add(links.withoutPolls(doorbell.routine(routine, askedName, policy.waits())));
        definitions.add(SharedWords.define(askedName, Long.BYTES));
        functions.forEach(function -> definitions.add(function.counters(links)));
        return definitions;
    }

    /** Sets the counters up, once the first tier has been loaded. */
    void start() {
        asked = new SharedWords(resident.address(askedName), Long.BYTES);
        ProgramCounts profile = ProgramCounts.of(resident.options.profile());
        for (TieredFunction function : functions) {
            function.start(profile);
            triggers.addAll(function.triggers());
            if (function.routine.address() != 0) {
                namesByAddress.put(function.routine.address(), function.routine.name());
            }
        }
    }

    List<TieredFunction> functions() {
        return functions;
    }

    List<Trigger> triggers() {
        return triggers;
    }

    /** Tells whether a trigger has asked for the compiler since the last call. */
    boolean takeRequest() {
        boolean hasAsked = requireNonNull(asked).get(0) != 0;
        if (hasAsked) {
            asked.set(0, 0);
        }
        return hasAsked;
    }

    @Nullable
    String functionAt(long address) {
        return namesByAddress.get(address);
    }

    ProgramCounts counts() {
        return new ProgramCounts(written.stream().map(TieredFunction::counts).toList());
    }
}
