package dev.fairway.cli.listing;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.support.Printable;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.decision.Figures;
import java.util.Locale;

/**
 * Writes graphs in Graphviz's language, with a cluster for each function. Fixed nodes are boxes on thick red control
 * edges. Floating nodes are ovals, and data edges are thin, blue and dashed. Names appear only in labels.
 */
public final class Dot {
    private static final String CONTROL = "class=control, color=firebrick, fontcolor=firebrick, penwidth=2.5, weight=8";
    private static final String DATA = "class=data, color=steelblue, fontcolor=steelblue, style=dashed";
    private static final String PHI = "class=phi, color=gray50, style=dotted, arrowhead=none";

    private final StringBuilder out = new StringBuilder();
    private int functionNumber;

    private Dot() {}

    public static String of(Unit unit) {
        Dot dot = new Dot();
        dot.out.append("digraph program {\n  node [fontname=Helvetica];\n  edge [fontname=Helvetica, fontsize=10];\n");
        unit.functions().forEach(dot::write);
        return dot.out.append("}\n").toString();
    }

    private void write(FunctionDefinition function) {
        out.append("  subgraph cluster_").append(++functionNumber).append(" {\n");
        out.append("    label=").append(quote(function.name())).append(";\n");
        Graph graph = function.graph();
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node != null && (!(node instanceof FloatingNode) || node.isUsed() || node.inputCount() > 0)) {
                out.append("    ").append(idOf(node)).append(" [").append(shapeOf(node));
                out.append(", label=").append(quote(describe(node))).append("];\n");
                writeEdges(node);
            }
        }
        out.append("  }\n");
    }

    private void writeEdges(Node node) {
        for (int i = 0; i < node.inputCount(); i++) {
            String label = node instanceof Phi phi
                    ? "from " + phi.block().predecessor(i).from()
                    : node.inputCount() > 1 ? Integer.toString(i) : "";
            writeEdge(node.input(i), node, DATA, label);
        }
        if (node instanceof Phi phi) {
            writeEdge(phi.block(), phi, PHI, "");
        } else if (node instanceof Terminator terminator) {
            for (int i = 0; i < terminator.edgeCount(); i++) {
                String label = terminator instanceof Branch branch ? describeEdge(branch, i) : "";
                writeEdge(node, terminator.edge(i).to(), CONTROL, label);
            }
        } else if (node instanceof FixedNode fixed) {
            writeEdge(node, requireNonNull(fixed.next()), CONTROL, "");
        }
    }

    private void writeEdge(Node from, Node to, String style, String label) {
        out.append("    ")
                .append(idOf(from))
                .append(" -> ")
                .append(idOf(to))
                .append(" [")
                .append(style);
        out.append(label.isEmpty() ? "" : ", label=" + quote(label)).append("];\n");
    }

    private String idOf(Node node) {
        return "f" + functionNumber + "n" + node.id();
    }

    private static String shapeOf(Node node) {
        if (node instanceof Block) {
            return "shape=box, style=filled, fillcolor=mistyrose";
        }
        return node instanceof FixedNode ? "shape=box" : node.inputCount() == 0 ? "shape=plaintext" : "shape=oval";
    }

    private static String describeEdge(Branch branch, int index) {
        String choice = index == 0 ? "true" : "false";
        if (branch instanceof Switch cases) {
            choice = index == 0 ? "default" : Long.toString(cases.key(index - 1));
        }
        return choice + ": " + Figures.percent(branch.edge(index).probability());
    }

    private static String describe(Node node) {
        if (node instanceof Block block) {
            return block.toString();
        }
        if (node instanceof SymbolAddress address) {
            return "@" + address.symbol();
        }
        if (node instanceof Constant constant) {
            return constant.type() + " " + valueOf(constant);
        }
        return (node.name() == null ? "" : "%" + node.name() + " = ")
                + operationOf(node)
                + (node.hasValue() ? ": " + node.type() : "");
    }

    private static String valueOf(Constant constant) {
        return switch (constant.type()) {
            case F32 -> Float.toString(Float.intBitsToFloat((int) constant.value()));
            case F64 -> Double.toString(Double.longBitsToDouble(constant.value()));
            case BOOL -> Boolean.toString(!constant.isZero());
            default -> Long.toString(constant.value());
        };
    }

    private static String operationOf(Node node) {
        String mnemonic = node.op().mnemonic();
        if (node instanceof Compare compare) {
            return compare.predicate().mnemonic();
        }
        if (node instanceof Branch branch) {
            return mnemonic + " (" + branch.source().name().toLowerCase(Locale.ROOT) + ")";
        }
        return node instanceof Parameter parameter ? mnemonic + " " + parameter.index() : mnemonic;
    }

    /** In a label, Graphviz gives a meaning to backslashes and to HTML's entities. */
    private static String quote(String text) {
        return '"'
                + Printable.of(text).replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;")
                + '"';
    }
}
