package dev.fairway.cli.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.fairway.cli.listing.FunctionCode;
import dev.fairway.codegen.view.BlockView;
import dev.fairway.codegen.view.EdgeView;
import dev.fairway.codegen.view.FunctionView;
import dev.fairway.ir.graph.Branch;
import dev.fairway.opt.Layout;
import dev.fairway.runtime.platform.Capstone;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes the JSON from which the page draws one function. Every {@code runs} is derived from the profile or, without
 * one, an estimate for one call.
 */
final class FunctionData {
    private static final MathContext PRECISION = new MathContext(7);

    private final FunctionView function;
    private final FunctionHistory history;
    private final FunctionCode code;
    private final SourceLines sources;
    private final LineCounts lines;

    private FunctionData(
            FunctionView function, FunctionHistory history, FunctionCode code, SourceLines sources, LineCounts lines) {
        this.lines = lines;
        this.function = function;
        this.history = history;
        this.code = code;
        this.sources = sources;
    }

    /** Takes no code for a function that was inlined everywhere, or is not used. */
    static JsonObject of(
            FunctionHistory history,
            @Nullable FunctionView function,
            Layout layout,
            @Nullable Capstone capstone,
            SourceLines sources,
            LineCounts lines) {
        JsonObject data = new JsonObject();
        List<Decision> decisions = new ArrayList<>(history.decisions());
        if (function != null) {
            FunctionCode code = new FunctionCode(function, capstone);
            new FunctionData(function, history, code, sources, lines).describeCode(data);
            if (layout != Layout.SOURCE) {
                decisions.addAll(LayoutDecisions.of(function, code.labels()));
            }
        }
        decisions.sort(Comparator.comparingDouble(decision -> -decision.runs()));
        data.add("decisions", array(decisions, decision -> describe(decision, sources)));
        data.addProperty("profiledCalls", history.profiledCalls);
        data.add("remarks", array(history.remarks(), JsonPrimitive::new));
        data.add("phases", history.phases());
        return data;
    }

    static double runs(FunctionView function, double frequency) {
        return function.entryCount() < 0 ? frequency : frequency * function.entryCount();
    }

    private void describeCode(JsonObject data) {
        data.addProperty("calls", function.entryCount());
        data.addProperty("isCold", function.isCold());
        data.addProperty("hotBytes", function.hotBytes());
        data.addProperty("coldBytes", function.coldBytes());
        data.addProperty("jumps", rounded(runs(function, function.takenBranches())));
        data.addProperty("jumpsInSourceOrder", rounded(runs(function, function.takenBranchesInSourceOrder())));
        JsonArray blocks = new JsonArray();
        for (int place = 0; place < function.blocks().size(); place++) {
            blocks.add(describe(function.blocks().get(place), code.labels().get(place)));
        }
        data.add("blocks", blocks);
        data.add("constants", array(code.data(), FunctionData::describe));
    }

    private JsonObject describe(BlockView block, String label) {
        JsonObject data = new JsonObject();
        data.addProperty("label", label);
        data.addProperty("kind", keyword(block.kind()));
        BlockNotes.Note note = history.noteOn(block.origin());
        data.addProperty(
                "note",
                block.kind() == BlockView.Kind.ON_EDGE || block.kind() == BlockView.Kind.SHARED ? "" : note.words());
        if (note.position() != null) {
            quote(sources.at(note.position(), note.isCase()), data);
            LineCounts.Entry total = lines.at(note.position());
            if (total != null) {
                data.addProperty("lineRuns", total.runs());
            }
        }
        data.addProperty("sourcePlace", block.sourcePlace());
        data.addProperty("runs", rounded(runs(function, block.frequency())));
        data.addProperty("isCold", block.isCold());
        data.addProperty("size", block.size());
        Branch branch = block.branch();
        if (branch != null) {
            data.addProperty("source", keyword(branch.source()));
            data.addProperty("isTable", block.endsInTable());
            if (!Double.isNaN(branch.mispredictionRate())) {
                data.addProperty("mispredicted", rounded(branch.mispredictionRate()));
            }
        }
        data.add("edges", array(block.edges(), this::describe));
        data.add("code", array(code.linesOf(block), FunctionData::describe));
        return data;
    }

    private JsonObject describe(EdgeView edge) {
        JsonObject data = new JsonObject();
        data.addProperty("to", edge.to());
        data.addProperty("runs", rounded(runs(function, edge.frequency())));
        data.addProperty("probability", rounded(edge.probability()));
        data.addProperty("falls", edge.fallsThrough());
        data.addProperty("fallsInSourceOrder", edge.fallsThroughInSourceOrder());
        return data;
    }

    private static JsonArray describe(FunctionCode.Line line) {
        JsonArray data = new JsonArray(3);
        data.add(line.offset());
        data.add(line.bytes());
        data.add(line.text());
        return data;
    }

    static void quote(SourceLines.Line line, JsonObject data) {
        data.addProperty("line", line.place());
        data.addProperty("quote", line.text());
    }

    private static JsonObject describe(Decision decision, SourceLines sources) {
        JsonObject data = new JsonObject();
        if (decision.position() != null) {
            quote(sources.at(decision.position(), false), data);
        }
        data.addProperty("topic", keyword(decision.topic()));
        data.addProperty("block", decision.block());
        data.addProperty("isTaken", decision.isTaken());
        data.addProperty("action", decision.action());
        data.addProperty("reason", decision.reason());
        data.addProperty("runs", rounded(decision.runs()));
        data.addProperty("isMeasured", decision.entryCount() >= 0);
        return data;
    }

    private static <T> JsonArray array(List<T> items, Function<T, JsonElement> describe) {
        JsonArray array = new JsonArray(items.size());
        items.forEach(item -> array.add(describe.apply(item)));
        return array;
    }

    /** Further digits are noise, which would not compress. */
    static BigDecimal rounded(double value) {
        return new BigDecimal(Double.isFinite(value) ? value : Double.MAX_VALUE, PRECISION).stripTrailingZeros();
    }

    private static String keyword(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
