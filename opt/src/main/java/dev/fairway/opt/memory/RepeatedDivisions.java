package dev.fairway.opt.memory;

import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.SUB;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Dominators;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import java.util.List;
import org.graalvm.collections.EconomicMap;

/**
 * Lets a division reuse one with the same operands that dominates it, and computes a remainder from the quotient when
 * both are wanted. Whichever comes first has trapped, or has promised not to, for both.
 */
final class RepeatedDivisions {

    private RepeatedDivisions() {}

    static void share(Graph graph) {
        Dominators dominators = ControlFlow.of(graph).dominators();
        Folder fold = Folder.folding(graph);
        // In pre-order, a division that does not dominate this block dominates no later one either.
        EconomicMap<List<Object>, Division> available = EconomicMap.create();
        for (Block block : dominators.treeOrder()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof Division division) {
                    List<Object> operands = List.of(division.dividend(), division.divisor(), division.isSigned());
                    Division earlier = available.get(operands);
                    boolean reusable = earlier != null && dominators.dominates(earlier.block(), block);
                    available.put(operands, earlier != null && reusable ? merge(fold, earlier, division) : division);
                }
            }
        }
    }

    /** Returns the one division that is left. */
    private static Division merge(Folder fold, Division earlier, Division later) {
        Graph graph = fold.graph();
        if (earlier.op() == later.op()) {
            graph.replace(later, earlier);
            return earlier;
        }
        if (later.isRemainder()) {
            graph.replace(later, remainderFrom(fold, earlier));
            return earlier;
        }
        Division quotient =
                earlier.insertBefore(new Division(later.op(), later.dividend(), later.divisor(), earlier.site()));
        quotient.setOrigin(earlier.origin());
        graph.replace(later, quotient);
        graph.replace(earlier, remainderFrom(fold, quotient));
        return quotient;
    }

    private static Node remainderFrom(Folder fold, Division quotient) {
        return fold.binary(SUB, quotient.dividend(), fold.binary(MUL, quotient, quotient.divisor()));
    }
}
