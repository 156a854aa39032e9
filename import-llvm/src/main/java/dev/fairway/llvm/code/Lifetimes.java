package dev.fairway.llvm.code;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Use;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.type.LlvmType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Stack colouring: gives one {@linkplain StackSlot#overlay overlay} to slots that the {@code llvm.lifetime} markers
 * show never to be alive together. The markers themselves do not enter the graph.
 *
 * <p>A forward data-flow pass finds the slots that may be alive at each block. A slot conflicts with those that may be
 * alive where it starts. Then, from the largest down, each joins the first group with which it has no conflict.
 */
final class Lifetimes {
    /** Only the largest slots take part, so that the sets of all blocks together stay small. */
    private static final int MAX_SLOTS = 2048;

    private static final long MAX_BITS = 1 << 26;

    private final LlvmEmitter emitter;
    private final Locals locals;
    private final List<Marker> markers = new ArrayList<>();

    /** A call of a marker, whose arguments are read only if some slots could share their space. */
    private record Marker(Block block, int position, boolean starts) {}

    /** The start or the end of the slot that has a number among the candidates. */
    private record Event(int slot, boolean starts) {}

    Lifetimes(LlvmEmitter emitter, Locals locals) {
        this.emitter = emitter;
        this.locals = locals;
    }

    /** Notes a marker at the present place, whose arguments start at an offset in the text. */
    void note(int position, boolean starts) {
        markers.add(new Marker(emitter.block(), position, starts));
    }

    /** Runs once the graph is complete. After a second return from {@code setjmp}, a dead slot could be alive. */
    void overlaySlots() {
        Graph graph = emitter.graph();
        if (markers.isEmpty() || graph.containsCallThatReturnsTwice()) {
            return;
        }
        List<StackSlot> slots = graph.slots();
        slots.removeIf(slot -> !mayStayInMemory(slot));
        slots.sort((one, other) -> other.size() - one.size());
        slots = slots.subList(0, (int) Math.min(slots.size(), Math.min(MAX_SLOTS, MAX_BITS / graph.blockLimit())));
        BitSet started = new BitSet();
        Map<Block, List<Event>> events = slots.size() < 2 ? Map.of() : readMarkers(slots, started);
        if (started.cardinality() > 1) {
            group(slots, started, conflicts(graph, events, slots.size()));
        }
    }

    private static boolean mayStayInMemory(StackSlot slot) {
        for (Use use = slot.firstUse(); use != null; use = use.next()) {
            if (!(use.user() instanceof MemoryAccess access && access.isPlain() && use.index() == 0)) {
                return true;
            }
        }
        return false;
    }

    /** A marker that may stand for several slots says nothing sure about any, so then none counts as started. */
    private Map<Block, List<Event>> readMarkers(List<StackSlot> slots, BitSet started) {
        Map<Node, Integer> numbers = new HashMap<>();
        slots.forEach(slot -> numbers.put(slot, numbers.size()));
        Map<Block, List<Event>> events = new HashMap<>();
        for (Marker marker : markers) {
            Node pointer = pointerOf(marker);
            if (pointer != null && (pointer instanceof Phi || pointer instanceof Select || pointer.isDeleted())) {
                started.clear();
                return Map.of();
            }
            Integer number = numbers.get(pointer);
            if (number != null) {
                events.computeIfAbsent(marker.block, block -> new ArrayList<>()).add(new Event(number, marker.starts));
                started.set(number, started.get(number) || marker.starts);
            }
        }
        return events;
    }

    /** The pointer is the last argument. Returns null if that is no local value. */
    private @Nullable Node pointerOf(Marker marker) {
        LlvmLexer lexer = emitter.module().lexer();
        LlvmValue value = null;
        lexer.seek(marker.position + 1);
        while (!lexer.at(LlvmToken.CLOSE_PAREN) && !lexer.at(LlvmToken.END)) {
            value = lexer.at(LlvmToken.LOCAL) ? locals.find(lexer.key()) : null;
            lexer.skip();
        }
        Node pointer = value == null || value.type() != LlvmType.POINTER ? null : value.node();
        while (pointer != null && pointer.is(Op.OFFSET) && !pointer.isDeleted()) {
            pointer = pointer.input(0);
        }
        return pointer;
    }

    /** Returns, for each slot, those that may be alive where it starts. */
    private static BitSet[] conflicts(Graph graph, Map<Block, List<Event>> events, int count) {
        BitSet[] conflicts = new BitSet[count];
        Arrays.setAll(conflicts, unused -> new BitSet());
        BitSet[] aliveAtEnd = new BitSet[graph.blockLimit()];
        Arrays.setAll(aliveAtEnd, unused -> new BitSet(0));
        ControlFlow flow = ControlFlow.of(graph);
        BitSet alive = new BitSet();
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Block block : flow.order()) {
                alive.clear();
                for (int i = 0; i < block.predecessorCount(); i++) {
                    alive.or(aliveAtEnd[block.predecessor(i).from().index()]);
                }
                for (Event event : events.getOrDefault(block, List.of())) {
                    if (event.starts) {
                        conflicts[event.slot].or(alive);
                    }
                    alive.set(event.slot, event.starts);
                }
                changed |= !alive.equals(aliveAtEnd[block.index()]);
                aliveAtEnd[block.index()].or(alive);
            }
        }
        return conflicts;
    }

    private static void group(List<StackSlot> slots, BitSet started, BitSet[] conflicts) {
        record Group(BitSet members, BitSet conflicts) {}
        List<Group> groups = new ArrayList<>();
        for (int slot = started.nextSetBit(0); slot >= 0; slot = started.nextSetBit(slot + 1)) {
            int place = 0;
            while (place < groups.size()
                    && (groups.get(place).conflicts.get(slot)
                            || groups.get(place).members.intersects(conflicts[slot]))) {
                place++;
            }
            if (place == groups.size()) {
                groups.add(new Group(new BitSet(), new BitSet()));
            }
            groups.get(place).members.set(slot);
            groups.get(place).conflicts.or(conflicts[slot]);
        }
        groups.removeIf(group -> group.members.cardinality() < 2);
        for (int i = 0; i < groups.size(); i++) {
            int overlay = i + 1;
            groups.get(i).members.stream().forEach(slot -> slots.get(slot).setOverlay(overlay));
        }
    }
}
