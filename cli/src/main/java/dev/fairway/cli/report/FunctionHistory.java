package dev.fairway.cli.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.decision.Topic;
import dev.fairway.runtime.inspect.Inspection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What happens to one function while it is compiled. One thread uses it at a time. */
final class FunctionHistory implements Decisions {
    private record Question(Topic topic, FixedNode subject) {}

    /** The profile's own number; -1 if it has none. */
    long profiledCalls = -1;

    private final boolean isShown;
    private final StableNames names = new StableNames();
    private final JsonArray phases = new JsonArray();
    private final Map<Question, Decision> decisions = new LinkedHashMap<>();
    private final List<String> remarks = new ArrayList<>();

    /** By label, as the latest phase that had the block left it. Asking in the middle of a phase would be slow. */
    private final Map<String, Double> frequencies = new HashMap<>();

    private Map<String, BlockNotes.Note> notes = Map.of();
    private List<String> text = List.of();
    private @Nullable Graph latest;
    private long fingerprint;

    /** A function that is not shown still gets names, which go along when it is inlined. */
    FunctionHistory(boolean isShown) {
        this.isShown = isShown;
    }

    void recordInput(FunctionDefinition function) {
        names.assign(function.graph());
        if (isShown) {
            addPhase("input", print(function));
        }
    }

    void recordPhase(String phase, FunctionDefinition function) {
        if (isShown && latest != null && phase.equals(Inspection.LOWERING)) {
            notes = BlockNotes.of(latest);
        }
        Graph graph = function.graph();
        latest = graph;
        long newFingerprint = Fingerprint.of(function);
        if (newFingerprint == fingerprint) {
            addPhase(phase, text);
            return;
        }
        fingerprint = newFingerprint;
        names.assign(graph);
        if (isShown) {
            addPhase(phase, print(function));
            ControlFlow flow = ControlFlow.of(graph);
            for (Block block : flow.order()) {
                frequencies.put(block.toString(), flow.frequencies().of(block));
            }
        }
    }

    void recordMachinePhase(String phase, Supplier<String> machineIr) {
        List<String> lines = isShown ? machineIr.get().lines().toList() : List.of();
        if (!lines.isEmpty()) {
            addPhase(phase, lines);
        }
    }

    /** Returns the function's lines, without those that open a file. */
    private static List<String> print(FunctionDefinition function) {
        return Fir.print(new Unit(List.of(function), Unit.Environment.NONE))
                .lines()
                .dropWhile(line -> line.isEmpty() || line.startsWith("fir ") || line.startsWith("region "))
                .toList();
    }

    private void addPhase(String name, List<String> newText) {
        JsonObject phase = new JsonObject();
        phase.addProperty("name", name);
        if (!newText.equals(text)) {
            phase.add("edits", LineEdits.between(text, newText));
            text = newText;
        }
        phases.add(phase);
    }

    @Override
    public void note(Topic topic, FixedNode subject, boolean isTaken, String action, String reason) {
        Block block = subject.block();
        // What the profile itself decides comes before any phase.
        double frequency = latest == null
                ? ControlFlow.of(block.graph()).frequencies().of(block)
                : frequencies.getOrDefault(block.name(), 0.0);
        decisions.put(
                new Question(topic, subject),
                new Decision(
                        topic,
                        block.name(),
                        isTaken,
                        action,
                        reason,
                        frequency,
                        block.graph().entryCount(),
                        topic == Topic.INLINING ? LineCounts.positionOf(subject) : null));
    }

    void remark(String message) {
        remarks.add(message);
    }

    boolean isShown() {
        return isShown;
    }

    /** Returns each phase's name and, if it changed the text, its {@linkplain LineEdits edits}. */
    JsonArray phases() {
        return phases;
    }

    List<Decision> decisions() {
        return List.copyOf(decisions.values());
    }

    List<String> remarks() {
        return remarks;
    }

    BlockNotes.Note noteOn(Block block) {
        return notes.getOrDefault(block.toString(), BlockNotes.Note.NONE);
    }
}
