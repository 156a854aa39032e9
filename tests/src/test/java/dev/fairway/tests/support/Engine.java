package dev.fairway.tests.support;

import dev.fairway.cli.launch.NativeHost;
import dev.fairway.ir.interpret.Host;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.program.InstalledProgram;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A way to run a program. All of them must agree. */
public record Engine(String name, Loader loader) {
    /** Makes a program ready for calls to the given functions. */
    @FunctionalInterface
    public interface Loader {
        Session load(Unit unit, List<String> functions);
    }

    /** How a call ends. */
    @FunctionalInterface
    public interface Outcome {
        /** Returns the results, or throws the trap. */
        long[] results();
    }

    /** A loaded program. Its global data lasts from one call to the next. */
    public interface Session extends AutoCloseable {
        long[] call(String function, long... arguments);

        /** Makes many calls, which is quicker where each has far to go. Ask for each outcome once, in order. */
        default List<Outcome> callAll(String function, List<long[]> argumentLists) {
            return argumentLists.stream()
                    .<Outcome>map(arguments -> () -> call(function, arguments))
                    .toList();
        }

        @Override
        default void close() {}
    }

    private static final long STEP_LIMIT = 20_000_000;

    /** What the interpreter does itself. */
    private static final Set<String> INTERPRETED = Set.of("_setjmp", "_longjmp");

    public static final Engine REFERENCE = interpreter("unfolded", UnaryOperator.identity());

    /** Every engine that compiles the program first. */
    public static final List<Engine> COMPILING = Stream.of(OptimizationLevel.values())
            .flatMap(level -> Stream.of(
                    interpreter("at " + level, unit -> Pipeline.optimize(unit, options(level))), jit(options(level))))
            .toList();

    public static CompileOptions options(OptimizationLevel level) {
        return CompileOptions.defaults().withLevel(level).withThreads(1);
    }

    public static Engine interpreter(String description, UnaryOperator<Unit> transformation) {
        return new Engine(
                "the interpreter, " + description + ",", (unit, functions) -> interpret(transformation.apply(unit)));
    }

    /** Only a program that needs the C library goes without checks on its addresses. */
    private static Session interpret(Unit unit) {
        Interpreter.Settings settings =
                Interpreter.Settings.DEFAULT.withOverflowChecks().withStepLimit(STEP_LIMIT);
        boolean selfContained = unit.imports().stream()
                .allMatch(name -> INTERPRETED.contains(name)
                        || unit.environment().weakImports().contains(name));
        Host host = selfContained ? new SimulatedHost() : CLibrary.HOST;
        Interpreter interpreter = new Interpreter(unit, host, settings);
        interpreter.runConstructors();
        return interpreter::call;
    }

    /** Loaded at its first use, and kept. */
    private static final class CLibrary {
        static final Host HOST = new NativeHost(Libraries.open(List.of(), List.of()));
    }

    public static Engine jit(CompileOptions options) {
        return new Engine("native code at " + options.level(), (unit, functions) -> {
            Libraries libraries = Libraries.open(List.of(), List.of());
            InstalledProgram program = InstalledProgram.load(unit, options, libraries, libraries::close);
            return new Session() {
                @Override
                public long[] call(String function, long... arguments) {
                    return program.call(function, arguments);
                }

                @Override
                public void close() {
                    program.close();
                }
            };
        });
    }

    /**
     * Runs an ELF object in another process, under qemu unless the processor is the host. A trap there skips C frames
     * too. Only one session is open at a time.
     */
    public static Engine object(Processor processor, CompileOptions options) {
        return object(ObjectServer.of(processor), options);
    }

    /** Like {@link #object}, but always under qemu, as one of the cores that it knows. */
    public static Engine emulated(Processor processor, String core, CompileOptions options) {
        return object(ObjectServer.of(processor, core), options);
    }

    private static Engine object(ObjectServer server, CompileOptions options) {
        return new Engine(
                "an object for " + server.processor() + " at " + options.level(),
                (unit, functions) -> new ObjectSession(server, options, unit, functions));
    }

    /** Returns an {@linkplain #object object} engine for each level. */
    public static List<Engine> objects(Processor processor) {
        return Stream.of(OptimizationLevel.values())
                .map(level -> object(processor, options(level)))
                .toList();
    }

    public Session load(Unit unit, List<String> functions) {
        return loader.load(unit, functions);
    }
}
