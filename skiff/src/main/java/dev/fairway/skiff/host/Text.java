package dev.fairway.skiff.host;

import dev.fairway.skiff.heap.ScriptError;
import dev.fairway.skiff.heap.Values;
import dev.fairway.skiff.layout.FloatText;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes values as text, as a script would spell them. */
public final class Text {

    /** Parts that are shared are written each time, so a small value can have a text that would fill Java's heap. */
    private static final int MAX_LENGTH = (int) Math.min(Runtime.getRuntime().maxMemory() / 16, 1 << 29);

    private final int limit;
    private final StringBuilder text = new StringBuilder();
    private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

    private Text(int limit) {
        this.limit = limit;
    }

    /**
     * Returns what {@code print} shows: a string as it is, and one inside a container in quotes.
     *
     * @throws ScriptError if that is too long
     */
    public static String of(@Nullable Object value) {
        if (value instanceof String string) {
            return string;
        }
        StringBuilder text = new Text(MAX_LENGTH).append(value).text;
        if (text.length() > MAX_LENGTH) {
            throw new ScriptError("the text of this value is too long");
        }
        return text.toString();
    }

    /** Likewise, but cuts the text short after a count of characters. */
    public static String abbreviated(@Nullable Object value, int limit) {
        CharSequence text = value instanceof String string ? string : new Text(limit).append(value).text;
        return text.length() > limit ? text.subSequence(0, limit) + "..." : text.toString();
    }

    public static String quoted(String string) {
        return '"' + string.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    private Text append(@Nullable Object value) {
        if (value instanceof String string) {
            text.append(quoted(string));
        } else if (value instanceof Double number) {
            text.append(FloatText.of(number));
        } else if (value instanceof List<?> list) {
            container(list, list, "[]", this::append);
        } else if (value instanceof Map<?, ?> map) {
            container(map, map.entrySet(), "{}", entry -> {
                append(entry.getKey()).text.append(": ");
                append(entry.getValue());
            });
        } else {
            text.append(value == null ? "nil" : value);
        }
        return this;
    }

    private <T> void container(Object container, Collection<T> items, String brackets, Consumer<T> writer) {
        text.append(brackets.charAt(0));
        if (open.size() == Values.TEXT_DEPTH || !open.add(container)) {
            text.append("...");
        } else {
            String separator = "";
            for (T item : items) {
                if (text.length() > limit) {
                    break;
                }
                text.append(separator);
                writer.accept(item);
                separator = ", ";
            }
            open.remove(container);
        }
        text.append(brackets.charAt(1));
    }
}
