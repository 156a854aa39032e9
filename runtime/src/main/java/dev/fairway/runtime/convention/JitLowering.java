package dev.fairway.runtime.convention;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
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
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Lowers the conventions for the JIT. A managed function becomes a <em>body</em> under a new name, which takes the
 * {@link Context} first. If the program takes its address, its old name goes to an <em>entry</em> with the C ABI, which
 * finds the context and calls the body. So there is one address for a function, whoever calls it: C calls it as it is,
 * and an indirect call from managed code reads the distance to the body from just below the entry.
 *
 * <p>{@link CFunctions} tells what becomes of the others.
 */
public final class JitLowering {
    /**
     * A unit with no trace of the managed convention.
     *
     * @param bodies for each managed function and each alias of one, the name of the body
     */
    public record Lowered(Unit unit, Map<String, String> bodies) {}

    /**
     * What the functions of one unit have in common.
     *
     * @param bodyOf gives the symbol of a function's body; null if the name stands for no managed function
     */
    record Shared(
            Function<String, @Nullable String> bodyOf, AddedDefinitions additions, SiteTable sites, Safety safety) {}

    private final Unit unit;
    private final Safety safety;
    private final AddedDefinitions additions;
    private final SiteTable sites;
    private final Map<String, String> bodies = new HashMap<>();

    private JitLowering(Unit unit, Safety safety) {
        this.unit = unit;
        this.safety = safety;
        this.additions = new AddedDefinitions(unit);
        this.sites = new SiteTable(additions);
    }

    /** Takes an optimised unit that stands alone and cannot be cancelled. It is left as it is. */
    public static Lowered lower(Unit unit) {
        return lower(unit, Safety.embedded(false), Set.of(), Map.of(), Set.of(), UnaryOperator.identity());
    }

    /**
     * Takes an optimised unit, which is left as it is unless it is expendable.
     *
     * @param unchecked the runtime's own C functions, which always run to their end
     * @param foreignBodies for each import that is a managed function of another image, a symbol for its body; the
     *     import itself must be its entry
     * @param wantedEntries managed functions that get an entry even if this unit does not take their address
     * @param writtenName gives the name by which a stack overflow or a cancellation in a function is reported
     */
    public static Lowered lower(
            Unit unit,
            Safety safety,
            Set<String> unchecked,
            Map<String, String> foreignBodies,
            Set<String> wantedEntries,
            UnaryOperator<String> writtenName) {
        return new JitLowering(unit, safety).lower(unchecked, foreignBodies, wantedEntries, writtenName);
    }

    private Lowered lower(
            Set<String> unchecked,
            Map<String, String> foreignBodies,
            Set<String> wantedEntries,
            UnaryOperator<String> writtenName) {
        nameBodies();
        Shared shared = new Shared(
                name -> unit.definition(name) == null ? foreignBodies.get(name) : bodies.get(name),
                additions,
                sites,
                safety);
        CFunctions plain = new CFunctions(unit, shared, unchecked);
        List<Definition> definitions = new ArrayList<>();
        for (Definition definition : unit.definitions()) {
            definitions.add(
                    definition instanceof FunctionDefinition function
                            ? lower(function, writtenName.apply(function.name()), shared, plain)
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

    private FunctionDefinition lower(FunctionDefinition function, String writtenName, Shared shared, CFunctions plain) {
        String body = bodies.get(function.name());
        if (body == null) {
            return plain.lower(function, writtenName);
        }
        Graph graph = ManagedBody.lower(function.graph(), writtenName, shared);
        return new FunctionDefinition(body, Linkage.INTERNAL, function.traits(), graph);
    }

    /** While an error is pending, an entry runs nothing: C code that goes on calling must not cause further effects. */
    private FunctionDefinition entryTo(FunctionDefinition function) {
        return GraphEmitter.function(function.name(), PlainLowering.plain(function.prototype()), code -> {
            Node context = Context.current(code);
            code.leaveIf(PendingError.exists(code, context), code::returnZeros);
            Node body = code.symbol(requireNonNull(bodies.get(function.name())));
            BodyCalls calls = new BodyCalls(function.prototype());
            Node outer = Context.enter(code, context, code.stackPointer());
            Node[] results = TrapExit.call(
                    code, context, calls.prototype(), body, calls.pass(code, context, code.parametersFrom(0)));
            code.leaveIf(PendingError.exists(code, context), () -> {
                if (safety.mayFail()) {
                    code.run(code.pointer(ErrorReports.get().leave()), outer);
                }
                code.returnZeros();
            });
            Context.leave(code, context, outer);
            code.returnValues(results);
        });
    }
}
