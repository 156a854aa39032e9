package dev.fairway.runtime.load;

import dev.fairway.runtime.call.HostFunctions;
import dev.fairway.runtime.link.CodeCache;
import dev.fairway.runtime.platform.Libraries;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** What the programs of one JIT share: memory for code, and what they can import. Any number of threads may use it. */
public final class Loader implements AutoCloseable {
    private final Libraries libraries;
    private final HostFunctions hostFunctions;
    private final CodeCache cache;
    private final Consumer<CompileReport> listener;
    private boolean ownsProcess;

    /** Takes over the host functions and the cache. The libraries must stay open as long as any code. */
    public Loader(Libraries libraries, HostFunctions hostFunctions, CodeCache cache, Consumer<CompileReport> listener) {
        this.hostFunctions = hostFunctions;
        this.libraries = libraries;
        this.cache = cache;
        this.listener = listener;
    }

    /** Returns a loader with a cache of its own, which only logs failures. */
    public static Loader of(Libraries libraries) {
        return new Loader(
                libraries, new HostFunctions(), new CodeCache(CodeCache.DEFAULT_CAPACITY, false), Loader::log);
    }

    /** Like {@link #of}, for one program that takes the process over, as a C program has it. */
    public static Loader forProcess(Libraries libraries) {
        Loader loader = of(libraries);
        loader.ownsProcess = true;
        return loader;
    }

    public boolean ownsProcess() {
        return ownsProcess;
    }

    /** Tells whether code may be called by libraries other than the system's. */
    public boolean hasOtherLibraries() {
        return libraries.hasRequested();
    }

    private static void log(CompileReport report) {
        if (report.failure() != null) {
            LoggerFactory.getLogger(Loader.class).warn("hot code could not be optimised", report.failure());
        }
    }

    public Libraries libraries() {
        return libraries;
    }

    public CodeCache cache() {
        return cache;
    }

    public HostFunctions hostFunctions() {
        return hostFunctions;
    }

    public boolean isHostFunction(String name) {
        return hostFunctions.has(name);
    }

    /** Returns the address of an import that no program defines; zero if there is none. */
    public long find(String name) {
        long host = hostFunctions.find(name);
        return host != 0 ? host : libraries.find(name);
    }

    /** Tells the listener. Its mistakes are only logged, as they must not undo a compilation or end the compiler. */
    public void report(CompileReport report) {
        try {
            listener.accept(report);
        } catch (RuntimeException | AssertionError e) {
            LoggerFactory.getLogger(Loader.class).warn("the JIT's listener failed", e);
        }
    }

    @Override
    public void close() {
        hostFunctions.close();
        cache.close();
    }
}
