package dev.fairway.runtime.program;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.call.HostFunctions;
import dev.fairway.runtime.call.StackRoom;
import dev.fairway.runtime.tier.Laziness;
import dev.fairway.runtime.tier.LoadMode;
import dev.fairway.runtime.tier.LoadedProgram;
import dev.fairway.runtime.tier.LoadedPrograms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** The lazy functions of one JIT. The body of each is loaded as a program of its own, which goes with its parent. */
public final class LazyFunctions {

    /** One function, until it has its body. */
    public static final class Pending {
        final String name;
        private final Prototype prototype;
        private final Supplier<Program> body;
        private boolean isDefined;

        public Pending(String name, Signature signature, Supplier<Program> body) {
            this.name = name;
            this.prototype = Prototype.of(signature);
            this.body = body;
        }

        private synchronized void define(Consumer<Unit> loader) {
            if (isDefined) {
                return;
            }
            StackRoom.require();
            Unit unit = Unit.of(requireNonNull(body.get(), () -> "the body of '" + name + "' is null"));
            if (!(unit.definition(name) instanceof FunctionDefinition function
                    && function.linkage() != Linkage.INTERNAL
                    && !function.has(Trait.REDEFINABLE)
                    && function.prototype().equals(prototype))) {
                throw new FairwayException("the body of the lazy function '" + name
                        + "' must export a managed function of that name, with " + prototype.signature()
                        + ", that is not redefinable");
            }
            loader.accept(unit);
            isDefined = true;
        }
    }

    private final LoadedPrograms programs;
    /** By the number of each program's first lazy function, what defines one of them, given its index. */
    private final NavigableMap<Long, IntConsumer> definers = new ConcurrentSkipListMap<>();

    private final AtomicLong count = new AtomicLong();

    public LazyFunctions(LoadedPrograms programs) {
        this.programs = programs;
    }

    /**
     * Like {@link InstalledProgram#load}, for a program that imports some lazy functions, and exports them from now on.
     */
    public InstalledProgram load(
            Unit unit, List<Pending> functions, CompileOptions options, LoadMode loadMode, Runnable afterFreeing) {
        if (functions.isEmpty()) {
            return InstalledProgram.load(unit, options, programs, loadMode, afterFreeing);
        }
        long first = count.getAndAdd(functions.size());
        Runnable freeing = () -> {
            definers.remove(first);
            afterFreeing.run();
        };
        Map<String, Prototype> prototypes = new LinkedHashMap<>();
        for (Pending function : functions) {
            if (unit.definition(function.name) != null || prototypes.put(function.name, function.prototype) != null) {
                freeing.run();
                throw new FairwayException("the lazy function '" + function.name + "' is defined twice");
            }
        }
        addHostFunction();
        Consumer<LoadedProgram> beforeStart = parent -> {
            definers.put(first, index -> define(functions.get(index), options, parent));
            functions.stream()
                    .filter(function -> programs.isPreloaded(parent, function.name))
                    .forEach(function -> define(function, options, parent));
            programs.preload(parent);
        };
        return InstalledProgram.load(
                unit, options, programs, loadMode, new Laziness(prototypes, first, null), beforeStart, freeing);
    }

    private void define(Pending function, CompileOptions options, LoadedProgram parent) {
        Laziness part = new Laziness(Map.of(function.name, function.prototype), 0, parent);
        function.define(
                body -> InstalledProgram.load(body, options, programs, LoadMode.ALONE, part, child -> {}, () -> {})
                        .close());
    }

    private synchronized void addHostFunction() {
        HostFunctions hostFunctions = programs.loader().hostFunctions();
        if (!hostFunctions.has(Laziness.DEFINE)) {
            hostFunctions.add(Laziness.DEFINE, LongConsumer.class, number -> {
                Map.Entry<Long, IntConsumer> program = requireNonNull(definers.floorEntry(number));
                program.getValue().accept((int) (number - program.getKey()));
            });
        }
    }
}
