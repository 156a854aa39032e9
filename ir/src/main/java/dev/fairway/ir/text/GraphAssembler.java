package dev.fairway.ir.text;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Dominators;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.TypeRules;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.text.FirScope.Binding;
import dev.fairway.ir.text.FirToken.Kind;
import dev.fairway.ir.text.Syntax.BlockParameter;
import dev.fairway.ir.text.Syntax.Instruction;
import dev.fairway.ir.text.Syntax.Section;
import dev.fairway.ir.unit.FunctionDefinition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes the graph of a parsed function. Blocks may come in any order, so it declares every name first, then describes
 * each instruction after those that it uses (which gives constants their types), and only then puts the nodes into the
 * graph, in the order of the text. Dominance is checked on the text: there, even a pure value has a place.
 */
final class GraphAssembler {
    private final Syntax.Function function;
    private final Graph graph;
    private final FirScope scope;
    private final List<Line> lines = new ArrayList<>();

    /** An instruction on its way into the graph. */
    private static final class Line {
        final Instruction instruction;
        final Block block;
        final List<CallResult> results = new ArrayList<>(0);
        boolean started;

        @Nullable
        Node node;

        Line(Instruction instruction, Block block) {
            this.instruction = instruction;
            this.block = block;
        }
    }

    GraphAssembler(
            Syntax.Function function,
            SourceText source,
            Map<String, Prototype> prototypes,
            Map<String, AliasClass> regions) {
        this.function = function;
        this.graph = new Graph(function.prototype());
        this.scope = new FirScope(function.name().text(), graph, source, prototypes, regions);
    }

    FunctionDefinition assemble() {
        graph.setEntryCount(function.entryCount());
        graph.setPosition(function.position());
        for (int parameter : function.noAliasParameters()) {
            graph.markNoAlias(parameter);
        }
        for (int i = 0; i < function.parameters().size(); i++) {
            declareParameter(function.parameters().get(i), graph.start(), graph.parameter(i));
        }
        for (Section section : function.sections()) {
            declare(section, lines.isEmpty() ? graph.start() : graph.newBlock());
        }
        lines.forEach(this::describeAfterItsInputs);
        Folder folder = Folder.verbatim(graph);
        lines.forEach(line -> place(line, folder));
        checkDominance();
        return new FunctionDefinition(
                function.name().text(),
                function.linkage(),
                function.traits(),
                graph,
                function.section(),
                function.alignment());
    }

    /** Returns where a node was written; zero if it was not in this function. */
    int offsetOf(Node node) {
        return lines.stream()
                .filter(line -> line.node == node)
                .mapToInt(line -> line.instruction.mnemonic().offset())
                .findFirst()
                .orElse(0);
    }

    private void declareParameter(FirToken name, Block block, Node node) {
        scope.declare(name, block, -1).node = node;
        node.setName(name.text());
    }

    private void declare(Section section, Block block) {
        FirToken label = section.label();
        if (label != null) {
            scope.label(label, block);
        }
        for (BlockParameter parameter : section.parameters()) {
            declareParameter(parameter.name(), block, block.newPhi(parameter.type()));
        }
        for (Instruction instruction : section.instructions()) {
            for (FirToken result : instruction.results()) {
                if (result.kind() == Kind.VALUE) {
                    scope.declare(result, block, lines.size());
                }
            }
            lines.add(new Line(instruction, block));
        }
    }

    private void describeAfterItsInputs(Line root) {
        ArrayDeque<Line> pending = new ArrayDeque<>(2);
        pending.push(root);
        while (!pending.isEmpty()) {
            Line line = pending.element();
            if (line.started) {
                pending.pop();
                if (line.node == null) {
                    describe(line);
                }
                continue;
            }
            line.started = true;
            for (FirToken use : line.instruction.uses()) {
                Binding binding = scope.binding(use);
                if (binding.node == null) {
                    Line definition = lines.get(binding.instruction);
                    if (definition.started) {
                        throw scope.error(use, use + " depends on itself");
                    }
                    pending.push(definition);
                }
            }
        }
    }

    private void describe(Line line) {
        FirToken mnemonic = line.instruction.mnemonic();
        Node node = line.instruction.recipe().describe(scope);
        String problem = TypeRules.problem(node, graph.prototype());
        if (problem != null) {
            throw scope.error(mnemonic, problem);
        }
        line.node = node;
        List<FirToken> names = line.instruction.results();
        int count = node instanceof Call call ? call.resultCount() : node.hasValue() ? 1 : 0;
        if (!names.isEmpty() && names.size() != count) {
            boolean forgotResults = node instanceof Call && count == 0;
            throw scope.error(
                    names.get(0),
                    FirScope.miscount("this " + mnemonic.text() + " gives", count, names.size())
                            + (forgotResults ? "; types of results follow the arguments, as in '-> i32'" : ""));
        }
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).kind() == Kind.VALUE) {
                bind(names.get(i), node instanceof Call call ? result(line, call, i) : node);
            }
        }
    }

    private static CallResult result(Line line, Call call, int index) {
        CallResult result = new CallResult(call, index);
        line.results.add(result);
        return result;
    }

    private void bind(FirToken name, Node node) {
        scope.binding(name).node = node;
        if (!(node instanceof Constant)) {
            node.setName(name.text());
        }
    }

    private void place(Line line, Folder folder) {
        if (line.node instanceof Terminator terminator) {
            line.block.terminate(terminator);
            for (int i = 0; i < terminator.edgeCount(); i++) {
                scope.passArguments(terminator.edge(i));
            }
        } else if (line.node instanceof FixedNode fixed) {
            line.block.append(fixed);
            line.results.forEach(line.block::append);
        } else if (line.node instanceof FloatingNode floating && !floating.isLeaf()) {
            folder.make(floating);
        }
    }

    private void checkDominance() {
        ControlFlow flow = ControlFlow.of(graph);
        Dominators dominators = flow.dominators();
        for (int number = 0; number < lines.size(); number++) {
            Line line = lines.get(number);
            for (FirToken use : line.instruction.uses()) {
                Binding definition = scope.binding(use);
                if (definition.block == line.block && definition.instruction > number) {
                    throw scope.error(use, use + " is used before it is defined");
                }
                if (flow.isReachable(line.block)
                        && !(flow.isReachable(definition.block)
                                && dominators.dominates(definition.block, line.block))) {
                    throw scope.error(
                            use,
                            use + " does not dominate this use: control can get here without passing block '"
                                    + definition.block + "'");
                }
            }
        }
    }
}
