package dev.fairway.ir.text;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * Gives things distinct names. The first that asks for a name keeps it, later ones get a suffix, and the nameless get
 * numbers. Names that are distinct already stay as they are, so printing is stable.
 */
final class UniqueNames<T> {
    private final EconomicMap<T, String> chosen = EconomicMap.create(Equivalence.IDENTITY);
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> nextNumber = new HashMap<>();

    /** Names the things, with a prefix before the number of each nameless one. */
    UniqueNames(List<? extends T> things, Function<T, @Nullable String> wish, String prefix) {
        for (T thing : things) {
            String name = wish.apply(thing);
            if (isUsable(name) && taken.add(name)) {
                chosen.put(thing, name);
            }
        }
        for (T thing : things) {
            if (!chosen.containsKey(thing)) {
                String name = wish.apply(thing);
                chosen.put(thing, isUsable(name) ? numbered(name + ".", 1) : numbered(prefix, 0));
            }
        }
    }

    private static boolean isUsable(@Nullable String name) {
        return name != null && !name.isEmpty() && name.indexOf(0) < 0;
    }

    private String numbered(String stem, int first) {
        int number = nextNumber.getOrDefault(stem, first);
        while (!taken.add(stem + number)) {
            number++;
        }
        nextNumber.put(stem, number + 1);
        return stem + number;
    }

    /** Returns a thing's name, in quotes if it needs them. */
    String of(T thing) {
        return Spelling.name(requireNonNull(chosen.get(thing)));
    }
}
