package dev.fairway.runtime.program;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.call.HostFunctions;
import dev.fairway.runtime.call.StackRoom;
import dev.fairway.runtime.tier.Laziness;
import dev.fairway.runtime.tier.Links;
import dev.fairway.runtime.tier.LoadMode;
import dev.fairway.runtime.tier.LoadedPrograms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * The lazy functions of one JIT. Each starts as a stub, which has Java load the body as a redefinition and then calls
 * the function again.
 */
public final class LazyFunctions {
    private static final String DEFINE = "fairway.define_lazily";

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
    private final Map<Long, Runnable> definers = new ConcurrentHashMap<>();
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
            LongStream.range(first, first + functions.size()).forEach(definers::remove);
            afterFreeing.run();
        };
        List<Definition> definitions = new ArrayList<>(unit.definitions());
        Set<String> names = new HashSet<>();
        for (Pending function : functions) {
            if (unit.definition(function.name) != null || !names.add(function.name)) {
                freeing.run();
                throw new FairwayException("the lazy function '" + function.name + "' is defined twice");
            }
            definitions.add(stub(function, first + names.size() - 1));
        }
        addHostFunction();
        return InstalledProgram.load(
                unit.withDefinitions(definitions),
                options,
                programs,
                loadMode,
                new Laziness(names, null),
                parent -> {
                    for (int i = 0; i < functions.size(); i++) {
                        Pending function = functions.get(i);
                        Laziness part = new Laziness(Set.of(function.name), parent);
                        definers.put(
                                first + i,
                                () -> function.define(body -> InstalledProgram.load(
                                                body, options, programs, LoadMode.ALONE, part, child -> {}, () -> {})
                                        .close()));
                    }
                },
                freeing);
    }

    private synchronized void addHostFunction() {
        HostFunctions hostFunctions = programs.loader().hostFunctions();
        if (!hostFunctions.has(DEFINE)) {
            hostFunctions.add(
                    DEFINE,
                    LongConsumer.class,
                    number -> requireNonNull(definers.get(number)).run());
        }
    }

    private static FunctionDefinition stub(Pending function, long number) {
        Graph graph = Links.forwardingTo(function.name, function.prototype);
        requireNonNull(graph.start().next())
                .insertBefore(new Call(
                        Prototype.ofC(List.of(Type.I64)),
                        Set.of(),
                        graph.symbol(DEFINE),
                        graph.constant(Type.I64, number)));
        return new FunctionDefinition(function.name, Linkage.EXPORTED, Set.of(Trait.REDEFINABLE), graph);
    }
}
