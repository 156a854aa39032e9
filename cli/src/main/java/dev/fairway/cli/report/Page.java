package dev.fairway.cli.report;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/**
 * Puts the page together from {@code page.html}, the styles and scripts that it names, and the data.
 *
 * <p>All that comes from the input is in the data, which is JSON, compressed and in Base64. So no name can be taken for
 * markup, and the browser unpacks only the function that is being looked at.
 */
final class Page {
    private static final Pattern INCLUDE =
            Pattern.compile("<link rel=\"stylesheet\" href=\"([\\w.-]+)\">|<script src=\"([\\w.-]+)\"></script>");
    private static final String PLACE_OF_DATA = "<!-- data -->";

    private Page() {}

    /** Takes the {@linkplain #pack packed} index, and each function's data in the order of the index. */
    static String of(String index, List<String> functions) {
        StringBuilder data = new StringBuilder(element("index", index));
        for (int i = 0; i < functions.size(); i++) {
            data.append(element("function-" + i, functions.get(i)));
        }
        return INCLUDE.matcher(resource("page.html"))
                .replaceAll(include -> Matcher.quoteReplacement(
                        include.group(1) != null
                                ? "<style>\n" + resource(include.group(1)) + "</style>"
                                : "<script>\n" + resource(include.group(2)) + "</script>"))
                .replace(PLACE_OF_DATA, data);
    }

    private static String element(String id, String packed) {
        return "<script type=\"text/plain\" id=\"" + id + "\">" + packed + "</script>\n";
    }

    static String pack(JsonElement json) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream zip = new GZIPOutputStream(bytes)) {
            zip.write(json.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static String resource(String name) {
        try (InputStream stream = requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
