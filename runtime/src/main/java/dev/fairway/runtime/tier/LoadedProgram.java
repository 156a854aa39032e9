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
    private final Map<FunctionEntry, Long> lateEntries = new ConcurrentHashMap<>();
    private volatile @Nullable TieredProgram tiers;

    LoadedProgram(Unit input, CompileOptions options, Safety safety, boolean isShared, Laziness laziness) {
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
                ? new NativeFunction(name, entry.prototype, entry.code(), isSelfContained, pinnable.contains(name))
                : null;
    }

    /** Returns where the code lies that a call of such a function reaches now, behind any stub. */
    public long presentCode(String name) {
        FunctionEntry entry = (FunctionEntry) Objects.requireNonNull(symbols.get(name));
        FunctionVersion current = entry.current();
        return current == null ? entry.code() : current.code();
    }

    /** Returns where C can call a function that is not internal. A managed one that has no entry gets it now. */
    public long functionAddress(String name, Loader loader) {
        FunctionEntry entry = (FunctionEntry) Objects.requireNonNull(symbols.get(name));
        return entry.address() != 0
                ? entry.address()
                : lateEntries.computeIfAbsent(entry, key -> loadEntry(key, loader));
    }

    /** Returns the address, as C knows it, of a name that is not internal. */
    public long exportedAddress(String name, Loader loader) {
        return symbols.get(name) instanceof FunctionEntry ? functionAddress(name, loader) : address(name);
    }

    /** The entry is that of a new function which forwards its calls, so managed code can call the address too. */
    private long loadEntry(FunctionEntry entry, Loader loader) {
        Links links = new Links(loader, UnaryOperator.identity());
        links.bind(entry.name(), entry);
        FunctionDefinition stub =
                links.rename(links.stub(entry.name(), Linkage.INTERNAL, entry.prototype), entry.name(), ".entry");
        Unit unit = new Unit(List.of(stub), Unit.Environment.NONE);
        Links.Linked linked = links.load(unit, options, safety, Set.of(stub.name()), null);
        add(linked.image());
        return linked.address(stub.name());
    }

    /** Returns the address of some of the program's data. */
    public long address(String data) {
        return image().address(data);
    }

    /** Returns what the first tier has counted and was preloaded with; nothing if the program is not tiered. */
    public ProgramCounts counts() {
        return new ProgramCounts(Stream.concat(Stream.of(this), children.stream())
                .map(LoadedProgram::tiers)
                .filter(Objects::nonNull)
                .flatMap(each -> each.counts().functions().stream())
                .toList());
    }

    /** Tells whether other programs can use its exports. */
    boolean isImported() {
        return isShared || laziness.hasStubs();
    }

    /** Returns how often a running call has moved into optimised code by on-stack replacement (OSR). */
    public long osrEntries() {
        return tiers == null
                ? 0
                : tiers.triggers().stream().mapToLong(Trigger::osrEntries).sum();
    }

    boolean contains(long address) {
        return images.stream().anyMatch(image -> image.contains(address));
    }

    /** A closed {@code Code} may outlive this, and must not keep the graphs. */
    void free() {
        images.forEach(Image::close);
        images.clear();
        symbols.clear();
        lateEntries.clear();
        versions.clear();
        children.clear();
        tiers = null;
    }
}
