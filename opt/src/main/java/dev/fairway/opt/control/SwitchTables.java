package dev.fairway.opt.control;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Switch;
import dev.fairway.opt.phase.PhaseContext;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Switch-to-lookup-table conversion. A switch whose cases only give constants to the phis of one merge becomes a test
 * of the range and a {@link LookupTable} for each phi. Keys that are missing from the range take the default's
 * constants, so a switch whose default does anything else must have no gaps. The table is read only inside the range:
 * nothing is speculated. Nothing tells how often the gaps are hit, so all of the default's probability stays outside
 * the range.
 *
 * <pre>{@code
 * switch (k) { case 0: x = 7; case 1: x = 2; case 2: x = 9; default: x = 0; }   →  x = k <u 3 ? table[k] : 0;
 * }</pre>
 */
final class SwitchTables {
    /** Fewer cases do as well with comparisons. */
    private static final int MIN_CASES = 3;

    /** A sparser table would be mostly copies of the default. */
    private static final int MAX_ENTRIES_PER_CASE = 10;

    /** More loads than this cost more than the jump. */
    private static final int MAX_LOOKUPS = 4;

    private final Switch choice;
    private final Block merge;
    private final int size;

    private SwitchTables(Switch choice, int size) {
        this.choice = choice;
        this.size = size;
        merge = Arms.end(choice.caseEdge(0)).to();
    }

    static boolean apply(Block block, PhaseContext context) {
        if (!(block.terminator() instanceof Switch choice) || choice.caseCount() < MIN_CASES) {
            return false;
        }
        long span = choice.key(choice.caseCount() - 1) - choice.key(0);
        return span >= 0
                && span < (long) MAX_ENTRIES_PER_CASE * choice.caseCount()
                && new SwitchTables(choice, (int) span + 1).replace(context);
    }

    private boolean replace(PhaseContext context) {
        Edge[] edges = edgesByIndex();
        if (edges == null) {
            return false;
        }
        Node[] values = edges[0].phiInputs();
        Node[][] columns = new Node[values.length][];
        int lookups = 0;
        for (int i = 0; i < values.length; i++) {
            Phi phi = merge.phi(i);
            if (varies(phi, edges)) {
                columns[i] = new Node[size];
                Arrays.setAll(columns[i], index -> phi.valueOn(edges[index]));
                if (++lookups > MAX_LOOKUPS || !LookupTable.canHold(columns[i], context.unit())) {
                    return false;
                }
            }
        }
        Block block = choice.block();
        Folder make = Folder.verbatim(block.graph());
        Node index = make.binary(Op.ADD, choice.value(), -choice.key(0));
        Block inRange = block.graph().newBlockAfter(block);
        LookupTable lookup = new LookupTable(inRange, index, context);
        for (int i = 0; i < values.length; i++) {
            values[i] = columns[i] == null ? values[i] : lookup.of(columns[i]);
        }
        inRange.jumpTo(merge, values);
        if (Arms.isNeverTaken(choice.defaultEdge())) {
            block.jumpTo(inRange);
        } else {
            Edge outside = choice.defaultEdge();
            Edge inside = new Edge(inRange, Math.max(0, 1 - outside.probability()));
            Node test = make.compare(Predicate.ULE, index, size - 1);
            Mispredictions.inherit(block.terminate(new If(test, inside, outside, choice.source())), choice);
        }
        return true;
    }

    /** Returns the edge by which each value of the range enters the merge; null if one of them goes elsewhere. */
    private Edge @Nullable [] edgesByIndex() {
        Edge[] edges = new Edge[size];
        Arrays.fill(
                edges, Arms.end(Arms.isNeverTaken(choice.defaultEdge()) ? choice.caseEdge(0) : choice.defaultEdge()));
        for (int i = 0; i < choice.caseCount(); i++) {
            edges[(int) (choice.key(i) - choice.key(0))] = Arms.end(choice.caseEdge(i));
        }
        for (Edge edge : edges) {
            if (edge.to() != merge) {
                return null;
            }
        }
        return edges;
    }

    private static boolean varies(Phi phi, Edge[] edges) {
        for (Edge edge : edges) {
            if (phi.valueOn(edge) != phi.valueOn(edges[0])) {
                return true;
            }
        }
        return false;
    }
}
