package dev.fairway.runtime.program;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.runtime.call.Binder;
import dev.fairway.runtime.call.Lifetime;
import dev.fairway.runtime.call.NativeFunction;
import dev.fairway.runtime.call.RawCalls;
import dev.fairway.runtime.inspect.LoadedListing;
import dev.fairway.runtime.load.Loader;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.tier.Laziness;
import dev.fairway.runtime.tier.LoadMode;
import dev.fairway.runtime.tier.LoadedProgram;
import dev.fairway.runtime.tier.LoadedPrograms;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A program whose code is in memory, until it is closed, no call of it is left, and no other program needs it. */
public final class InstalledProgram implements AutoCloseable {
    /** Where some exported data lies. */
    public record Global(long address, long size, boolean isWritable) {}

    private final LoadedPrograms programs;
    private final LoadedProgram loaded;
    private final Map<String, Global> globals = new HashMap<>();
    private final Set<String> exports = new HashSet<>();
    private final RawCalls rawCalls = new RawCalls();
    private final Lifetime lifetime = new Lifetime("this code", this::release);

    /** Adds the code that starts and ends a program as a library, and remembers its names. */
    private static final class AsLibrary implements UnaryOperator<Unit> {
        @Nullable
        String start;

        @Nullable
        String end;

        @Override
        public Unit apply(Unit unit) {
            StartFiles startFiles = new StartFiles(unit);
            start = startFiles.addLibraryStart();
            end = startFiles.addLibraryEnd();
            return startFiles.unit();
        }
    }

    private InstalledProgram(LoadedPrograms programs, LoadedProgram loaded, Unit unit, @Nullable String end) {
        this.programs = programs;
        this.loaded = loaded;
        for (Definition definition : unit.definitions()) {
            String name = definition.name();
            if (definition.linkage() == Linkage.INTERNAL || unit.isThreadLocal(name)) {
                continue;
            }
            if (definition instanceof DataDefinition data) {
                globals.put(name, new Global(loaded.address(name), data.size(), !data.constant()));
            } else {
                exports.add(name);
            }
        }
        programs.setDestructors(loaded, () -> {
            if (end != null) {
                Binder.bind(requireNonNull(loaded.function(end)), Runnable.class)
                        .run();
            }
        });
    }

    /**
     * Optimises and loads a program into memory of its own, and runs its constructors.
     *
     * @param libraries where imports are found; they must stay open until {@code afterFreeing} runs
     * @param afterFreeing runs once the program is gone, which it is at once if this method throws
     */
    public static InstalledProgram load(Unit unit, CompileOptions options, Libraries libraries, Runnable afterFreeing) {
        LoadedPrograms programs = new LoadedPrograms(Loader.of(libraries), null);
        return load(unit, options, programs, LoadMode.ALONE, () -> {
            programs.close();
            afterFreeing.run();
        });
    }

    /** Likewise, among other programs. A shared one is published once its constructors have returned. */
    public static InstalledProgram load(
            Unit unit, CompileOptions options, LoadedPrograms programs, LoadMode loadMode, Runnable afterFreeing) {
        return load(unit, options, programs, loadMode, Laziness.NONE, loaded -> {}, afterFreeing);
    }

    /** Takes also what to do before the constructors run. The body of a lazy function takes effect after those. */
    static InstalledProgram load(
            Unit unit,
            CompileOptions options,
            LoadedPrograms programs,
            LoadMode loadMode,
            Laziness laziness,
            Consumer<LoadedProgram> beforeStart,
            Runnable afterFreeing) {
        AsLibrary library = new AsLibrary();
        LoadedProgram loaded = programs.load(unit, options, loadMode, laziness, library, afterFreeing);
        InstalledProgram program = new InstalledProgram(programs, loaded, unit, library.end);
        program.exports.addAll(laziness.functions().keySet());
        try {
            beforeStart.accept(loaded);
            if (library.start != null) {
                Binder.bind(requireNonNull(loaded.function(library.start)), Runnable.class, program.lifetime)
                        .run();
            }
            if (loadMode == LoadMode.SHARED || laziness.parent() != null) {
                programs.publish(loaded);
            }
            return program;
        } catch (RuntimeException | Error e) {
            program.close();
            throw e;
        }
    }

    /** Returns an object whose one method calls a function. */
    public <T> T bind(String function, Class<T> type) {
        return lifetime.during(() -> Binder.bind(find(function), type, lifetime));
    }

    /** Calls a function of any signature. A float crosses as its bits, a bool as 0 or 1, the rest sign-extended. */
    public long[] call(String function, long... arguments) {
        return lifetime.during(() -> rawCalls.call(find(function), arguments));
    }

    /** Returns where C can call an exported function. */
    public long functionAddress(String function) {
        return lifetime.during(() -> loaded.functionAddress(find(function).name()));
    }

    /** Returns the listing of an exported function. A tier may replace its code while that is read. */
    public String listing(String function) {
        return lifetime.during(() -> {
            String listing = null;
            while (listing == null) {
                listing = LoadedListing.of(loaded.presentCode(find(function).name()));
            }
            return listing;
        });
    }

    /** Returns the address of some of the program's data. */
    public long address(String data) {
        return loaded.address(data);
    }

    /** Returns where exported data lies. It may be touched only during a use of the {@link #lifetime}. */
    public Global global(String name) {
        Global global = lifetime.during(() -> globals.get(name));
        if (global == null) {
            throw new FairwayException("the program exports no data '" + name + "'");
        }
        return global;
    }

    /** Invalidates an exported assumption. */
    public void invalidate(String name) {
        Global assumption = global(name);
        if (assumption.size != 1 || !assumption.isWritable) {
            throw new FairwayException("'" + name + "' is no assumption");
        }
        lifetime.during(() -> {
            programs.loader().cache().invalidate(assumption.address);
            return true;
        });
    }

    public Lifetime lifetime() {
        return lifetime;
    }

    /** See {@link LoadedProgram#counts}. */
    public ProgramCounts counts() {
        return lifetime.during(loaded::counts);
    }

    /** See {@link LoadedProgram#osrEntries}. */
    public long osrEntries() {
        return lifetime.during(loaded::osrEntries);
    }

    private NativeFunction find(String name) {
        NativeFunction function = exports.contains(name) ? loaded.function(name) : null;
        if (function == null) {
            throw new FairwayException("the program exports no function '" + name + "'");
        }
        return function;
    }

    @Override
    public void close() {
        programs.withdraw(loaded);
        lifetime.close();
    }

    private void release() {
        rawCalls.close();
        programs.release(loaded);
    }
}
