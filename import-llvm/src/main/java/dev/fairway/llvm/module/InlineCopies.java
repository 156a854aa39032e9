package dev.fairway.llvm.module;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.llvm.outline.Outline;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * An {@code available_externally} body that must be inlined is an internal function here, but its address is that of
 * the definition in another module. So where the address is taken, the copy gets another name, which only calls use.
 */
final class InlineCopies {
    private InlineCopies() {}

    static void setApart(Set<String> copies, Map<String, Definition> definitions, Outline module) {
        Set<String> taken = new TreeSet<>();
        for (Definition definition : definitions.values()) {
            if (definition instanceof DataDefinition data) {
                data.references().forEach(reference -> taken.add(reference.symbol()));
            } else if (definition instanceof FunctionDefinition function) {
                function.graph().symbols().stream()
                        .filter(address -> address.hasUse(false))
                        .forEach(address -> taken.add(address.symbol()));
            }
        }
        taken.retainAll(copies);

        Map<String, String> renamed = new HashMap<>();
        for (String name : taken) {
            String fresh = name;
            do {
                fresh += ".inline";
            } while (module.global(fresh) != null || definitions.containsKey(fresh));
            renamed.put(name, fresh);
            definitions.put(
                    fresh,
                    ((FunctionDefinition) requireNonNull(definitions.remove(name))).withName(fresh, Linkage.INTERNAL));
        }
        for (Definition definition : definitions.values()) {
            if (definition instanceof FunctionDefinition function) {
                renameCalls(function.graph(), renamed);
            }
        }
    }

    private static void renameCalls(Graph graph, Map<String, String> renamed) {
        for (int id = graph.nodeLimit() - 1; id >= 0; id--) {
            String name = graph.node(id) instanceof Invocation call ? renamed.get(call.callee()) : null;
            if (name != null) {
                graph.setInput(requireNonNull(graph.node(id)), 0, graph.symbol(name));
            }
        }
    }
}
