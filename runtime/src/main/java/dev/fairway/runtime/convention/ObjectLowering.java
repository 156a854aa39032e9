package dev.fairway.runtime.convention;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Lowers the conventions for an object file, where there is no Java to return to. Every function has the plain C ABI,
 * and a trap calls {@code void fairway_trap(int reason, const char *function)} and then {@code abort}. The object
 * defines that handler as a weak function that does nothing.
 */
public final class ObjectLowering {
    private static final String HANDLER = "fairway_trap";

    private final Unit unit;
    private final Additions additions;
    private boolean hasHandler;

    private ObjectLowering(Unit unit) {
        this.unit = unit;
        this.additions = new Additions(unit);
        this.hasHandler = unit.definition(HANDLER) != null;
    }

    /** Takes an optimised unit, which is left as it is. */
    public static Unit lower(Unit unit) {
        return new ObjectLowering(unit).lower();
    }

    private Unit lower() {
        List<Definition> definitions = new ArrayList<>();
        for (Definition definition : unit.definitions()) {
            definitions.add(
                    definition instanceof FunctionDefinition function
                            ? PlainLowering.lower(function, (code, reason) -> emitTrap(code, reason, function.name()))
                            : definition);
        }
        return unit.withDefinitions(additions.after(definitions));
    }

    private void emitTrap(Emitter code, TrapReason reason, String function) {
        if (!hasHandler) {
            Prototype prototype = Prototype.ofC(List.of(Type.I32, Type.PTR));
            Graph nothing =
                    Emitter.function(HANDLER, prototype, Emitter::returnValues).graph();
            additions.add(new FunctionDefinition(HANDLER, Linkage.WEAK, Set.of(), nothing));
            hasHandler = true;
        }
        code.run(code.symbol(HANDLER), additions.describeTrap(code, reason, function));
        code.leaveThrough(code.symbol("abort"));
    }
}
