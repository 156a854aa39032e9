package dev.fairway.skiff.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The <em>shapes</em> of one engine, also known as hidden classes: numbers for lists of keys that scripts have spelled
 * out. A map with a shape holds only its values, and code that knows the shape knows where each is. Shapes are never
 * freed, so there are limits, beyond which a map is a {@link #DICTIONARY}.
 */
public final class Shapes {
    public static final int MAX_COUNT = 2048;
    /** Stands for no shape: the map has a hash table of its own. */
    public static final int DICTIONARY = 0;

    public static final int EMPTY = 1;

    // A script has a byte for each name of a field and each shape. It is zero until it is known.
    public static final int NOT_IN_SHAPE = 1;
    /** Added to the position of the name among the keys. */
    public static final int FIRST_SLOT = 2;

    private static final int MAX_KEYS = 32;
    private static final int MAX_KEY_LENGTH = 64;

    private final List<List<String>> keys = new ArrayList<>(List.of(List.of(), List.of()));
    private final Map<List<String>, Integer> numbers = new HashMap<>(Map.of(List.of(), EMPTY));

    /** Returns the shape that has some keys in this order, if there can be one. */
    public int of(List<String> wanted) {
        if (wanted.size() > MAX_KEYS
                || wanted.stream().anyMatch(key -> key.length() > MAX_KEY_LENGTH)
                || Set.copyOf(wanted).size() < wanted.size()) {
            return DICTIONARY;
        }
        if (keys.size() < MAX_COUNT && numbers.putIfAbsent(List.copyOf(wanted), keys.size()) == null) {
            keys.add(List.copyOf(wanted));
        }
        return numbers.getOrDefault(wanted, DICTIONARY);
    }

    /** Returns the shape that a map has after it has gained a key. */
    public int with(int shape, String key) {
        return of(Stream.concat(keys(shape).stream(), Stream.of(key)).toList());
    }

    public List<String> keys(int shape) {
        return keys.get(shape);
    }

    public int count() {
        return keys.size();
    }
}
