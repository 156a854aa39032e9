package dev.fairway.bench.json;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.support.SourceText;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A value in a JSON file. Asking for another type than it has is an error that gives the file and the path to it. */
public final class JsonValue {
    private static final Pattern PLACE = Pattern.compile(" at line (\\d+) column (\\d+)");

    private final Path file;
    private final String path;
    private final JsonElement element;

    private JsonValue(Path file, String path, JsonElement element) {
        this.file = file;
        this.path = path;
        this.element = element;
    }

    public static JsonValue read(Path file) {
        SourceText source = SourceText.read(file);
        String text;
        try {
            text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(source.bytes()))
                    .toString();
        } catch (IOException e) {
            throw new FairwayException("cannot read " + file + ": it is not in UTF-8", e);
        }
        try (JsonReader reader = new UniqueKeys(file, text)) {
            reader.setStrictness(Strictness.STRICT);
            JsonElement top = new Gson().getAdapter(JsonElement.class).read(reader);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw new MalformedJsonException(reader.toString());
            }
            return new JsonValue(file, "", top);
        } catch (IOException e) {
            throw source.error(
                    offsetOf(e, text),
                    e instanceof EOFException
                            ? "the JSON ends too soon"
                            : "this is not valid JSON, which has no comments, trailing commas or unquoted words");
        }
    }

    /** Refuses a key that an object has twice, of which Gson would keep just the last. */
    private static final class UniqueKeys extends JsonReader {
        private final Path file;
        private final Deque<Set<String>> keys = new ArrayDeque<>();

        UniqueKeys(Path file, String text) {
            super(new StringReader(text));
            this.file = file;
        }

        @Override
        public void beginObject() throws IOException {
            super.beginObject();
            keys.push(new HashSet<>());
        }

        @Override
        public void endObject() throws IOException {
            super.endObject();
            keys.pop();
        }

        @Override
        public String nextName() throws IOException {
            String key = super.nextName();
            if (!keys.element().add(key)) {
                throw new FairwayException(file + ": " + getPath().substring("$.".length()) + " is given twice");
            }
            return key;
        }
    }

    /** Returns the byte at which Gson gave up. Only its message tells that, as the place after the character. */
    private static int offsetOf(IOException failure, String text) {
        Matcher place = PLACE.matcher(String.valueOf(failure.getMessage()));
        if (!place.find()) {
            return 0;
        }
        int lineStart = 0;
        for (int line = Integer.parseInt(place.group(1)); line > 1; line--) {
            lineStart = text.indexOf('\n', lineStart) + 1;
        }
        int end = Math.min(text.length(), lineStart + Math.max(0, Integer.parseInt(place.group(2)) - 2));
        return text.substring(0, end).getBytes(StandardCharsets.UTF_8).length;
    }

    /** Returns, to be thrown, an error whose reason goes on from the name of this value. */
    public FairwayException error(String reason) {
        return new FairwayException(file + ": " + (path.isEmpty() ? "the top level" : path) + " " + reason);
    }

    public Set<String> keys() {
        expect(element.isJsonObject(), "an object");
        return element.getAsJsonObject().keySet();
    }

    /** Refuses any other key. */
    public void allowOnly(List<String> known) {
        for (String key : keys()) {
            if (!known.contains(key)) {
                throw error(
                        "has the unknown key " + new JsonPrimitive(key) + "; the keys are " + String.join(", ", known));
            }
        }
    }

    /** A key whose value is null counts as missing. */
    public Optional<JsonValue> find(String key) {
        return Optional.ofNullable(
                        keys().contains(key) ? element.getAsJsonObject().get(key) : null)
                .filter(member -> !member.isJsonNull())
                .map(member -> new JsonValue(file, path.isEmpty() ? key : path + "." + key, member));
    }

    public JsonValue get(String key) {
        return find(key).orElseThrow(() -> error("has no \"" + key + "\""));
    }

    public <T> List<T> list(Function<JsonValue, T> convert) {
        expect(element.isJsonArray(), "an array");
        List<T> items = new ArrayList<>();
        for (JsonElement item : element.getAsJsonArray()) {
            items.add(convert.apply(new JsonValue(file, path + "[" + items.size() + "]", item)));
        }
        return items;
    }

    public boolean isList() {
        return element.isJsonArray();
    }

    public String string() {
        expect(is(JsonPrimitive::isString) && element.getAsString().indexOf('\0') < 0, "a string");
        return element.getAsString();
    }

    public boolean bool() {
        expect(is(JsonPrimitive::isBoolean), "true or false");
        return element.getAsBoolean();
    }

    public double number() {
        expect(is(JsonPrimitive::isNumber) && Double.isFinite(element.getAsDouble()), "a number");
        return element.getAsDouble();
    }

    private boolean is(Predicate<JsonPrimitive> test) {
        return element.isJsonPrimitive() && test.test(element.getAsJsonPrimitive());
    }

    private void expect(boolean holds, String what) {
        if (!holds) {
            throw error("must be " + what);
        }
    }
}
