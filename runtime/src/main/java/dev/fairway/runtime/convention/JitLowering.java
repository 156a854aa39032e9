package dev.fairway.runtime.convention;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Lowers the conventions for the JIT. A managed function becomes a <em>body</em> under a new name, which takes the
 * {@link Context} first. If the program takes its address, its old name goes to an <em>entry</em> with the C ABI, which
 * finds the context and calls the body. So there is one address for a function, whoever calls it: C calls it as it is,
 * and an indirect call from managed code reads the distance to the body from just below the entry.
 *
 * <p>A C function pays nothing. Its calls of managed code go through entries, and if it traps itself, it makes the trap
 * pending and returns zeros.
 */
public final class JitLowering {
    /**
     * A unit with no trace of the managed convention.
     *
     * @param bodies for each managed function and each alias of one, the name of the body
     */
    public record Lowered(Unit unit, Map<String, String> bodies) {}

    private final Unit unit;
    private final Additions additions;
    private final SiteTable sites;
    private final @Nullable Polls polls;
    private final Map<String, String> bodies = new HashMap<>();

    private JitLowering(Unit unit, boolean cancellable, Set<String> unpolled) {
        this.unit = unit;
        this.additions = new Additions(unit);
        this.sites = new SiteTable(additions);
        this.polls = cancellable ? new Polls(unit, sites, unpolled) : null;
    }

    /** Takes an optimised unit that stands alone and cannot be cancelled. It is left as it is. */
    public static Lowered lower(Unit unit) {
        return lower(unit, false, Set.of(), Map.of(), Set.of(), UnaryOperator.identity());
    }

    /**
     * Takes an optimised unit, which is left as it is.
     *
     * @param unpolled the runtime's own C functions, which end by themselves and are no place to report a cancellation
     * @param foreignBodies for each import that is a managed function of another image, a symbol for its body; the
     *     import itself must be its entry
     * @param wantedEntries managed functions that get an entry even if this unit does not take their address
     * @param writtenName gives the name by which a stack overflow or a cancellation in a function is reported
     */
    public static Lowered lower(
            Unit unit,
            boolean cancellable,
            Set<String> unpolled,
            Map<String, String> foreignBodies,
            Set<String> wantedEntries,
            UnaryOperator<String> writtenName) {
        return new JitLowering(unit, cancellable, unpolled).lower(foreignBodies, wantedEntries, writtenName);
    }

    private Lowered lower(
            Map<String, String> foreignBodies, Set<String> wantedEntries, UnaryOperator<String> writtenName) {
        nameBodies();
        ManagedBody.Shared shared = new ManagedBody.Shared(
                name -> unit.definition(name) == null ? foreignBodies.get(name) : bodies.get(name),
                additions,
                sites,
                new Catchers(additions, CatchRoutines.THREADS),
                polls);
        List<Definition> definitions = new ArrayList<>();
        for (Definition definition : unit.definitions()) {
            definitions.add(
                    definition instanceof FunctionDefinition function
                            ? lower(function, writtenName.apply(function.name()), shared)
                            : definition);
        }
        if (!bodies.isEmpty()) {
            Set<String> needed = new HashSet<>(unit.withDefinitions(definitions).imports());
            needed.addAll(wantedEntries);
            unit.aliases().forEach(alias -> needed.add(alias.target()));
            unit.functions().stream()
                    .filter(function -> bodies.containsKey(function.name()) && needed.contains(function.name()))
                    .forEach(function -> additions.add(function.withName(function.name(), Linkage.INTERNAL)
                            .withTraits(Set.of())
                            .withGraph(entryTo(function).graph())));
        }
        sites.finish();
        return new Lowered(unit.withDefinitions(additions.after(definitions)), bodies);
    }

    private void nameBodies() {
        for (FunctionDefinition function : unit.functions()) {
            if (PlainLowering.isManaged(function.prototype())) {
                bodies.put(function.name(), additions.freshName(function.name() + ".managed"));
            }
        }
        for (Alias alias : unit.aliases()) {
            if (alias.offset() == 0 && bodies.containsKey(alias.target())) {
                bodies.put(alias.name(), bodies.get(alias.target()));
            }
        }
    }

    private FunctionDefinition lower(FunctionDefinition function, String writtenName, ManagedBody.Shared shared) {
        String body = bodies.get(function.name());
        if (body != null) {
            Graph graph = ManagedBody.lower(function.graph(), writtenName, shared);
            return new FunctionDefinition(body, Linkage.INTERNAL, function.traits(), graph);
        }
        boolean isPolled = polls != null && !polls.isBrief(function.name());
        if (!isPolled && PlainLowering.isPlain(function.graph())) {
            return function;
        }
        Graph graph = GraphCopy.of(function.graph());
        if (isPolled) {
            requireNonNull(polls).addToC(graph, new TrapSite(TrapReason.CANCELLED, writtenName, graph.position(), 0));
        }
        PlainLowering.lower(graph, (code, trap) -> {
            code.run(code.pointer(TrapRoutines.get().note()), sites.describe(code, trap));
            code.returnZeros();
        });
        return function.withGraph(graph);
    }

    /** While an error is pending, an entry runs nothing: C code that goes on calling must not cause further effects. */
    private FunctionDefinition entryTo(FunctionDefinition function) {
        return Emitter.function(function.name(), PlainLowering.plain(function.prototype()), code -> {
            Node context = Context.current(code);
            code.leaveIf(PendingError.exists(code, context), code::returnZeros);
            Node body = code.symbol(requireNonNull(bodies.get(function.name())));
            BodyCalls calls = new BodyCalls(function.prototype());
            code.returnValues(Context.guard(
                    code, context, () -> calls.call(code, context, body, code.parametersFrom(0)), code::returnZeros));
        });
    }
}
