package dev.fairway.ir.interpret;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs any valid unit, optimised or not, straight from its graphs. It shares no arithmetic with the folder and uses no
 * schedule and no dominators, so it can catch their faults. Any number of threads may call it.
 *
 * <p>Values cross as they do for a {@link Host}. Results are in the form that constants keep.
 */
public final class Interpreter {
    /** Hears of every control edge as it is taken. */
    @FunctionalInterface
    public interface EdgeListener {
        void taken(FunctionDefinition function, Edge edge);
    }

    /**
     * What to watch for while running.
     *
     * @param stepLimit how many edges and calls one call from Java may take
     * @param checksOverflow whether a broken {@code no_overflow} is an error; many C programs break it and get away
     */
    public record Settings(
            long stepLimit,
            boolean checksOverflow,
            @Nullable EdgeListener listener) {
        public static final Settings DEFAULT = new Settings(Long.MAX_VALUE, false, null);

        public Settings withStepLimit(long steps) {
            return new Settings(steps, checksOverflow, listener);
        }

        public Settings withOverflowChecks() {
            return new Settings(stepLimit, true, listener);
        }

        public Settings withListener(EdgeListener newListener) {
            return new Settings(stepLimit, checksOverflow, newListener);
        }
    }

    private final Unit unit;
    private final Host host;
    private final Settings settings;
    private final SymbolAddresses symbols;
    private final Memory memory;
    private final CaughtErrorStore caught = new CaughtErrorStore();
    private final Map<Thread, Machine> running = new ConcurrentHashMap<>();
    private final ConcurrentLinkedQueue<Machine> idle = new ConcurrentLinkedQueue<>();

    /** An error on a thread that C started, which has no Java caller of its own to report it to. */
    private final AtomicReference<RuntimeException> unreported = new AtomicReference<>();

    public Interpreter(Unit unit, Host host) {
        this(unit, host, Settings.DEFAULT);
    }

    /**
     * Lays out the unit's data in the host's memory. No constructor is run yet.
     *
     * @throws FairwayException if the unit uses a name that neither it nor the host defines
     */
    public Interpreter(Unit unit, Host host, Settings settings) {
        this.unit = unit;
        this.host = host;
        this.settings = settings;
        this.memory = new Memory(host);
        this.symbols = new SymbolAddresses(unit, host, routine -> arguments -> enter(routine, arguments, false));
        symbols.link();
    }

    /**
     * Calls a function with a value for each named parameter, and returns its results.
     *
     * @throws TrapException if it traps
     * @throws InterpreterException if it breaks a promise or runs into the step limit
     */
    public long[] call(String function, long... arguments) {
        InterpretedFunction routine = symbols.routine(function);
        if (routine == null) {
            throw new FairwayException("the program has no function '" + function + "'");
        }
        int count = routine.prototype().parameters().size();
        if (arguments.length != count) {
            throw new FairwayException("'" + function + "' takes " + count + " arguments, not " + arguments.length);
        }
        return enter(routine, arguments, true);
    }

    /** Returns the address of data, or the one at which C can call a function. */
    public long address(String symbol) {
        return symbols.address(symbol);
    }

    /** Runs the constructors, lowest priority first. Any parameters that they have get zeros. */
    public void runConstructors() {
        byPriority(unit.environment().constructors()).forEach(this::runHook);
    }

    /** Runs the destructors, highest priority first. */
    public void runDestructors() {
        List<Unit.Hook> hooks = new ArrayList<>(byPriority(unit.environment().destructors()));
        Collections.reverse(hooks);
        hooks.forEach(this::runHook);
    }

    private static List<Unit.Hook> byPriority(List<Unit.Hook> hooks) {
        return hooks.stream()
                .sorted(Comparator.comparingInt(Unit.Hook::priority))
                .toList();
    }

    private void runHook(Unit.Hook hook) {
        InterpretedFunction routine = symbols.routine(hook.function());
        if (routine == null) {
            host.call(symbols.address(hook.function()), Prototype.ofC(List.of()), new long[0]);
        } else {
            enter(routine, new long[0], true);
        }
    }

    private long[] enter(InterpretedFunction routine, long[] arguments, boolean fromJava) {
        Machine outer = running.get(Thread.currentThread());
        Machine machine = outer != null ? outer : borrowMachine();
        try {
            long[] results = machine.run(routine, arguments);
            if (fromJava || outer == null) {
                report(machine.takeError(), fromJava);
            }
            return results;
        } finally {
            if (outer == null) {
                running.remove(Thread.currentThread());
                idle.add(machine);
            }
        }
    }

    private void report(@Nullable RuntimeException error, boolean fromJava) {
        if (!fromJava) {
            unreported.compareAndSet(null, error);
            return;
        }
        RuntimeException first = error != null ? error : unreported.getAndSet(null);
        if (first != null) {
            throw first;
        }
    }

    /** A machine owns a stack in the host's memory, which is never freed, so machines are used again. */
    private Machine borrowMachine() {
        Machine machine = idle.poll();
        if (machine == null) {
            machine = new Machine(host, symbols, memory, caught, settings);
        }
        running.put(Thread.currentThread(), machine);
        return machine;
    }
}
