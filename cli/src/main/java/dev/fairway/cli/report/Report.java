package dev.fairway.cli.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.fairway.codegen.view.BlockView;
import dev.fairway.codegen.view.FunctionView;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Layout;
import dev.fairway.opt.pipeline.Parallel;
import dev.fairway.runtime.inspect.Inspection;
import dev.fairway.runtime.platform.Capstone;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compiles a program while recording all that happens, and makes the page of {@code fairway explain}. */
public final class Report {
    private static final int MAX_SUGGESTIONS = 10;
    private static final int MAX_LINES = 1000;

    /** A function of the page. It has no code if it was inlined everywhere, or is not used. */
    private record Entry(String name, @Nullable FunctionView code, double work) {
        Entry(String name, @Nullable FunctionView code) {
            this(name, code, workOf(code));
        }

        /** Returns the bytes of code that it ran in the profile or, without one, is estimated to run in a call. */
        static double workOf(@Nullable FunctionView code) {
            if (code == null) {
                return 0;
            }
            double bytes = 0;
            for (int place = 0; place < code.blocks().size(); place++) {
                BlockView block = code.blocks().get(place);
                // The endless loop behind a fatal error is estimated to run for ever.
                boolean hangs =
                        block.edges().size() == 1 && block.edges().get(0).to() == place;
                bytes += hangs ? 0 : block.frequency() * block.size();
            }
            return FunctionData.runs(code, bytes);
        }

        /** Counts and estimates cannot be compared, so functions are sorted within these groups. */
        Group group() {
            if (code == null) {
                return Group.GONE;
            }
            return code.entryCount() > 0 ? Group.MEASURED : code.entryCount() < 0 ? Group.ESTIMATED : Group.UNUSED;
        }
    }

    private enum Group {
        MEASURED,
        ESTIMATED,
        UNUSED,
        GONE
    }

    private final Recorder recorder;
    private final CompileOptions options;
    private final List<String> warnings = new ArrayList<>();
    private final Inspection inspection;
    private final List<Entry> entries;

    /**
     * Compiles a unit, whose nodes get names on the way.
     *
     * @param architecture null for the default
     * @param only the one function to show; null for all
     * @throws FairwayException also if there is no such function
     */
    public Report(
            Unit unit,
            @Nullable String architecture,
            Inspection.Destination destination,
            CompileOptions options,
            @Nullable String only) {
        if (only != null && !(unit.definition(only) instanceof FunctionDefinition)) {
            throw new FairwayException(noSuchFunction(only, unit));
        }
        this.options = options;
        recorder = new Recorder(name -> only == null || only.equals(name));
        Parallel.map(unit.functions(), options.threads(), function -> {
            recorder.historyOf(function.name()).recordInput(function);
            return function;
        });
        CompileOptions listening = options.withWarnings(options.warnings().andThen(warnings::add))
                .withRemarks(options.remarks()
                        .andThen(remark -> recorder.historyOf(remark.function()).remark(remark.message())));
        inspection = Inspection.of(unit, architecture, destination, listening, recorder);
        entries = hottestFirst(unit);
    }

    private static String noSuchFunction(String name, Unit unit) {
        List<String> names =
                unit.functions().stream().map(FunctionDefinition::name).toList();
        List<String> similar =
                names.stream().filter(each -> each.contains(name)).toList();
        List<String> shown = similar.isEmpty() ? names : similar;
        return "the program defines no function '" + name + "'"
                + (shown.isEmpty()
                        ? ""
                        : "; it has " + shown.stream().limit(MAX_SUGGESTIONS).collect(Collectors.joining(", ")))
                + (shown.size() > MAX_SUGGESTIONS ? " and more" : "");
    }

    private List<Entry> hottestFirst(Unit unit) {
        Map<String, Entry> byName = new LinkedHashMap<>();
        unit.functions().forEach(function -> byName.put(function.name(), new Entry(function.name(), null)));
        for (FunctionView function : inspection.functions()) {
            String title = inspection.titleOf(function);
            byName.put(title, new Entry(title, function));
        }
        return byName.values().stream()
                .filter(entry -> recorder.historyOf(entry.name).isShown())
                .sorted(Comparator.comparing(Entry::group).thenComparingDouble(entry -> -entry.work))
                .toList();
    }

    /** Returns the page. It is named after the input files, and quotes their lines. */
    public String toHtml(List<Path> files) {
        String title =
                files.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(" "));
        SourceLines sources = new SourceLines(files);
        try (Capstone capstone = Capstone.open(inspection.architecture())) {
            List<String> functions = Parallel.map(
                    entries,
                    options.threads(),
                    entry -> Page.pack(FunctionData.of(
                            recorder.historyOf(entry.name),
                            entry.code,
                            options.layout(),
                            capstone,
                            sources,
                            recorder.lines)));
            return Page.of(Page.pack(index(title, capstone != null, sources)), functions);
        }
    }

    private JsonObject index(String title, boolean hasDisassembler, SourceLines sources) {
        JsonObject index = new JsonObject();
        index.addProperty("title", title);
        index.addProperty("target", inspection.architecture());
        index.addProperty("level", options.level().name());
        index.addProperty("keepsSourceOrder", options.layout() == Layout.SOURCE);
        if (!hasDisassembler) {
            index.addProperty("disassemblyNote", Capstone.MISSING);
        }
        JsonArray warningList = new JsonArray();
        warnings.forEach(warningList::add);
        index.add("warnings", warningList);
        JsonArray functions = new JsonArray();
        for (Entry entry : entries) {
            JsonObject function = new JsonObject();
            function.addProperty("name", entry.name);
            function.addProperty("group", entry.group().name().toLowerCase(Locale.ROOT));
            function.addProperty("work", FunctionData.rounded(entry.work()));
            functions.add(function);
        }
        index.add("functions", functions);
        index.add("lines", hottestLines(sources));
        index.addProperty("measuredWork", FunctionData.rounded(measuredWork()));
        return index;
    }

    private JsonArray hottestLines(SourceLines sources) {
        JsonArray lines = new JsonArray();
        for (LineCounts.Entry entry : recorder.lines.hottestFirst()) {
            if (lines.size() < MAX_LINES && recorder.historyOf(entry.function()).isShown()) {
                JsonObject line = new JsonObject();
                FunctionData.quote(sources.at(entry.line(), false), line);
                line.addProperty("runs", entry.runs());
                line.addProperty("function", entry.function());
                lines.add(line);
            }
        }
        return lines;
    }

    /** Counts the functions that are not shown too. */
    private double measuredWork() {
        return inspection.functions().stream()
                .filter(function -> function.entryCount() > 0)
                .mapToDouble(Entry::workOf)
                .sum();
    }
}
