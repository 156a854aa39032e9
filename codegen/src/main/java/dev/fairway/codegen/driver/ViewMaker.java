package dev.fairway.codegen.driver;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.placement.CodePlacement;
import dev.fairway.codegen.view.BlockView;
import dev.fairway.codegen.view.EdgeView;
import dev.fairway.codegen.view.FunctionView;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.If;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a {@link FunctionView} off a function that has just been emitted. */
final class ViewMaker {
    private final CodePlacement placement;
    private final List<MachineBlock> order;
    private final CodeBuffer buffer;
    private final CompiledFunction code;

    // By the index of a machine block.
    private final int[] places;
    private final int[] sourcePlaces;
    private final double[] inflow;

    /** By the index of a graph's block: the first machine block that came from it, which holds its code. */
    private final MachineBlock[] firstOfOrigin;

    private ViewMaker(MachineFunction function, CodePlacement placement, CodeBuffer buffer, CompiledFunction code) {
        this.placement = placement;
        this.order = placement.blocks();
        this.buffer = buffer;
        this.code = code;
        List<MachineBlock> all = function.blocks();
        places = placesIn(order, all.size());
        sourcePlaces = placesIn(CodePlacement.sourceOrder(function), all.size());
        inflow = new double[all.size()];
        inflow[0] = 1;
        for (MachineBlock block : order) {
            for (MachineEdge edge : block.successors()) {
                inflow[edge.to().index()] += edge.frequency();
            }
        }
        firstOfOrigin = new MachineBlock[all.get(0).origin().graph().blockLimit()];
        for (int i = all.size() - 1; i >= 0; i--) {
            firstOfOrigin[all.get(i).origin().index()] = all.get(i);
        }
    }

    static FunctionView view(
            MachineFunction function, CodePlacement placement, CodeBuffer buffer, CompiledFunction code) {
        ViewMaker maker = new ViewMaker(function, placement, buffer, code);
        List<BlockView> blocks = new ArrayList<>();
        for (int place = 0; place < maker.order.size(); place++) {
            blocks.add(maker.blockAt(place));
        }
        return new FunctionView(code, placement.hotness().entryCount(), blocks);
    }

    private static int[] placesIn(List<MachineBlock> order, int blockCount) {
        int[] places = new int[blockCount];
        for (int place = 0; place < order.size(); place++) {
            places[order.get(place).index()] = place;
        }
        return places;
    }

    private BlockView blockAt(int place) {
        MachineBlock block = order.get(place);
        boolean isCold = place >= placement.mainCount();
        int offset = buffer.offsetOf(block.label());
        int end = isCold ? code.cold().bytes().length : code.instructionBytes();
        if (!endsPart(place)) {
            end = buffer.offsetOf(order.get(place + 1).label());
        }
        Branch branch = !block.endsInJump() && block.origin().terminator() instanceof Branch choice ? choice : null;
        // A table's block keeps its whole frequency when it is copied.
        double frequency = block.endsInTable() ? inflow[block.index()] : block.frequency();
        return new BlockView(
                block.origin(),
                kindOf(block),
                sourcePlaces[block.index()],
                frequency,
                isCold,
                offset,
                end - offset,
                branch,
                edgesOf(block, branch));
    }

    private boolean endsPart(int place) {
        return place + 1 == placement.mainCount() || place + 1 == order.size();
    }

    private BlockView.Kind kindOf(MachineBlock block) {
        if (block.original() != block) {
            return BlockView.Kind.COPY;
        }
        if (block.isShared()) {
            return BlockView.Kind.SHARED;
        }
        return firstOfOrigin[block.origin().index()] == block ? BlockView.Kind.PLAIN : BlockView.Kind.ON_EDGE;
    }

    private List<EdgeView> edgesOf(MachineBlock block, @Nullable Branch branch) {
        List<MachineEdge> successors = List.of(block.successors());
        double total = successors.stream().mapToDouble(MachineEdge::frequency).sum();
        int place = places[block.index()];
        List<EdgeView> edges = new ArrayList<>(successors.size());
        for (MachineEdge edge : successors) {
            int to = edge.to().index();
            double ifNeverRun =
                    branch instanceof If ? branch.edge(edges.size()).probability() : 1.0 / successors.size();
            edges.add(new EdgeView(
                    places[to],
                    edge.frequency(),
                    total > 0 ? edge.frequency() / total : ifNeverRun,
                    !block.endsInTable() && places[to] == place + 1 && !endsPart(place),
                    !block.endsInTable() && sourcePlaces[to] == sourcePlaces[block.index()] + 1));
        }
        return edges;
    }
}
