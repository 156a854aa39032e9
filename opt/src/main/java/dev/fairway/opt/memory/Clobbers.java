package dev.fairway.opt.memory;

import static dev.fairway.ir.graph.Op.BARRIER;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Mod/ref information. What an operation or a whole loop may write: a few locations, all shared memory, or everything.
 */
final class Clobbers {
    /** Each query searches the list, so it has to stay short. */
    private static final int MOST_LOCATIONS = 48;

    private final List<MemoryLocation> locations = new ArrayList<>(1);
    private boolean shared;
    private boolean everything;

    static Clobbers of(FixedNode node) {
        Clobbers clobbers = new Clobbers();
        clobbers.add(node);
        return clobbers;
    }

    /** Returns what each loop writes, by its index. */
    static Clobbers[] ofLoops(ControlFlow flow) {
        Loops loops = flow.loops();
        Clobbers[] byLoop = new Clobbers[loops.all().size()];
        Arrays.setAll(byLoop, index -> new Clobbers());
        for (Block block : flow.order()) {
            Loop loop = loops.innermost(block);
            for (FixedNode node = block.next(); loop != null && node != null; node = node.next()) {
                byLoop[loop.index()].add(node);
            }
        }
        for (int i = byLoop.length - 1; i >= 0; i--) {
            Loop parent = loops.all().get(i).parent();
            if (parent != null) {
                byLoop[parent.index()].add(byLoop[i]);
            }
        }
        return byLoop;
    }

    boolean isEmpty() {
        return !everything && !shared && locations.isEmpty();
    }

    static boolean writes(FixedNode node) {
        return node.mayWriteMemory() || (node instanceof Call call && call.has(Trait.RETURNS_TWICE));
    }

    void add(FixedNode node) {
        if (node instanceof Store store) {
            add(MemoryLocation.of(store));
            shared |= store.mode() == MemoryAccess.Mode.ATOMIC;
        } else if (node instanceof BulkMemory bulk) {
            add(MemoryLocation.destinationOf(bulk));
        } else if (writes(node)) {
            shared = true;
            everything |= node.is(BARRIER) || (node instanceof Call call && call.has(Trait.RETURNS_TWICE));
        }
    }

    private void add(Clobbers other) {
        shared |= other.shared;
        everything |= other.everything;
        other.locations.forEach(this::add);
    }

    private void add(MemoryLocation location) {
        boolean isKnown = everything;
        for (int i = 0; !isKnown && i < locations.size(); i++) {
            isKnown = locations.get(i).isSameAs(location);
        }
        if (!isKnown) {
            locations.add(location);
            everything = locations.size() > MOST_LOCATIONS;
        }
    }

    /** Tells whether a fact may no longer hold afterwards. If only alias classes save it, the fact is told so. */
    boolean invalidates(AvailableValue fact, AliasAnalysis aliases) {
        MemoryLocation place = fact.location();
        if (everything || (shared && aliases.isWritableByOthers(place))) {
            return !aliases.isConstant(place);
        }
        for (int i = 0; i < locations.size(); i++) {
            if (aliases.mayShareBytes(locations.get(i), place)) {
                if (aliases.mayAlias(locations.get(i), place)) {
                    return !aliases.isConstant(place);
                }
                fact.relyOnRegion();
            }
        }
        return false;
    }
}
