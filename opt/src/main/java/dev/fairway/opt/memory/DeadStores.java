package dev.fairway.opt.memory;

import static dev.fairway.ir.graph.Op.BARRIER;
import static dev.fairway.ir.graph.Op.FILL;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The walk of {@link EliminateStores}. */
final class DeadStores {
    /** Each access searches the list, so this keeps the walk linear. Beyond it, the oldest is forgotten. */
    private static final int MOST_LOCATIONS = 32;

    private static final MemoryLocation[] NOTHING = {};

    private final Graph graph;
    private final AliasAnalysis aliases;
    private final ControlFlow flow;
    private final List<MemoryLocation> frame = new ArrayList<>();
    /** By block index. */
    private final MemoryLocation[][] deadOnEntry;

    private final List<MemoryLocation> dead = new ArrayList<>();

    DeadStores(Graph graph, AliasAnalysis aliases) {
        this.graph = graph;
        this.aliases = aliases;
        this.flow = ControlFlow.of(graph);
        this.deadOnEntry = new MemoryLocation[graph.blockLimit()][];
        for (StackSlot slot : graph.slots()) {
            if (frame.size() < MOST_LOCATIONS / 2) {
                frame.add(MemoryLocation.wholeOf(slot));
            }
        }
    }

    void remove() {
        List<Block> order = flow.order();
        for (int i = order.size() - 1; i >= 0; i--) {
            Block block = order.get(i);
            startAtEndOf(block);
            for (FixedNode node = block.terminator(); node != null; node = node.previous()) {
                visit(node);
            }
            deadOnEntry[block.index()] = dead.toArray(new MemoryLocation[dead.size()]);
        }
    }

    private void startAtEndOf(Block block) {
        dead.clear();
        if (block.terminator() instanceof Return) {
            dead.addAll(frame);
        }
        for (int i = 0; i < block.successorCount(); i++) {
            Edge edge = block.successor(i);
            List<MemoryLocation> deadThere = Arrays.asList(
                    flow.isBackEdge(edge) ? NOTHING : deadOnEntry[edge.to().index()]);
            if (i == 0) {
                dead.addAll(deadThere);
            } else {
                dead.removeIf(location -> !isCovered(location, deadThere));
            }
        }
    }

    private void visit(FixedNode node) {
        if (node instanceof Store store && store.isPlain()) {
            removeIfDead(store, MemoryLocation.of(store));
        } else if (node instanceof BulkMemory bulk) {
            if (!removeIfDead(bulk, MemoryLocation.destinationOf(bulk)) && !bulk.is(FILL)) {
                read(MemoryLocation.sourceOf(bulk));
            }
        } else if (node.is(BARRIER)) {
            dead.clear();
        } else {
            if (node instanceof Load load) {
                read(MemoryLocation.of(load));
            }
            if (exposesSharedMemory(node)) {
                dead.removeIf(aliases::isShared);
            }
        }
    }

    /** Whatever may trap does, as the caller can look at memory after a trap. */
    private static boolean exposesSharedMemory(FixedNode node) {
        return switch (node.op().shape()) {
            case LOAD, STORE ->
                ((MemoryAccess) node).mode() == MemoryAccess.Mode.ATOMIC || ((MemoryAccess) node).isTrapping();
            case DIVISION -> ((Division) node).isChecked();
            case CALL, ATOMIC -> true;
            case INTRINSIC -> !node.is(Op.PREFETCH);
            default -> false;
        };
    }

    private boolean removeIfDead(FixedNode write, MemoryLocation location) {
        if (aliases.isNeverRead(location) || isCovered(location, dead)) {
            graph.delete(write);
            return true;
        }
        if (dead.size() == MOST_LOCATIONS) {
            dead.remove(0);
        }
        dead.add(location);
        return false;
    }

    private static boolean isCovered(MemoryLocation location, List<MemoryLocation> by) {
        for (int i = 0; i < by.size(); i++) {
            if (by.get(i).covers(location) || by.get(i).isWholeSlotOf(location)) {
                return true;
            }
        }
        return false;
    }

    /** Alias classes are no help here: a dead write may be in another one than the write that overwrites it. */
    private void read(MemoryLocation location) {
        dead.removeIf(other -> aliases.mayShareBytes(other, location));
    }
}
