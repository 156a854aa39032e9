package dev.fairway.opt.deopt;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.Store;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * One graph's view of the memory through which the tiers hand a call over. It has a <em>code</em>, which is twice the
 * point at which to go on, plus one if a speculation has failed; then the address of the trigger that counts such
 * failures; and then the homes of the {@link FrameStates}.
 */
record StateBuffer(FrameStates states, Folder make, Node address) {
    static final int CODE = 0;
    static final int TRIGGER = 8;

    private static final int HOMES = 16;

    static StateBuffer inSlot(FrameStates states, Graph graph) {
        return new StateBuffer(
                states, Folder.verbatim(graph), graph.newSlot(HOMES + states.words() * states.wordBytes(), Long.BYTES));
    }

    static StateBuffer inParameter(FrameStates states, Graph graph) {
        return new StateBuffer(states, Folder.verbatim(graph), graph.parameter(0));
    }

    /** Saves, at the end of a block, a point and what stands there for each of some values. */
    void save(Block block, int point, boolean hasFailed, List<Node> originals, UnaryOperator<Node> counterpart) {
        int[] offsets = new int[originals.size() + 1];
        Node[] values = new Node[offsets.length];
        values[0] = make.constant(Type.I64, 2L * point + (hasFailed ? 1 : 0));
        for (int i = 1; i < offsets.length; i++) {
            offsets[i] = offsetOf(states.homeOf(originals.get(i - 1)));
            values[i] = counterpart.apply(originals.get(i - 1));
        }
        block.append(new SaveState(address, offsets, values));
    }

    /** Loads a word at the end of a block. */
    Node load(Block block, int word, Type type) {
        return typed(block.append(newLoad(word, type)), type);
    }

    /** Loads, at the end of a block, the home of a value of the original graph. */
    Node load(Block block, Node original) {
        return load(block, states.homeOf(original), original.type());
    }

    Node loadAtStart(Block block, Node original) {
        return typed(block.insertAfter(newLoad(states.homeOf(original), original.type())), original.type());
    }

    /** Returns what an edge from a block has to give to the copies of an original's phis. */
    Node[] loadPhis(Block block, Block original) {
        Node[] values = new Node[original.phiCount()];
        Arrays.setAll(values, i -> load(block, original.phi(i)));
        return values;
    }

    /** Stores a word at the end of a block. */
    void store(Block block, int word, Node value) {
        Node stored = value.type() == Type.BOOL ? make.convert(Op.ZEXT, Type.I8, value) : value;
        block.append(new Store(make.offset(address, offsetOf(word)), stored));
    }

    /** Hands over, at the end of a block, the copies of the resident roots that a test accepts. */
    void storeRoots(Block block, Predicate<Node> accepted, GraphCopy version) {
        forEachRoot(accepted, version, (root, home) -> {
            store(block, home, block.append(RootAccess.get(root)));
            store(block, home + 1, block.append(RootAccess.getTag(root)));
        });
    }

    /** Takes them over. Nothing may have collected since they were stored. */
    void loadRoots(Block block, Predicate<Node> accepted, GraphCopy version) {
        forEachRoot(
                accepted,
                version,
                (root, home) -> block.append(
                        RootAccess.set(root, load(block, home, root.type()), load(block, home + 1, Type.I64))));
    }

    private void forEachRoot(Predicate<Node> accepted, GraphCopy version, ObjIntConsumer<Node> action) {
        List<RootSlot> roots = states.residentRoots();
        for (int i = 0; i < roots.size(); i++) {
            if (accepted.test(roots.get(i))) {
                action.accept(version.copyOf(roots.get(i)), states.homeOfRoot(i));
            }
        }
    }

    private Load newLoad(int word, Type type) {
        return new Load(type == Type.BOOL ? Type.I8 : type, make.offset(address, offsetOf(word)));
    }

    private Node typed(Load load, Type type) {
        return type == Type.BOOL ? make.convert(Op.TRUNC, Type.BOOL, load) : load;
    }

    private int offsetOf(int word) {
        return HOMES + word * states.wordBytes();
    }
}
