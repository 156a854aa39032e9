package dev.fairway.cli.report;

import dev.fairway.codegen.view.BlockView;
import dev.fairway.codegen.view.EdgeView;
import dev.fairway.codegen.view.FunctionView;
import dev.fairway.ir.graph.Branch;
import dev.fairway.opt.decision.Figures;
import dev.fairway.opt.decision.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Reads the decisions of block layout off its result. Layout scores whole orders and so decides nothing edge by edge,
 * but what it comes to is which edges fall through: those that did not in source order are what it gained, and a
 * block's likeliest edge that still jumps is what it gave up.
 */
final class LayoutDecisions {
    /** What is rounded to 100%. */
    private static final double ALWAYS = 0.9995;

    private final FunctionView function;
    private final List<BlockView> blocks;
    private final List<String> labels;
    private final List<Decision> decisions = new ArrayList<>();

    private LayoutDecisions(FunctionView function, List<String> labels) {
        this.function = function;
        this.blocks = function.blocks();
        this.labels = labels;
    }

    static List<Decision> of(FunctionView function, List<String> labels) {
        LayoutDecisions layout = new LayoutDecisions(function, labels);
        if (function.isCold()) {
            String reason = function.entryCount() == 0 ? "the profile saw no call that is left" : "it is marked cold";
            layout.add(Topic.COLD_REGION, 0, true, "move the whole function to the cold region", reason, 1);
        }
        for (int place = 0; place < labels.size(); place++) {
            layout.explainEdgesOf(place);
        }
        return layout.decisions;
    }

    private void explainEdgesOf(int place) {
        BlockView block = blocks.get(place);
        if (block.endsInTable() || block.isCold()) {
            return;
        }
        for (EdgeView edge : block.edges()) {
            String action = "place " + labels.get(edge.to()) + " right after " + labels.get(place);
            if (edge.fallsThrough() && !edge.fallsThroughInSourceOrder()) {
                add(Topic.LAYOUT, edge.to(), true, action, gain(place, edge), edge.frequency());
            } else if (!edge.fallsThrough() && edge.probability() > 0.5 && edge.to() != place) {
                add(Topic.LAYOUT, edge.to(), false, action, obstacle(edge), edge.frequency());
            }
        }
    }

    private String gain(int place, EdgeView edge) {
        Branch branch = blocks.get(place).branch();
        if (branch == null) {
            return "it always runs next";
        }
        String share = (edge.probability() > ALWAYS && edge.probability() < 1 ? "nearly " : "")
                + Figures.percent(edge.probability()) + " of the time ("
                + branch.source().name().toLowerCase(Locale.ROOT) + ")";
        return edge.probability() >= 0.5
                ? "the branch goes there " + share
                : "the branch goes there " + share + ", and its likelier target is better placed elsewhere";
    }

    private String obstacle(EdgeView edge) {
        if (edge.to() == 0) {
            return "it is the entry, which must come first";
        }
        int before = edge.to() - 1;
        for (EdgeView rival : blocks.get(before).edges()) {
            if (rival.fallsThrough() && rival.frequency() >= edge.frequency()) {
                return "it follows " + labels.get(before) + ", which goes there at least as often";
            }
        }
        return "the order as a whole scores better without that; every loop needs one jump back";
    }

    private void add(Topic topic, int place, boolean isTaken, String action, String reason, double frequency) {
        decisions.add(new Decision(
                topic, labels.get(place), isTaken, action, reason, frequency, function.entryCount(), null));
    }
}
