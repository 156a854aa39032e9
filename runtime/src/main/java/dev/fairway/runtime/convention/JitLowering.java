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
    private final Map<String, String> bodies = new HashMap<>();

    private JitLowering(Unit unit) {
        this.unit = unit;
        this.additions = new Additions(unit);
    }

    /** Takes an optimised unit, which is left as it is. */
    public static Lowered lower(Unit unit) {
        return new JitLowering(unit).lower();
    }

    private Lowered lower() {
        nameBodies();
        List<Definition> definitions = new ArrayList<>();
        for (Definition definition : unit.definitions()) {
            definitions.add(definition instanceof FunctionDefinition function ? lower(function) : definition);
        }
        if (!bodies.isEmpty()) {
            Set<String> needed = new HashSet<>(unit.withDefinitions(definitions).imports());
            unit.aliases().forEach(alias -> needed.add(alias.target()));
            unit.functions().stream()
                    .filter(function -> bodies.containsKey(function.name()) && needed.contains(function.name()))
                    .forEach(function -> additions.add(entryTo(function)));
        }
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

    private FunctionDefinition lower(FunctionDefinition function) {
        String body = bodies.get(function.name());
        if (body != null) {
            Graph graph = ManagedBody.lower(function, bodies, additions);
            return new FunctionDefinition(body, Linkage.INTERNAL, function.traits(), graph);
        }
        return PlainLowering.lower(function, (code, reason) -> {
            code.run(code.pointer(TrapRoutines.get().note()), additions.describeTrap(code, reason, function.name()));
            code.returnZeros();
        });
    }

    /** While a trap is pending, an entry runs nothing: C code that goes on calling must not cause further effects. */
    private FunctionDefinition entryTo(FunctionDefinition function) {
        return Emitter.function(function.name(), PlainLowering.plain(function.prototype()), code -> {
            Node context = Context.current(code);
            code.leaveIf(Context.isTrapPending(code, context), code::returnZeros);
            Node body = code.symbol(requireNonNull(bodies.get(function.name())));
            Context.enter(code, context, function.prototype(), body, code.parametersFrom(0), code::returnZeros);
        });
    }
}
