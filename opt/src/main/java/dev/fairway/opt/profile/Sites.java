package dev.fairway.opt.profile;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import java.util.ArrayList;
import java.util.List;

/** Numbers the places of a function at which a profile counts. */
final class Sites {
    private Sites() {}

    /** Returns the indirect calls and the branches, in input order. The graph has no unreachable block. */
    static List<FixedNode> of(Graph graph) {
        List<FixedNode> sites = new ArrayList<>();
        for (Block block : graph.blocks()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof Branch || (node instanceof Call call && call.callee() == null)) {
                    sites.add(node);
                }
            }
        }
        return sites;
    }
}
