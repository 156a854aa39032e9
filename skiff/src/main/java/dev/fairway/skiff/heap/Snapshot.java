package dev.fairway.skiff.heap;

import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.Tag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A Java value as Skiff sees it at one moment. Its containers are numbered in the order in which they are met, so two
 * snapshots are equal if the values have the same shape and content, cycles included.
 *
 * <p>An <em>item</em> is null, a {@code Boolean}, {@code Long}, {@code Double}, {@code String} or {@link
 * FunctionHandle}, or the number of a container as an {@code Integer}.
 */
public final class Snapshot {
    /** An array's elements, or a map's keys and values in turn. */
    record Container(Tag tag, List<@Nullable Object> items) {}

    final List<Container> containers = new ArrayList<>();
    final @Nullable Object root;
    private final List<FunctionHandle> functions = new ArrayList<>();

    private Snapshot(@Nullable Object value) {
        IdentityHashMap<Object, Object> seen = new IdentityHashMap<>();
        root = itemOf(value, seen);
        for (int i = 0; i < containers.size(); i++) {
            containers.get(i).items().replaceAll(original -> itemOf(original, seen));
        }
    }

    /** Throws a {@link ScriptError} if Skiff has no such value. */
    public static Snapshot of(@Nullable Object value) {
        return new Snapshot(value);
    }

    public boolean isContainer() {
        return !containers.isEmpty();
    }

    List<FunctionHandle> functions() {
        return functions;
    }

    private static Tag tagOf(@Nullable Object value) {
        if (value == null || value instanceof Boolean) {
            return Tag.ofScalar(value);
        } else if (value instanceof Long
                || value instanceof Integer
                || value instanceof Short
                || value instanceof Byte) {
            return Tag.INTEGER;
        } else if (value instanceof Double || value instanceof Float) {
            return Tag.FLOAT;
        } else if (value instanceof CharSequence || value instanceof Character) {
            return Tag.STRING;
        } else if (value instanceof Collection || value instanceof Object[]) {
            return Tag.ARRAY;
        } else if (value instanceof Map) {
            return Tag.MAP;
        } else if (value instanceof FunctionHandle) {
            return Tag.FUNCTION;
        }
        throw new ScriptError("Skiff has no value for a " + value.getClass().getName());
    }

    private @Nullable Object itemOf(@Nullable Object value, IdentityHashMap<Object, Object> seen) {
        if (value == null || value instanceof String) {
            return value;
        }
        Tag tag = tagOf(value);
        if (value instanceof FunctionHandle function) {
            functions.add(function);
        }
        return switch (tag) {
            case INTEGER -> ((Number) value).longValue();
            case FLOAT -> ((Number) value).doubleValue();
            case STRING -> seen.computeIfAbsent(value, Object::toString);
            case ARRAY, MAP -> seen.computeIfAbsent(value, container -> add(tag, container));
            default -> value;
        };
    }

    /** The new container has the originals, which become items in its turn. */
    private Integer add(Tag tag, Object container) {
        List<@Nullable Object> originals = new ArrayList<>();
        if (container instanceof Map<?, ?> map && tag == Tag.MAP) {
            Map<Object, @Nullable Object> distinct = new LinkedHashMap<>();
            map.forEach((key, mapped) -> distinct.put(asKey(key), mapped));
            distinct.forEach((key, mapped) -> Collections.addAll(originals, key, mapped));
        } else {
            originals.addAll(container instanceof Object[] array ? Arrays.asList(array) : (Collection<?>) container);
        }
        containers.add(new Container(tag, originals));
        return containers.size() - 1;
    }

    private static Object asKey(Object key) {
        return switch (tagOf(key)) {
            case BOOLEAN -> key;
            case INTEGER -> ((Number) key).longValue();
            case STRING -> key.toString();
            default ->
                throw new ScriptError(Failure.NOT_A_KEY.message(tagOf(key).ordinal()));
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Snapshot that && Objects.equals(root, that.root) && containers.equals(that.containers);
    }

    @Override
    public int hashCode() {
        return Objects.hash(root, containers);
    }
}
