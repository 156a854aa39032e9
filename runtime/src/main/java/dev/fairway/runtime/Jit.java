package dev.fairway.runtime;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Program;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.call.Lifetime;
import dev.fairway.runtime.link.Targets;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.program.LoadedProgram;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Compiles programs to machine code in this process. Any number of threads may use one JIT at a time.
 *
 * <pre>{@code
 * try (Jit jit = Jit.create(); Code code = jit.compile(program)) {
 *     LongBinaryOperator gcd = code.function("gcd", LongBinaryOperator.class);
 *     gcd.applyAsLong(84, 36);
 * }
 * }</pre>
 *
 * <p>It is not a sandbox: compiled code can read and write all the memory of the JVM.
 */
public final class Jit implements AutoCloseable {
    private final CompileOptions options;
    private final Libraries libraries;
    private final Set<Code> openCode = ConcurrentHashMap.newKeySet();

    /** Each program is a user of the libraries until it has been freed. */
    private final Lifetime lifetime;

    private Jit(Builder builder) {
        options = builder.options;
        libraries = Libraries.open(builder.libraries, builder.libraryFolders);
        lifetime = new Lifetime("this JIT", libraries::close);
    }

    /**
     * Returns a JIT with the default options, whose programs can import from the C library and libm.
     *
     * @throws FairwayException if Fairway cannot run code on this system or processor
     */
    public static Jit create() {
        return builder().build();
    }

    /** Starts to describe a JIT with other options, or with more libraries. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Compiles and links a program, and runs its constructors. Each call gives the program fresh global data. After a
     * failure, this JIT can still be used.
     *
     * @throws FairwayException if the program is refused, as it is for an import that no library has
     * @throws IllegalStateException if this JIT has been closed
     */
    public Code compile(Program program) {
        Unit unit = Unit.of(program);
        lifetime.enter();
        Code code = new Code(LoadedProgram.load(unit, options, libraries, lifetime::leave), openCode::remove);
        openCode.add(code);
        if (lifetime.isClosed()) {
            code.close(); // Another thread has closed this JIT meanwhile, and may have missed the new code.
        }
        return code;
    }

    /** Closes all the code that this JIT has made, and lets go of its libraries. Closing again does nothing. */
    @Override
    public void close() {
        lifetime.close();
        openCode.forEach(Code::close);
    }

    /** The choices for a new JIT. */
    public static final class Builder {
        private CompileOptions options = CompileOptions.defaults();
        private final List<String> libraries = new ArrayList<>();
        private final List<Path> libraryFolders = new ArrayList<>();

        private Builder() {}

        /** Sets how programs are compiled. */
        public Builder options(CompileOptions newOptions) {
            options = requireNonNull(newOptions);
            return this;
        }

        /** Adds a shared library, named as for a linker's {@code -l}: {@code "z"} for {@code libz.so}. */
        public Builder library(String name) {
            libraries.add(requireNonNull(name));
            return this;
        }

        /** Adds a folder that is searched for libraries before the system's are, as a linker's {@code -L} does. */
        public Builder libraryFolder(Path folder) {
            libraryFolders.add(requireNonNull(folder));
            return this;
        }

        /**
         * Loads the libraries and returns the JIT.
         *
         * @throws FairwayException if a library cannot be loaded, or Fairway cannot run code on this machine
         */
        public Jit build() {
            Targets.requireHost();
            return new Jit(this);
        }
    }
}
