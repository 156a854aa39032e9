package dev.fairway.runtime.tier;

import dev.fairway.ir.Convention;
import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.support.Verification;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.HazardEras;
import dev.fairway.runtime.convention.JitLowering;
import dev.fairway.runtime.convention.Safety;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.load.Loader;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Joins the functions of one new image to what lies in others, and loads it.
 *
 * <p>A call through a cell is made in two steps, so that nothing here knows how a convention is lowered. Before
 * lowering, it is a direct call of a stand-in import. Afterwards, that import's symbol gives way to a load of the cell.
 */
public final class Links {
    /** Where the direct calls of a function go. */
    private record Route(Convention convention, String target) {}

    /** A lazy function that has no body yet, and the names of its cell and of its table's routine. */
    private record MissingBody(String cell, String routine) {}

    /** A cell is <em>guarded</em> if the program that it leads into may be freed while its callers run. */
    private record Cell(String data, int offset, boolean isGuarded) {}

    /** An image, and the names that lowering gave to its parts. */
    record Linked(Image image, JitLowering.Lowered lowered) {
        /** Returns where a function is called by its own convention. */
        long code(String function) {
            return image.address(lowered.bodies().getOrDefault(function, function));
        }

        /** Returns the value of a function's name; zero if lowering has found no need for one. */
        long address(String function) {
            return lowered.unit().definition(function) == null ? 0 : image.address(function);
        }
    }

    private final Loader loader;
    private final UnaryOperator<String> freshName;
    private final Map<String, Long> addresses = new HashMap<>();
    private final Map<String, String> foreignBodies = new HashMap<>();
    private final Map<String, Route> routes = new HashMap<>();
    private final Map<String, Cell> cells = new HashMap<>();
    private final Map<String, String> writtenNames = new HashMap<>();
    private final Set<String> unchecked = new HashSet<>();
    private final Map<String, MissingBody> missingBodies = new HashMap<>();
    private final Map<LazyTable, String> routines = new HashMap<>();

    /** The addresses that are worth making only if the image turns out to import them. */
    private final Map<String, LongSupplier> lateAddresses = new HashMap<>();

    private boolean isFirstTier;

    Links(Loader loader, UnaryOperator<String> freshName) {
        this.loader = loader;
        this.freshName = freshName;
    }

    /** Says that the code will not run for long. */
    Links forFirstTier() {
        isFirstTier = true;
        return this;
    }

    /** Lets an import stand for something that is in memory already. */
    void bind(String name, LoadedSymbol symbol) {
        if (symbol.address() != 0 || symbol instanceof LoadedSymbol.External) {
            addresses.put(name, symbol.address());
        }
        if (symbol instanceof FunctionEntry entry && entry.cell() != 0) {
            String cell = freshName.apply(name + ".cell");
            addresses.put(cell, entry.cell());
            routeThroughCell(name, entry, cell, 0);
            if (entry.isLazy) {
                bindLazy(name, entry, cell);
            }
        } else if (symbol instanceof FunctionEntry entry && entry.prototype.convention() == Convention.MANAGED) {
            addresses.put(foreignBody(name), entry.code());
        }
    }

    private void bindLazy(String name, FunctionEntry entry, String cell) {
        lateAddresses.put(name, () -> entry.owner.withStub(entry).address());
        if (!entry.isSettled()) {
            String routine = routines.computeIfAbsent(entry.owner.lazyTable(), table -> {
                String fresh = freshName.apply("fairway.require_body" + routines.size());
                addresses.put(foreignBody(fresh), table.routine);
                return fresh;
            });
            missingBodies.put(name, new MissingBody(cell, routine));
            lateAddresses.put(
                    foreignBody(name), () -> entry.owner.withStub(entry).code());
        }
    }

    private String foreignBody(String function) {
        String body = freshName.apply(function + ".body");
        foreignBodies.put(function, body);
        return body;
    }

    /**
     * Sends the direct calls of a name through a cell, at an offset into some data, that leads to a function's code.
     */
    void routeThroughCell(String function, FunctionEntry entry, String data, int offset) {
        Convention convention = entry.prototype.convention();
        boolean isGuarded = entry.isRedefinable() && entry.owner.isShared;
        String standIn = freshName.apply(function + ".call");
        cells.put(convention == Convention.MANAGED ? foreignBody(standIn) : standIn, new Cell(data, offset, isGuarded));
        routeTo(function, convention, standIn);
    }

    /** Sends the direct calls of a function to another name. */
    void routeTo(String function, Convention convention, String target) {
        routes.put(function, new Route(convention, target));
        missingBodies.remove(function);
    }

    /** Notes a C function of the runtime's own, which must not stop for an error or a cancellation. */
    void leaveUnchecked(String function) {
        unchecked.add(function);
    }

    /** Returns an internal function that goes by a new name, though a trap that lowering adds tells the written one. */
    FunctionDefinition rename(FunctionDefinition function, String written, String suffix) {
        String name = freshName.apply(written + suffix);
        writtenNames.put(name, written);
        if (unchecked.contains(written)) {
            unchecked.add(name);
        }
        return new FunctionDefinition(name, Linkage.INTERNAL, function.traits(), function.graph());
    }

    /** Returns a function that hands its calls on to the present code of the one whose name it has. */
    FunctionDefinition stub(String name, Linkage linkage, Prototype prototype) {
        Graph graph = forwardingTo(name, prototype);
        followRoutes(graph);
        return new FunctionDefinition(name, linkage, Set.of(), graph);
    }

    /** Returns the graph of a call with the same arguments, which is a tail call if the prototype allows that. */
    public static Graph forwardingTo(String name, Prototype prototype) {
        Graph graph = new Graph(prototype);
        Node[] arguments = new Node[prototype.parameters().size()];
        Arrays.setAll(arguments, graph::parameter);
        TailCall call = graph.start().terminate(new TailCall(prototype, Set.of(), graph.symbol(name), arguments));
        if (prototype.parameters().stream().anyMatch(passing -> passing.kind() != Passing.Kind.PLAIN)) {
            call.toCallAndReturn();
        }
        return graph;
    }

    /** Changes a graph's direct calls as the routes say. From C, managed code is called by its address as before. A
     * catching call goes to the stub of a function that has no body yet, so that it also catches a failure to build
     * that.
     */
    void followRoutes(Graph graph) {
        for (int id = routes.isEmpty() ? -1 : graph.nodeLimit() - 1; id >= 0; id--) {
            if (graph.node(id) instanceof Invocation call && call.callee() != null) {
                Route route = routes.get(call.callee());
                boolean isManaged = graph.prototype().convention() == Convention.MANAGED
                        && call.prototype().convention() == Convention.MANAGED;
                MissingBody missing = missingBodies.get(call.callee());
                if (route != null
                        && (route.convention() == Convention.C || isManaged)
                        && (missing == null || !call.has(Trait.CATCHING))) {
                    graph.setInput(call.node(), 0, graph.symbol(route.target()));
                    if (missing != null) {
                        LazyTable.requireBody(call.node(), missing.routine, missing.cell, !isFirstTier);
                    }
                }
            }
        }
    }

    /**
     * Loads an optimised unit whose calls follow the routes, and uses up its graphs.
     *
     * @param entries the managed functions whose address another image may ask for
     * @param neighbour the image whose data the unit shares; null for the first of a program
     */
    Linked load(Unit unit, CompileOptions options, Safety safety, Set<String> entries, @Nullable Image neighbour) {
        JitLowering.Lowered lowered = JitLowering.lower(
                unit.expendable(),
                safety,
                unchecked,
                foreignBodies,
                entries,
                name -> writtenNames.getOrDefault(name, name));
        if (!cells.isEmpty()) {
            lowered.unit().functions().forEach(function -> readCells(function.graph()));
        }
        if (Verification.ENABLED) {
            Verifier.verify(lowered.unit());
        }
        for (String name :
                lateAddresses.isEmpty() ? Set.<String>of() : lowered.unit().imports()) {
            if (lateAddresses.containsKey(name)) {
                addresses.put(name, lateAddresses.get(name).getAsLong());
            }
        }
        Image image = neighbour == null
                ? Image.load(loader.cache(), lowered.unit(), lowered.bodies(), options, this::find)
                : neighbour.loadBeside(lowered.unit(), lowered.bodies(), options, this::find);
        return new Linked(image, lowered);
    }

    private long find(String name) {
        Long bound = addresses.get(name);
        return bound != null ? bound : loader.find(name);
    }

    /** The optimiser has had its turn, so each load stays by its call, and a running caller sees each change. */
    private void readCells(Graph graph) {
        for (FixedNode call : GraphEmitter.fixedNodesBackwards(graph)) {
            for (int i = 0; call.isInvocation() && i < call.inputCount(); i++) {
                Cell cell = call.input(i) instanceof SymbolAddress standIn ? cells.get(standIn.symbol()) : null;
                if (cell != null) {
                    Node address = Folder.verbatim(graph).offset(graph.symbol(cell.data()), cell.offset());
                    graph.setInput(
                            call,
                            i,
                            cell.isGuarded()
                                    ? HazardEras.readCell(call, address)
                                    : call.insertBefore(new Load(Type.PTR, address)));
                }
            }
        }
    }
}
