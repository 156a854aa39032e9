package dev.fairway.codegen.legalize;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;
import java.util.function.BiConsumer;

/** Spells out as loops what may not be done in one step: inline copies and fills, and allocations with probes. */
public final class LoopExpansions {
    private static final double GOES_ON = 0.75;

    /** What one round copies or fills. Every target does that much in line. */
    private static final int CHUNK_BYTES = 32;

    private final Graph graph;
    private final Folder make;

    private LoopExpansions(Graph graph) {
        this.graph = graph;
        this.make = Folder.verbatim(graph);
    }

    public static void run(FunctionDefinition function) {
        Graph graph = function.graph();
        boolean probes = function.has(Trait.STACK_PROBES) && graph.contains(Op.STACK_ALLOCATE);
        if (!probes && !graph.contains(Op.COPY) && !graph.contains(Op.FILL)) {
            return;
        }
        for (int id = graph.nodeLimit() - 1; id >= 0; id--) {
            Node node = graph.node(id);
            if (node instanceof BulkMemory bulk && bulk.isInline() && !Idioms.isInline(bulk)) {
                new LoopExpansions(graph).expand(bulk);
            } else if (probes && node instanceof Intrinsic allocation && node.is(Op.STACK_ALLOCATE)) {
                new LoopExpansions(graph).probe(allocation);
            }
        }
    }

    private void expand(BulkMemory bulk) {
        boolean fills = bulk.is(Op.FILL);
        Node done = make.constant(Type.I64, 0);
        if (!fills || bulk.source() instanceof Constant) {
            done = repeatBefore(
                    bulk,
                    done,
                    bulk.length(),
                    CHUNK_BYTES,
                    (body, at) -> body.append(new BulkMemory(
                            bulk.op(),
                            plus(bulk.destination(), at),
                            fills ? bulk.source() : plus(bulk.source(), at),
                            make.constant(Type.I64, CHUNK_BYTES))));
        }
        repeatBefore(
                bulk,
                done,
                bulk.length(),
                1,
                (body, at) -> body.append(new Store(
                        plus(bulk.destination(), at),
                        fills ? bulk.source() : body.append(new Load(Type.I8, plus(bulk.source(), at))))));
        graph.delete(bulk);
    }

    /** Allocations in a row are contiguous, so the last one's address is that of them all. */
    private void probe(Intrinsic allocation) {
        Node size = allocation.operand();
        touchAfter(requireNonNull(allocation.previous()));
        Node done = repeatBefore(
                allocation,
                make.constant(Type.I64, 0),
                size,
                Frame.PROBE_INTERVAL,
                (body, at) -> touchAfter(
                        body.append(new Intrinsic(Op.STACK_ALLOCATE, make.constant(Type.I64, Frame.PROBE_INTERVAL)))));
        graph.setInput(allocation, 0, make.binary(Op.SUB, size, done));
        touchAfter(allocation);
    }

    /** Reads what was allocated, so that the allocation stays, and the bottom of the stack. */
    private static void touchAfter(FixedNode node) {
        Intrinsic top = node.insertAfter(new Intrinsic(Op.STACK_SAVE));
        top.insertAfter(new Load(Type.I8, top, AliasClass.ANY, MemoryAccess.Mode.VOLATILE));
        if (node.is(Op.STACK_ALLOCATE)) {
            node.insertAfter(new Load(Type.I8, node, AliasClass.ANY, MemoryAccess.Mode.VOLATILE));
        }
    }

    /** Inserts {@code for (at = start; end - at >= step; at += step) body}, and returns the last {@code at}. */
    private Node repeatBefore(FixedNode place, Node start, Node end, int step, BiConsumer<Block, Node> fill) {
        Block before = place.block();
        Block after = before.splitBefore(place);
        Block header = graph.newBlockAfter(before);
        Block body = graph.newBlockAfter(header);
        Phi at = header.newPhi(Type.I64);
        before.jumpTo(header, start);
        Node fits = make.compare(Predicate.UGE, make.binary(Op.SUB, end, at), step);
        header.terminate(new If(fits, body, after, GOES_ON, Branch.Source.ESTIMATED));
        fill.accept(body, at);
        body.jumpTo(header, make.binary(Op.ADD, at, step));
        return at;
    }

    private Node plus(Node pointer, Node bytes) {
        return make.binary(Op.OFFSET, pointer, bytes);
    }
}
