package dev.fairway.runtime.link;

import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.object.Relocation;
import dev.fairway.codegen.object.Section;
import dev.fairway.ir.FairwayException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** Resolves the names that a program does not define. */
final class Imports {
    private static final int MAX_NAMES_SHOWN = 20;

    private Imports() {}

    /** Returns the address of each import that the code uses, in order of first use; zero for a missing weak one. */
    static Map<String, Long> resolve(ObjectCode code, ToLongFunction<String> libraries) {
        Map<String, Long> addresses = new LinkedHashMap<>();
        for (Section section : code.sections()) {
            for (Relocation relocation : section.relocations()) {
                if (code.symbol(relocation.symbol()) == null) {
                    addresses.computeIfAbsent(relocation.symbol(), libraries::applyAsLong);
                }
            }
        }
        List<String> unknown = addresses.entrySet().stream()
                .filter(entry -> entry.getValue() == 0)
                .map(Map.Entry::getKey)
                .filter(name -> !code.environment().weakImports().contains(name))
                .toList();
        if (!unknown.isEmpty()) {
            throw new FairwayException(describe(unknown));
        }
        return addresses;
    }

    private static String describe(List<String> unknown) {
        String shown = unknown.stream()
                .limit(MAX_NAMES_SHOWN)
                .map(name -> "'" + name + "'")
                .collect(Collectors.joining(", "));
        String rest = unknown.size() > MAX_NAMES_SHOWN ? " and " + (unknown.size() - MAX_NAMES_SHOWN) + " more" : "";
        return (unknown.size() == 1 ? "undefined symbol " : "undefined symbols ") + shown + rest
                + ": not in the program, the C library or any library that was named";
    }
}
