package dev.fairway.bench.report;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.fairway.bench.json.JsonValue;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.BuildResult;
import dev.fairway.bench.result.EnumNames;
import dev.fairway.bench.result.Figure;
import dev.fairway.bench.result.Method;
import dev.fairway.bench.result.ProgramResult;
import dev.fairway.bench.result.Results;
import dev.fairway.bench.result.Status;
import dev.fairway.bench.statistics.Estimate;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.support.OutputFile;
import dev.fairway.runtime.platform.Platform;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Results as JSON, as {@code docs/bench.md} specifies. The file holds every round's time, and only what was measured is
 * read back: ratios are worked out afresh, so a later release may use other statistics on an old baseline. Unknown keys
 * and unknown builds are passed over, so they can be added without a new version.
 */
public final class ResultsFile {
    private static final String FORMAT = "fairway-bench";
    private static final int VERSION = 1;

    private ResultsFile() {}

    public static void write(Results results, Path file) {
        JsonObject machine = new JsonObject();
        machine.addProperty("architecture", Platform.architecture());
        machine.addProperty("processors", Runtime.getRuntime().availableProcessors());
        machine.addProperty("java", Runtime.version().toString());

        JsonObject top = new JsonObject();
        top.addProperty("format", FORMAT);
        top.addProperty("version", VERSION);
        top.addProperty("method", EnumNames.of(results.method()));
        top.add("machine", machine);
        top.add("builds", array(results.builds(), build -> new JsonPrimitive(build.toString())));
        top.add("programs", array(results.programs(), ResultsFile::toJson));
        top.add("geomeans", array(results.means(), ResultsFile::toJson));
        String text = new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .serializeNulls()
                .create()
                .toJson(top);
        OutputFile.write(file, (text + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private static JsonObject toJson(ProgramResult program) {
        JsonObject json = new JsonObject();
        json.addProperty("name", program.name());
        json.add("arguments", array(program.arguments(), JsonPrimitive::new));
        json.addProperty("jvmStartSeconds", program.jvmStartSeconds());
        json.add("builds", array(program.builds(), build -> toJson(build, program)));
        return json;
    }

    private static JsonObject toJson(BuildResult build, ProgramResult program) {
        JsonObject json = new JsonObject();
        json.addProperty("name", build.build().toString());
        json.addProperty("status", EnumNames.of(build.status()));
        json.addProperty("problem", build.isOk() ? null : build.problem());
        json.add("seconds", array(build.seconds(), JsonPrimitive::new));
        for (Figure figure : Figure.values()) {
            Double value = build.figures().get(figure);
            if (value == null || figure == Figure.COMPILE_SECONDS) {
                json.addProperty(figure.key(), value);
            } else {
                json.addProperty(figure.key(), Math.round(value));
            }
        }
        json.addProperty("codeHash", build.codeHash().isEmpty() ? null : build.codeHash());
        json.add("time", build.isOk() ? toJson(build.time()) : null);
        json.add(
                "ratio",
                program.reference()
                        .filter(reference -> build.isOk() && reference != build)
                        .map(reference -> toJson(build.over(reference), reference.build()))
                        .orElse(null));
        return json;
    }

    private static JsonObject toJson(Results.Mean mean) {
        JsonObject json = new JsonObject();
        json.addProperty("build", mean.comparison().build().toString());
        json.addProperty("programs", mean.programs());
        json.add("ratio", toJson(mean.ratio(), mean.comparison().reference()));
        return json;
    }

    private static JsonObject toJson(Estimate ratio, Build reference) {
        JsonObject json = toJson(ratio);
        json.addProperty("to", reference.toString());
        json.addProperty("verdict", EnumNames.of(ratio.verdict()));
        return json;
    }

    private static JsonObject toJson(Estimate estimate) {
        JsonObject json = new JsonObject();
        json.addProperty("value", estimate.value());
        json.addProperty("low", estimate.low());
        json.addProperty("high", estimate.high());
        return json;
    }

    private static <T> JsonArray array(List<T> items, Function<T, JsonElement> convert) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(convert.apply(item)));
        return array;
    }

    public static Results read(Path file) {
        JsonValue top = JsonValue.read(file);
        if (!top.find("format").map(JsonValue::string).orElse("").equals(FORMAT)) {
            throw new FairwayException(file + " was not written by 'fairway bench --json'");
        }
        if (top.get("version").number() != VERSION) {
            throw top.get("version").error("is not " + VERSION + ", the only one that this release reads");
        }
        return new Results(
                constant(top.get("method"), Method.values()),
                known(top.get("builds").list(ResultsFile::build)),
                top.get("programs").list(ResultsFile::readProgram));
    }

    private static ProgramResult readProgram(JsonValue json) {
        List<BuildResult> builds =
                known(json.get("builds").list(each -> build(each.get("name")).map(build -> readBuild(build, each))));
        if (builds.stream()
                        .filter(BuildResult::isOk)
                        .map(build -> build.seconds().size())
                        .distinct()
                        .count()
                > 1) {
            throw json.get("builds").error("must all have the same number of rounds");
        }
        return new ProgramResult(
                json.get("name").string(),
                json.get("arguments").list(JsonValue::string),
                json.find("jvmStartSeconds").map(JsonValue::number).orElse(null),
                builds);
    }

    private static BuildResult readBuild(Build build, JsonValue json) {
        Status status = constant(json.get("status"), Status.values());
        List<Double> seconds = json.get("seconds").list(JsonValue::number);
        if (status == Status.OK
                && (seconds.size() < Estimate.MIN_SAMPLES || seconds.stream().anyMatch(time -> time <= 0))) {
            throw json.get("seconds").error("must have at least two times, all above zero");
        }
        Map<Figure, Double> figures = new EnumMap<>(Figure.class);
        for (Figure figure : Figure.values()) {
            json.find(figure.key()).ifPresent(value -> figures.put(figure, value.number()));
        }
        return new BuildResult(
                build,
                status,
                json.find("problem").map(JsonValue::string).orElse(""),
                seconds,
                figures,
                json.find("codeHash").map(JsonValue::string).orElse(""));
    }

    private static Optional<Build> build(JsonValue name) {
        return EnumNames.find(List.of(Build.values()), name.string());
    }

    private static <T> List<T> known(List<Optional<T>> items) {
        return items.stream().flatMap(Optional::stream).toList();
    }

    private static <E extends Enum<E>> E constant(JsonValue name, E[] constants) {
        return EnumNames.find(List.of(constants), name.string())
                .orElseThrow(() -> name.error("must be one of " + EnumNames.list(List.of(constants))));
    }
}
