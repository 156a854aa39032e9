package dev.fairway.llvm.module;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.llvm.outline.Outline;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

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
                forEachUse(function, copies, (name, use) -> {
                    if (!isCall(use)) {
                        taken.add(name);
                    }
                });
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
                forEachUse(function, taken, (name, use) -> {
                    if (isCall(use)) {
                        function.graph()
                                .setInput(use.user(), 0, function.graph().symbol(requireNonNull(renamed.get(name))));
                    }
                });
            }
        }
    }

    private static boolean isCall(Use use) {
        return use.user().isInvocation() && use.index() == 0;
    }

    /** The action may change the use that it gets. */
    private static void forEachUse(FunctionDefinition function, Set<String> names, BiConsumer<String, Use> action) {
        for (SymbolAddress address : function.graph().symbols()) {
            for (Use use = names.contains(address.symbol()) ? address.firstUse() : null; use != null; ) {
                Use next = use.next();
                action.accept(address.symbol(), use);
                use = next;
            }
        }
    }
}
