package dev.fairway.runtime.link;

import static java.util.Objects.requireNonNull;

import com.sun.jna.Pointer;
import dev.fairway.codegen.driver.CodeGenerator;
import dev.fairway.codegen.driver.SymbolBinding;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.object.FrameInfo;
import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.target.Target;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.support.Verification;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.platform.GdbRegistration;
import dev.fairway.runtime.platform.Libraries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A unit in a {@link CodeCache}, ready to run. Its code and its constants cannot be changed. */
public final class Image implements AutoCloseable {
    /** Where a function lies, or the cold part of one, whose name ends in {@code .cold}. */
    public record Function(String name, long address, int size, int instructionBytes, FrameInfo frames)
            implements Comparable<Function> {
        @Override
        public int compareTo(Function other) {
            return Long.compare(address, other.address);
        }
    }

    private final CodeCache cache;
    private final Arena arena;
    private volatile List<Extent> blocks;
    private @Nullable GdbRegistration registration;
    private final Map<String, Long> addresses;
    private final List<Function> functions;

    Image(CodeCache cache, Arena arena, List<Extent> blocks, Map<String, Long> addresses, List<Function> functions) {
        this.cache = cache;
        this.arena = arena;
        this.blocks = blocks;
        this.addresses = addresses;
        this.functions = functions;
    }

    /**
     * Generates code for this processor, and links it. Any thread may run it as soon as this method has returned.
     *
     * @param unit a unit that has only the C convention, and no traps; its graphs are used up
     * @param companions see {@link ObjectCode#of}
     * @param libraries gives the address of an import, or zero
     * @throws FairwayException if the cache is full, or an import is missing
     */
    public static Image load(
            CodeCache cache,
            Unit unit,
            Map<String, String> companions,
            CompileOptions options,
            ToLongFunction<String> libraries) {
        return cache.install(
                new Linker(generate(unit, unit, companions, options), libraries, options.debugInfo()), null);
    }

    /**
     * Loads into this image's cache. While there is room near this image, the imports that lie near it are reached as
     * directly as the unit's own data.
     */
    public Image loadBeside(
            Unit unit, Map<String, String> companions, CompileOptions options, ToLongFunction<String> libraries) {
        if (!cache.hasRoomToSpare(arena)) {
            return load(cache, unit, companions, options, libraries);
        }
        // The code generator takes whatever a unit defines to be near, so it is shown a definition of each neighbour.
        List<Definition> near = new ArrayList<>(unit.definitions());
        for (String name : unit.imports()) {
            if (arena.contains(libraries.applyAsLong(name))) {
                near.add(new DataDefinition(name, Linkage.INTERNAL, 0, 1, new byte[0], List.of(), false));
            }
        }
        ObjectCode code = generate(unit, unit.withDefinitions(near), companions, options);
        return cache.install(new Linker(code, libraries, options.debugInfo()), arena);
    }

    /** Loads code of the runtime's own, whose imports are the C library's. */
    public static Image loadStubs(FunctionDefinition... stubs) {
        return loadStubs(new Unit(List.of(stubs), Unit.Environment.NONE));
    }

    /** Likewise, with data. */
    public static Image loadStubs(Unit unit) {
        if (Verification.ENABLED) {
            Verifier.verify(unit);
        }
        return load(
                CodeCache.STUBS, unit, Map.of(), CompileOptions.defaults().withThreads(1), Libraries::findInProcess);
    }

    private static ObjectCode generate(Unit unit, Unit near, Map<String, String> companions, CompileOptions options) {
        Target target = Targets.thisProcessor();
        List<CompiledFunction> functions = CodeGenerator.generate(near, target, options, SymbolBinding.CLOSED);
        // What a thread-local name stands for here is plain data.
        Unit plain = unit.environment().threadLocals().isEmpty()
                ? unit
                : new Unit(unit.definitions(), unit.environment().withThreadLocals(Map.of()));
        return ObjectCode.of(plain, functions, companions, target.linkRules());
    }

    /** Returns the address of a name that the unit defines or imports. */
    public long address(String name) {
        return requireNonNull(addresses.get(name), name);
    }

    /** Returns the functions and their cold parts, in the order of their addresses. */
    public List<Function> functions() {
        return functions;
    }

    /** Returns the function, or the cold part of one, that holds an address; null if none does. */
    public @Nullable Function functionAt(long address) {
        int found = Collections.binarySearch(functions, new Function("", address, 0, 0, FrameInfo.NONE));
        int index = found >= 0 ? found : -found - 2;
        return index >= 0 && address < functions.get(index).address + functions.get(index).size
                ? functions.get(index)
                : null;
    }

    /** Returns the bytes of machine code, hot and cold. */
    public long codeBytes() {
        return bytes(true);
    }

    /** Returns the bytes of constants and variables. */
    public long dataBytes() {
        return bytes(false);
    }

    private long bytes(boolean ofCode) {
        long sum = 0;
        for (Extent block : blocks) {
            sum += block.part().isCode() == ofCode ? block.size() : 0;
        }
        return sum;
    }

    /** Tells whether an address lies in the image, or just behind one of its parts. */
    public boolean contains(long address) {
        for (Extent block : blocks) {
            if (address >= block.address() && address <= block.end()) {
                return true;
            }
        }
        return false;
    }

    /** Frees the machine code, in which nothing may be running. The data stays until the image is closed. */
    public void freeCode() {
        cache.freeCode(this);
    }

    /** Lets stack walks and debuggers find the code. The lock of the cache must be held, as for {@link #withdraw}. */
    void announce(@Nullable GdbRegistration withGdb) {
        registration = withGdb;
        CodeMap.add(this);
    }

    void withdraw() {
        CodeMap.remove(this);
        if (registration != null) {
            registration.close();
            registration = null;
        }
    }

    /** Returns a copy of a function's bytes; null if its code has been freed. */
    public byte @Nullable [] bytesOf(Function function) {
        synchronized (cache) {
            return CodeMap.imageAt(function.address) == this
                    ? new Pointer(function.address).getByteArray(0, function.size)
                    : null;
        }
    }

    /** Returns the names that the unit defines or imports, by their addresses. */
    public Map<Long, String> names() {
        Map<Long, String> names = new HashMap<>();
        new TreeMap<>(addresses).forEach((name, address) -> names.putIfAbsent(address, name));
        return names;
    }

    /** Returns the blocks of code, which are then no longer this image's. The lock of its cache must be held. */
    List<Extent> takeCode() {
        List<Extent> code =
                blocks.stream().filter(block -> block.part().isCode()).toList();
        blocks = blocks.stream().filter(block -> !block.part().isCode()).toList();
        return code;
    }

    Arena arena() {
        return arena;
    }

    List<Extent> blocks() {
        return blocks;
    }

    /** Frees the memory, in which nothing may be running. Closing again does nothing. */
    @Override
    public void close() {
        cache.free(this);
    }
}
