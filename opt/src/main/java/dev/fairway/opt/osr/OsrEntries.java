package dev.fairway.opt.osr;

import dev.fairway.ir.Convention;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Switch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * The entries for on-stack replacement (OSR), which are the slow function's side of a {@link LoopPlan}: it keeps values
 * in their homes, and can call each outlined loop.
 *
 * <pre>{@code
 * while (c) body;   →  while (c) { if (compiled) { save; exit = loop(buffer); resume at exit; } body; }
 * }</pre>
 */
public final class OsrEntries {
    private final LoopPlan plan;
    private final GraphCopy copy;
    private final Graph graph;
    private final OsrBuffer homes;

    /** By home: its latest load, and the block of the plan for which that was made. */
    private final Node[] loaded;

    private final Block[] loadedFor;

    /** Takes a fresh copy of the plan's graph, and makes it use the homes. */
    public OsrEntries(LoopPlan plan, GraphCopy copy) {
        this.plan = plan;
        this.copy = copy;
        graph = copy.copyOf(plan.graph().start()).graph();
        homes = new OsrBuffer(
                Folder.verbatim(graph),
                graph.newSlot(plan.bufferWords() * plan.wordBytes(), Long.BYTES),
                plan.wordBytes(),
                0);
        loaded = new Node[plan.homed().size()];
        loadedFor = new Block[loaded.length];
        if (loaded.length > 0) {
            plan.graph().blocks().forEach(this::loadFromHomes);
        }
        for (Node value : plan.homed()) {
            homes.store(copy.copyOf(plan.blockOf(value)), plan.homeOf(value), copy.copyOf(value));
        }
    }

    private void loadFromHomes(Block block) {
        for (Node node : plan.nodes(block)) {
            for (int i = 0; i < node.inputCount(); i++) {
                if (plan.isReadFromHome(node.input(i), block)) {
                    graph.setInput(copy.copyOf(node), i, loadIn(block, node.input(i)));
                }
            }
        }
        for (int i = 0; i < block.successorCount(); i++) {
            Edge edge = block.successor(i);
            Edge copied = copy.copyOf(block).successor(i);
            for (int position = 0; position < edge.to().phiCount(); position++) {
                Phi phi = edge.to().phi(position);
                if (plan.isReadFromHome(phi.valueOn(edge), block)) {
                    graph.setInput(copy.copyOf(phi), copied.index(), loadIn(block, phi.valueOn(edge)));
                }
            }
        }
    }

    private Node loadIn(Block block, Node value) {
        int home = plan.homeOf(value);
        if (loadedFor[home] != block) {
            loadedFor[home] = block;
            loaded[home] = homes.loadAtStart(copy.copyOf(block), home, value.type());
        }
        return loaded[home];
    }

    /**
     * Ends a block with a call of an outlined loop, and with the jumps to where that left off.
     *
     * @param from runs just after the phis of the loop's header, in place of the rest of that block
     */
    public void transfer(int loop, Block from, String outlined) {
        OsrBoundary boundary = plan.boundary(loop);
        OsrBuffer buffer = homes.from(plan.homed().size());
        Block header = copy.copyOf(boundary.header());
        for (int i = 0; i < header.phiCount(); i++) {
            buffer.store(from, i, header.phi(i));
        }
        for (int i = 0; i < boundary.inputs().size(); i++) {
            Node input = boundary.inputs().get(i);
            Node value = plan.isReadFromHome(input, boundary.header())
                    ? homes.load(from, plan.homeOf(input), input.type())
                    : copy.copyOf(input);
            buffer.store(from, boundary.inputWord(i), value);
        }
        boundary.storeRoots(from, buffer, copy);
        Call call = new Call(LoopPlan.prototypeOfLoopIn(graph), Set.of(), graph.symbol(outlined), homes.address());
        Node exit = from.append(call).insertAfter(new CallResult(call, 0));
        boundary.loadRoots(from, buffer, copy);
        dispatch(from, exit, boundary, resumption(header, buffer));
    }

    private Block resumption(Block header, OsrBuffer buffer) {
        Block resume = graph.newBlock();
        Node[] values = new Node[header.phiCount()];
        Arrays.setAll(values, i -> buffer.load(resume, i, header.phi(i).type()));
        resume.jumpTo(header, values);
        return resume;
    }

    /** To resume is the default. */
    private void dispatch(Block from, Node exit, OsrBoundary boundary, Block resume) {
        List<Block> blocks = new ArrayList<>(List.of(resume));
        long[] keys = LongStream.range(
                        OsrBoundary.FIRST_EXIT,
                        OsrBoundary.FIRST_EXIT + boundary.targets().size())
                .toArray();
        if (graph.prototype().convention() == Convention.C) {
            keys = LongStream.concat(LongStream.of(OsrBoundary.TRAPPED), LongStream.of(keys))
                    .toArray();
            blocks.add(returnOfZeros());
        }
        boundary.targets().forEach(target -> blocks.add(copy.copyOf(target)));
        Edge[] edges = new Edge[blocks.size()];
        Arrays.setAll(edges, i -> new Edge(blocks.get(i), 1.0 / edges.length));
        from.terminate(new Switch(exit, keys, edges, Branch.Source.ESTIMATED));
    }

    private Block returnOfZeros() {
        Block block = graph.newBlock();
        block.terminate(new Return(graph.prototype().results().stream()
                .map(type -> graph.zero(type))
                .toArray(Node[]::new)));
        return block;
    }
}
