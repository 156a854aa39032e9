package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import java.util.ArrayList;
import java.util.List;

/** Tells which values are at hand in front of a reducible loop. */
public final class Invariants {
    /** The most floating nodes that are searched for one answer. */
    private static final int MAX_SEARCHED = 64;

    private final Block header;
    private final Dominators dominators;

    public Invariants(Block header, Dominators dominators) {
        this.header = header;
        this.dominators = dominators;
    }

    public boolean contains(Node value) {
        List<Node> found = new ArrayList<>();
        found.add(value);
        for (int next = 0; next < found.size(); next++) {
            Node node = found.get(next);
            if (found.size() > MAX_SEARCHED || !(node instanceof FloatingNode || comesBefore(node))) {
                return false;
            }
            for (int i = 0; node instanceof FloatingNode && i < node.inputCount(); i++) {
                if (!found.contains(node.input(i))) {
                    found.add(node.input(i));
                }
            }
        }
        return true;
    }

    public boolean containsInputsOf(Node user) {
        for (int i = 0; i < user.inputCount(); i++) {
            if (!contains(user.input(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean comesBefore(Node definition) {
        Block home = definition instanceof Phi phi ? phi.block() : ((FixedNode) definition).block();
        return home != header && dominators.dominates(home, header);
    }
}
