package dev.fairway.cli.report;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Trap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says where each block of an optimised graph was written and, in a few words, what it does. A block with no position
 * or case of its own takes that of its nearest dominator.
 */
final class BlockNotes {
    private static final int MAX_LISTED = 3;

    /** What is known of one block. It is a case if a switch goes straight to it. */
    record Note(String words, @Nullable SourcePosition position, boolean isCase) {
        static final Note NONE = new Note("", null, false);
    }

    private BlockNotes() {}

    /** Returns the notes by label. */
    static Map<String, Note> of(Graph graph) {
        Map<Block, Set<String>> cases = casesOf(graph);
        ControlFlow flow = ControlFlow.of(graph);
        Map<String, Note> notes = new HashMap<>();
        @Nullable SourcePosition[] positions = new SourcePosition[graph.blockLimit()];
        String[] inherited = new String[graph.blockLimit()];
        for (Block block : flow.order()) {
            Block dominator = flow.dominators().immediate(block);
            Trap trap = trapOf(block);
            SourcePosition position = positionOf(block);
            positions[block.index()] = position != null || dominator == null ? position : positions[dominator.index()];
            String place = dominator == null ? "" : inherited[dominator.index()];
            inherited[block.index()] = place;
            if (cases.containsKey(block)) {
                place = list("case ", cases.get(block));
                inherited[block.index()] = "in " + place;
            }
            Loop loop = flow.loops().innermost(block);
            String role = loop != null && loop.header() == block ? "loop" : "";
            String words = Stream.of(
                            place, role, list("calls ", calleesOf(block)), describeEnd(block.terminator(), trap))
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" · "));
            notes.put(block.toString(), new Note(words, positions[block.index()], cases.containsKey(block)));
        }
        return notes;
    }

    private static @Nullable SourcePosition positionOf(Block block) {
        SourcePosition position =
                block.terminator() instanceof Trap trap ? trap.site().position() : null;
        position = position != null ? position : block.position();
        if (position == null && block == block.graph().start()) {
            position = block.graph().position();
        }
        return position != null && position.line() > 0 ? position : null;
    }

    private static Map<Block, Set<String>> casesOf(Graph graph) {
        Map<Block, Set<String>> cases = new HashMap<>();
        for (Block block : graph.blocks()) {
            if (block.terminator() instanceof Switch choice) {
                for (int i = 0; i < choice.edgeCount(); i++) {
                    cases.computeIfAbsent(choice.edge(i).to(), target -> new LinkedHashSet<>())
                            .add(i == 0 ? "default" : Long.toString(choice.key(i - 1)));
                }
            }
        }
        return cases;
    }

    /** Returns the trap that a block ends in, or branches to. */
    private static @Nullable Trap trapOf(Block block) {
        if (block.terminator() instanceof If test) {
            for (int i = 0; i < test.edgeCount(); i++) {
                if (test.edge(i).to().terminator() instanceof Trap trap) {
                    return trap;
                }
            }
        }
        return block.terminator() instanceof Trap trap ? trap : null;
    }

    private static Set<String> calleesOf(Block block) {
        Set<String> callees = new LinkedHashSet<>();
        for (FixedNode node = block.next(); node != null; node = node.next()) {
            if (node instanceof Invocation call) {
                callees.add(Objects.requireNonNullElse(call.callee(), "a pointer"));
            }
        }
        return callees;
    }

    private static String list(String prefix, Set<String> items) {
        String first = items.stream().limit(MAX_LISTED).collect(Collectors.joining(", "));
        return items.isEmpty() ? "" : prefix + first + (items.size() > MAX_LISTED ? ", …" : "");
    }

    private static String describeEnd(Terminator end, @Nullable Trap trap) {
        if (trap != null) {
            String reason = trap.reason().name().toLowerCase(Locale.ROOT).replace('_', ' ');
            return (end == trap ? "traps" : "check") + (trap.reason() == TrapReason.EXPLICIT ? "" : ": " + reason);
        }
        return end instanceof Return ? "returns" : end instanceof Switch ? "switch" : "";
    }
}
