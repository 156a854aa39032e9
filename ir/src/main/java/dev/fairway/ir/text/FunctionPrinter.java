package dev.fairway.ir.text;

import dev.fairway.ir.Convention;
import dev.fairway.ir.analysis.Schedule;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Prints a function whose blocks are all reachable: the blocks in input order, and each node where the schedule puts
 * it. Stack slots, roots and constant vectors come first. Phis are the parameters of their block.
 */
final class FunctionPrinter {
    private static final String INDENT = "    ";

    private final FunctionDefinition function;
    private final Graph graph;
    private final StringBuilder out;
    private final List<Block> blocks;
    private final Schedule schedule;
    private final List<Node> values = new ArrayList<>();
    private final Set<Node> slots = new LinkedHashSet<>();
    private final UniqueNames<Block> labels;
    private final InstructionPrinter instructions;

    FunctionPrinter(Unit unit, FunctionDefinition function, UniqueNames<AliasClass> regions, StringBuilder out) {
        this.function = function;
        this.graph = function.graph();
        this.out = out;
        blocks = graph.blocks();
        schedule = Schedule.of(graph);
        collectValues();
        labels = new UniqueNames<>(
                blocks, block -> block == graph.start() && block.name() == null ? "entry" : block.name(), "b");
        instructions = new InstructionPrinter(
                unit, function.name(), new UniqueNames<>(values, Node::name, ""), labels, regions);
    }

    private void collectValues() {
        for (int i = 0; i < graph.prototype().parameters().size(); i++) {
            values.add(graph.parameter(i));
        }
        int firstSlot = values.size();
        for (Block block : blocks) {
            for (int i = 0; i < block.phiCount(); i++) {
                values.add(block.phi(i));
            }
            for (Node node : schedule.nodes(block)) {
                for (int i = 0; i < node.inputCount(); i++) {
                    noteSlot(node.input(i));
                }
                if (node.hasValue()) {
                    values.add(node);
                }
            }
            for (int i = 0; i < block.successorCount(); i++) {
                for (Node argument : block.successor(i).phiInputs()) {
                    noteSlot(argument);
                }
            }
        }
        values.addAll(firstSlot, slots);
    }

    private void noteSlot(Node node) {
        if (node instanceof StackSlot || node instanceof RootSlot || node instanceof VectorConstant) {
            slots.add(node);
        }
    }

    void print() {
        head();
        for (Block block : blocks) {
            label(block);
            if (block == graph.start()) {
                slots.forEach(this::line);
            }
            for (Node node : schedule.nodes(block)) {
                if (!(node instanceof CallResult)) {
                    line(node);
                }
            }
        }
        out.append("}\n");
    }

    private void head() {
        Prototype prototype = graph.prototype();
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < prototype.parameters().size(); i++) {
            parameters.add(declaration(graph.parameter(i))
                    + Spelling.passing(prototype.parameters().get(i))
                    + (graph.isNoAlias(i) ? " no_alias" : ""));
        }
        if (prototype.variadic()) {
            parameters.add("...");
        }
        out.append(prototype.convention() == Convention.C ? "c function " : "function ")
                .append(Spelling.symbol(function.name()))
                .append(parameters)
                .append(Spelling.results(prototype.results()))
                .append(Spelling.traits(function.traits()))
                .append(function.alignment() == 1 ? "" : " align " + function.alignment())
                .append(Spelling.section(function.section()))
                .append(
                        function.graph().entryCount() < 0
                                ? ""
                                : " entry_count " + function.graph().entryCount())
                .append(SiteSyntax.spell(graph.position()))
                .append(" {\n");
    }

    private void label(Block block) {
        StringJoiner parameters = new StringJoiner(", ", "(", ")").setEmptyValue("");
        for (int i = 0; i < block.phiCount(); i++) {
            parameters.add(declaration(block.phi(i)));
        }
        out.append(labels.of(block)).append(parameters).append(":\n");
    }

    private String declaration(Node value) {
        return instructions.value(value) + ": " + value.type();
    }

    private void line(Node node) {
        out.append(INDENT)
                .append(instructions.print(node).replace("\n", "\n" + INDENT))
                .append('\n');
    }
}
