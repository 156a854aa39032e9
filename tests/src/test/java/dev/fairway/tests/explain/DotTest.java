package dev.fairway.tests.explain;

import static dev.fairway.tests.explain.Samples.fairway;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code fairway opt --emit=dot}, as Graphviz reads it. */
class DotTest {
    @TempDir
    Path folder;

    private JsonObject draw(String text) {
        String dot = fairway("opt", "--emit=dot", "--phases", "", Samples.write(folder, "in.fir", text));
        Command.Result result = Tools.command("dot", "-Tjson").input(dot).run();
        assertThat(result.status()).isZero();
        return JsonParser.parseString(result.out()).getAsJsonObject();
    }

    private static Stream<JsonObject> objects(JsonObject owner, String key) {
        return owner.has(key)
                ? owner.getAsJsonArray(key).asList().stream().map(JsonElement::getAsJsonObject)
                : Stream.empty();
    }

    /** Returns the text that Graphviz draws on something. */
    private static String labelOf(JsonObject thing) {
        return objects(thing, "_ldraw_")
                .filter(step -> step.has("text"))
                .map(step -> step.get("text").getAsString())
                .collect(Collectors.joining("\n"));
    }

    @Test
    void controlAndDataEdgesLookDifferent() {
        JsonObject drawing = draw(Samples.MEASURED);
        List<String> labels = objects(drawing, "objects").map(DotTest::labelOf).toList();
        List<String> edges = objects(drawing, "edges")
                .map(edge -> labels.get(edge.get("tail").getAsInt()) + " > "
                        + labels.get(edge.get("head").getAsInt())
                        + ", " + edge.get("class").getAsString() + " "
                        + edge.get("color").getAsString() + " "
                        + labelOf(edge))
                .toList();
        assertThat(edges)
                .contains(
                        "test > branch (measured), control firebrick ",
                        "branch (measured) > usual, control firebrick false: 99%",
                        "%is_large = sgt: bool > branch (measured), data steelblue ",
                        "i32 50 > %is_large = sgt: bool, data steelblue 1");
    }

    @Test
    void namesAreDrawnAsText() {
        String shown = "</script><img src=x onerror=alert(1)><!--\"'\\\\N&amp;$1\\u{2028}\\u{a}];é";
        assertThat(objects(draw(Samples.HOSTILE), "objects").map(DotTest::labelOf))
                .contains(shown, "@" + shown + "!");
    }

    @Test
    void aScriptHasAGraphToo() {
        String dot = fairway("opt", "--emit=dot", Samples.SCRIPT);
        assertThat(Tools.command("nop").input(dot).output()).contains("skiff.script.0", "class=phi");
    }
}
