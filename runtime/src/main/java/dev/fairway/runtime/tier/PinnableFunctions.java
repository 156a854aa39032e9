package dev.fairway.runtime.tier;

import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.runtime.load.Loader;
import dev.fairway.runtime.platform.LeafFunctions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Finds the functions that may run while arrays are pinned: those that can neither enter the JVM nor wait for it. The
 * property spreads backwards over the call graph, and must hold for as long as the program lives. So an indirect call
 * rules a function out, as does a body that can be redefined.
 */
final class PinnableFunctions {
    private final Unit unit;
    private final LoadedProgram program;
    private final Loader loader;
    private final Map<String, Set<String>> callers = new HashMap<>();
    private final Set<String> ruledOut = new HashSet<>();
    private final Deque<String> worklist = new ArrayDeque<>();

    private PinnableFunctions(Unit unit, LoadedProgram program, Loader loader) {
        this.unit = unit;
        this.program = program;
        this.loader = loader;
    }

    /** Returns such exports of a program that has only the symbols of earlier programs so far. */
    static Set<String> of(Unit unit, LoadedProgram program, Loader loader) {
        return new PinnableFunctions(unit, program, loader).find();
    }

    private Set<String> find() {
        unit.functions().forEach(this::scan);
        unit.aliases().forEach(alias -> addCall(alias.name(), alias.target()));
        for (String callee : callers.keySet()) {
            if (!isHarmless(callee)) {
                ruleOut(callee);
            }
        }
        while (!worklist.isEmpty()) {
            callers.getOrDefault(worklist.pop(), Set.of()).forEach(this::ruleOut);
        }
        // The compiler itself may add a call of one of these to any function.
        for (String name : LeafFunctions.IMPLICIT) {
            if (ruledOut.contains(name) || !isHarmless(name)) {
                return Set.of();
            }
        }
        Set<String> pinnable = new HashSet<>(program.exports);
        pinnable.removeAll(ruledOut);
        return pinnable;
    }

    private void scan(FunctionDefinition function) {
        if (program.isImported() && (function.has(Trait.REDEFINABLE) || program.symbols.containsKey(function.name()))) {
            ruleOut(function.name());
        }
        for (int id = 0; id < function.graph().nodeLimit(); id++) {
            if (function.graph().node(id) instanceof Invocation call) {
                String callee = call.callee();
                if (callee == null) {
                    ruleOut(function.name());
                } else {
                    addCall(function.name(), callee);
                }
            }
        }
    }

    private void addCall(String caller, String callee) {
        callers.computeIfAbsent(callee, key -> new HashSet<>()).add(caller);
    }

    /** The unit's own functions pass here, and are judged by their bodies. */
    private boolean isHarmless(String callee) {
        Definition own = unit.definition(callee);
        if (own != null) {
            return !(own instanceof DataDefinition);
        }
        LoadedSymbol earlier = program.symbols.get(callee);
        if (earlier != null) {
            return earlier instanceof FunctionEntry entry && entry.owner.pinnable.contains(entry.name());
        }
        return LeafFunctions.contains(callee) && !loader.isHostFunction(callee);
    }

    private void ruleOut(String function) {
        if (ruledOut.add(function)) {
            worklist.push(function);
        }
    }
}
