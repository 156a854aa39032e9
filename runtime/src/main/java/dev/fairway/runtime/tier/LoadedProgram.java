package dev.fairway.runtime.tier;

import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.runtime.call.NativeFunction;
import dev.fairway.runtime.convention.Safety;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.load.Loader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One program in memory, with all the code that it has got since it was loaded. */
public final class LoadedProgram {
    final CompileOptions options;

    final Safety safety;

    /** Whether later programs can use its names. */
    final boolean isShared;

    final Laziness laziness;

    /** The programs that have defined its lazy functions. */
    final Collection<LoadedProgram> children = new ConcurrentLinkedQueue<>();

    /** Whether it calls only its own functions and host functions. */
    boolean isSelfContained;

    /** Its exports that are {@link PinnableFunctions}. */
    Set<String> pinnable = Set.of();

    /** What its names stand for. A function that it redefines keeps the earlier program's entry. */
    final Map<String, LoadedSymbol> symbols = new HashMap<>();

    /** The names that its input shows to the outside. */
    final Set<String> exports = new LinkedHashSet<>();

    /** The names of the {@linkplain JitThreadLocals indices} of its thread-local variables. */
    final Set<String> threadLocals;

    /** Its functions that have cells. */
    final List<FunctionVersion> versions = new ArrayList<>();

    /**
     * The names by which other programs have come to call it, or may. The lock of the {@link LoadedPrograms} guards it.
     */
    final Set<String> usedByOthers = new HashSet<>();

    /** The {@linkplain HazardEras era} in which its redefinitions took effect. */
    long birth;

    private final List<Image> images = new CopyOnWriteArrayList<>();
    private final Collection<Image> stubs = new ConcurrentLinkedQueue<>();
    private final Map<FunctionEntry, Long> lateEntries = new ConcurrentHashMap<>();
    private final Loader loader;
    private volatile @Nullable TieredProgram tiers;
    private @Nullable LazyTable lazyTable;

    /** Whether it has become one of its parent's children. */
    volatile boolean isAdopted;

    LoadedProgram(
            Unit input, CompileOptions options, Safety safety, boolean isShared, Laziness laziness, Loader loader) {
        this.loader = loader;
        this.laziness = laziness;
        this.safety = safety;
        this.options = options;
        this.isShared = isShared;
        this.threadLocals = input.environment().threadLocals().keySet();
        for (Definition definition : input.definitions()) {
            if (definition.linkage() != Linkage.INTERNAL) {
                exports.add(definition.name());
            }
        }
    }

    /** Gives it the symbols of the lazy functions that it declares. */
    void declareLazyFunctions() {
        if (laziness.declaresAny()) {
            lazyTable = new LazyTable(this, loader);
            exports.addAll(laziness.functions().keySet());
        }
    }

    /** Returns the program itself or, for the body of a lazy function, its parent. */
    LoadedProgram root() {
        return Objects.requireNonNullElse(laziness.parent(), this);
    }

    /** Returns its root's table, which must have one. */
    LazyTable lazyTable() {
        return Objects.requireNonNull(root().lazyTable);
    }

    boolean hasLazyTable() {
        return root().lazyTable != null;
    }

    /**
     * Returns what a name stands for. A profile may name one of the root's lazy functions that this does not import.
     */
    @Nullable
    LoadedSymbol symbol(String name) {
        LoadedSymbol own = symbols.get(name);
        return own == null && root().laziness.functions().containsKey(name)
                ? root().symbols.get(name)
                : own;
    }

    /** Returns the first image, which has the data. */
    Image image() {
        return images.get(0);
    }

    void add(Image image) {
        images.add(image);
    }

    /** Returns null unless the program is tiered. */
    @Nullable
    TieredProgram tiers() {
        return tiers;
    }

    void setTiers(TieredProgram newTiers) {
        tiers = newTiers;
    }

    /** Returns where to call a function that is not internal, whatever code it gets; null if it is no function. */
    public @Nullable NativeFunction function(String name) {
        return symbols.get(name) instanceof FunctionEntry entry
                ? new NativeFunction(
                        name, entry.prototype, withStub(entry).code(), isSelfContained, pinnable.contains(name))
                : null;
    }

    /** Returns where the code lies that a call of such a function reaches now, behind any stub. */
    public long presentCode(String name) {
        FunctionEntry entry = (FunctionEntry) Objects.requireNonNull(symbols.get(name));
        FunctionVersion current = entry.current();
        return current == null ? withStub(entry).code() : current.code();
    }

    /** Returns where C can call a function that is not internal. A managed one that has no entry gets it now. */
    public long functionAddress(String name) {
        FunctionEntry entry = withStub((FunctionEntry) Objects.requireNonNull(symbols.get(name)));
        return entry.address() != 0
                ? entry.address()
                : lateEntries.computeIfAbsent(entry, key -> loadStub(key).address());
    }

    /** Returns an entry, after giving it an address and code to call if it is a lazy function's. */
    FunctionEntry withStub(FunctionEntry entry) {
        if (entry.isLazy) {
            entry.owner.lateEntries.computeIfAbsent(entry, key -> {
                Stub stub = entry.owner.loadStub(entry);
                entry.place(stub.address, stub.code, entry.cell());
                entry.owner.lazyTable().namesByAddress.put(stub.address, entry.name());
                return stub.address;
            });
        }
        return entry;
    }

    /** Returns the address, as C knows it, of a name that is not internal. */
    public long exportedAddress(String name) {
        return symbols.get(name) instanceof FunctionEntry ? functionAddress(name) : address(name);
    }

    private record Stub(long address, long code) {}

    /** Loads a function that forwards its calls, with an entry. So managed code can call the address too. */
    private Stub loadStub(FunctionEntry entry) {
        Links links = new Links(loader, UnaryOperator.identity());
        links.bind(entry.name(), entry);
        FunctionDefinition stub =
                links.rename(links.stub(entry.name(), Linkage.INTERNAL, entry.prototype), entry.name(), ".entry");
        Unit unit = new Unit(List.of(stub), Unit.Environment.NONE);
        Links.Linked linked = links.load(unit, options, safety, Set.of(stub.name()), null);
        stubs.add(linked.image());
        return new Stub(linked.address(stub.name()), linked.code(stub.name()));
    }

    /** Returns the address of some of the program's data. */
    public long address(String data) {
        return image().address(data);
    }

    /** Returns what the first tier has counted and was preloaded with; nothing if the program is not tiered. */
    public ProgramCounts counts() {
        return new ProgramCounts(family().map(LoadedProgram::tiers)
                .filter(Objects::nonNull)
                .flatMap(each -> each.counts().functions().stream())
                .toList());
    }

    /** Returns this program, and then its children. */
    Stream<LoadedProgram> family() {
        return Stream.concat(Stream.of(this), children.stream());
    }

    /** Tells whether other programs can use its exports. */
    boolean isImported() {
        return isShared || laziness.declaresAny();
    }

    /** Returns how often a running call has moved into optimised code by on-stack replacement (OSR). */
    public long osrEntries() {
        return tiers == null
                ? 0
                : tiers.triggers().stream().mapToLong(Trigger::osrEntries).sum();
    }

    boolean contains(long address) {
        return Stream.concat(images.stream(), stubs.stream()).anyMatch(image -> image.contains(address));
    }

    /** A closed {@code Code} may outlive this, and must not keep the graphs. */
    void free() {
        images.forEach(Image::close);
        images.clear();
        stubs.forEach(Image::close);
        stubs.clear();
        if (lazyTable != null) {
            lazyTable.image.close();
        }
        symbols.clear();
        lateEntries.clear();
        versions.clear();
        children.clear();
        tiers = null;
    }
}
