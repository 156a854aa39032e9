package dev.fairway.ir.graph;

import dev.fairway.ir.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.EconomicSet;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * Turns assignments in any blocks into SSA form, after Braun et al., "Simple and Efficient Construction of Static
 * Single Assignment Form". A read that the block itself cannot answer gets a phi with no inputs, so blocks and edges
 * may come in any order. Once control is complete, {@link #resolve} fills those phis and removes the needless ones.
 */
public final class SsaVariable {
    /** So many blocks are walked through before a leap is worth preparing. */
    private static final int SHORT_WALK = 16;

    private final Graph graph;
    private final Type type;
    private final EconomicMap<Block, Node> assigned = EconomicMap.create(Equivalence.IDENTITY);
    private final EconomicMap<Block, Node> incoming = EconomicMap.create(Equivalence.IDENTITY);
    private final List<Phi> phis = new ArrayList<>();

    private @Nullable Function<List<Block>, UnaryOperator<Block>> leapFinder;

    public SsaVariable(Graph graph, Type type) {
        this.graph = graph;
        this.type = type;
    }

    /** Records the value that the variable has from here to the end of the block. */
    public void set(Block block, Node value) {
        assigned.put(block, value);
    }

    /** Returns the value that was last set in the block, or else the one with which the block is entered. */
    public Node get(Block block) {
        Node value = assigned.get(block);
        return value != null ? value : getOnEntry(block);
    }

    /** Returns the value with which a block is entered, whatever the block sets. */
    public Node getOnEntry(Block block) {
        Node value = incoming.get(block);
        if (value == null) {
            Phi phi = block.newPhi(type);
            phis.add(phi);
            incoming.put(block, phi);
            return phi;
        }
        return value;
    }

    /** Returns how many blocks have been asked for their value: a measure of the work done. */
    public int blocksVisited() {
        return incoming.size();
    }

    /**
     * Offers a way to shorten long walks. Given the blocks that set the variable, the finder returns what leads from a
     * block to one at whose end the variable has the same value.
     */
    public void leapWith(Function<List<Block>, UnaryOperator<Block>> finder) {
        leapFinder = finder;
    }

    /**
     * Completes the phis of variables that may hold each other's values, and returns those that were read, on some path
     * from the start, before they were set. Such a read gives zero. Values that {@code get} returned may be replaced,
     * so they must be in use by now; the variables cannot be used afterwards.
     */
    public static List<SsaVariable> resolve(List<SsaVariable> variables) {
        List<SsaVariable> unset = new ArrayList<>();
        ArrayDeque<Phi> pending = new ArrayDeque<>();
        for (SsaVariable variable : variables) {
            variable.fillPhis();
            pending.addAll(variable.phis);
            if (variable.incoming.containsKey(variable.graph.start())) {
                unset.add(variable);
            }
        }
        removeNeedlessPhis(pending);
        return unset;
    }

    private void fillPhis() {
        UnaryOperator<Block> leap = null;
        for (int next = 0; next < phis.size(); next++) {
            Phi phi = phis.get(next);
            for (int i = phi.inputCount(); i < phi.block().predecessorCount(); i++) {
                if (leap == null && leapFinder != null && incoming.size() > SHORT_WALK) {
                    List<Block> setting = new ArrayList<>();
                    assigned.getKeys().forEach(setting::add);
                    leap = leapFinder.apply(setting);
                }
                Block from = phi.block().predecessor(i).from();
                phi.addInput(leap != null ? get(leap.apply(from)) : getThroughStraightLine(from));
            }
        }
    }

    /** Like {@link #get}, but makes no phi in a block with one predecessor. */
    private Node getThroughStraightLine(Block end) {
        Block top = end;
        int steps = 0;
        int most = leapFinder != null ? SHORT_WALK : graph.blockLimit();
        // The count of steps ends a walk around an unreachable cycle.
        while (top.predecessorCount() == 1
                && !assigned.containsKey(top)
                && !incoming.containsKey(top)
                && steps < most) {
            top = top.predecessor(0).from();
            steps++;
        }
        Node value = get(top);
        for (Block block = end; steps-- > 0; block = block.predecessor(0).from()) {
            incoming.put(block, value);
        }
        return value;
    }

    /** Replaces a chain of needless phis from its root outwards, so that each use moves only once. */
    private static void removeNeedlessPhis(ArrayDeque<Phi> pending) {
        EconomicSet<Phi> postponed = EconomicSet.create(Equivalence.IDENTITY);
        while (!pending.isEmpty()) {
            Phi phi = pending.removeFirst();
            if (phi.isDeleted()) {
                continue;
            }
            Graph graph = phi.block().graph();
            Node only = phi.inputCount() == 0 ? graph.zero(phi.type()) : phi.onlyValue();
            if (only instanceof Phi nearerRoot && postponed.add(phi)) {
                pending.addFirst(phi);
                pending.addFirst(nearerRoot);
            } else if (only != null) {
                for (Use use = phi.firstUse(); use != null; use = use.next()) {
                    if (use.user() instanceof Phi user && user != phi) {
                        pending.addFirst(user);
                    }
                }
                graph.replace(phi, only);
            }
        }
    }
}
