package dev.fairway.ir.text;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.TlsModel;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Prints the top level of a file: the version, what the unit asks of its surroundings, then each definition. */
final class UnitPrinter {
    private final Unit unit;
    private final StringBuilder out = new StringBuilder();

    private UnitPrinter(Unit unit) {
        this.unit = unit;
    }

    static String print(Unit unit) {
        return new UnitPrinter(unit).text();
    }

    private String text() {
        out.append("fir ").append(Fir.VERSION).append('\n');
        Map<String, Graph> graphs = new LinkedHashMap<>();
        unit.functions().forEach(function -> graphs.put(function.name(), printablePart(function.graph())));
        List<AliasClass> regions = regions(graphs.values());
        UniqueNames<AliasClass> regionNames = new UniqueNames<>(regions, AliasClass::name, "r");
        paragraph(environment());
        paragraph(regions.stream().map(each -> declaration(each, regionNames)).toList());
        boolean afterData = false;
        for (Definition definition : unit.definitions()) {
            boolean isData = !(definition instanceof FunctionDefinition);
            out.append(afterData && isData ? "" : "\n");
            afterData = isData;
            if (definition.linkage() != Linkage.EXPORTED) {
                out.append(Spelling.keyword(definition.linkage())).append(' ');
            }
            if (definition instanceof FunctionDefinition function) {
                Graph graph = requireNonNull(graphs.get(function.name()));
                new FunctionPrinter(unit, function.withGraph(graph), regionNames, out).print();
            } else if (definition instanceof DataDefinition data) {
                new DataPrinter(data).print(out);
            } else if (definition instanceof Alias alias) {
                out.append("alias ").append(Spelling.symbol(alias.name())).append(" = ");
                out.append(Spelling.address(alias.target(), alias.offset())).append('\n');
            }
        }
        return out.toString();
    }

    /** Returns a copy without what the text leaves out, so that nothing unseen sways the schedule. */
    private static Graph printablePart(Graph original) {
        Graph graph = original.duplicate();
        DeadCode.removeUnreachableBlocks(graph);
        ArrayDeque<Node> candidates = new ArrayDeque<>();
        for (int id = 0; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof FloatingNode node) {
                candidates.add(node);
            }
        }
        while (!candidates.isEmpty()) {
            Node node = candidates.remove();
            if (node instanceof FloatingNode && node.inputCount() > 0 && !node.isUsed() && !node.isDeleted()) {
                graph.delete(node);
                for (int i = 0; i < node.inputCount(); i++) {
                    candidates.add(node.input(i));
                }
            }
        }
        // Removal disturbs the order of predecessors; a copy has them in the order of the text.
        return graph.blocks().size() == graph.blockLimit() ? graph : GraphCopy.of(graph, name -> name);
    }

    /** Returns the regions that accesses name, each after those that contain it. */
    private static List<AliasClass> regions(Collection<Graph> graphs) {
        Set<AliasClass> found = new LinkedHashSet<>();
        for (Graph graph : graphs) {
            for (Block block : graph.blocks()) {
                for (FixedNode node = block.next(); node != null; node = node.next()) {
                    if (node instanceof MemoryAccess access && access.region() != AliasClass.ANY) {
                        addWithAncestors(access.region(), found);
                    }
                }
            }
        }
        return List.copyOf(found);
    }

    private static void addWithAncestors(AliasClass region, Set<AliasClass> found) {
        ArrayDeque<AliasClass> missing = new ArrayDeque<>();
        for (AliasClass each = region;
                each.parent() != null && !found.contains(each);
                each = requireNonNull(each.parent())) {
            missing.push(each);
        }
        found.addAll(missing);
    }

    private static String declaration(AliasClass region, UniqueNames<AliasClass> names) {
        AliasClass parent = requireNonNull(region.parent());
        String place = parent.parent() == null ? " of " + Spelling.quote(parent.name()) : " in !" + names.of(parent);
        return "region !" + names.of(region) + (parent == AliasClass.ANY ? "" : place);
    }

    private List<String> environment() {
        Unit.Environment environment = unit.environment();
        List<String> lines = new ArrayList<>();
        String architecture = environment.architecture();
        if (architecture != null) {
            lines.add("architecture " + Spelling.quote(architecture));
        }
        new TreeSet<>(environment.weakImports()).forEach(name -> lines.add("import weak " + Spelling.symbol(name)));
        new TreeSet<>(environment.hiddenImports()).forEach(name -> lines.add("import hidden " + Spelling.symbol(name)));
        new TreeSet<>(environment.kept()).forEach(name -> lines.add("keep " + Spelling.symbol(name)));
        new TreeMap<>(environment.threadLocals())
                .forEach((name, model) -> lines.add("thread_local "
                        + (model == TlsModel.DYNAMIC ? "" : Spelling.keyword(model) + " ") + Spelling.symbol(name)));
        new TreeSet<>(environment.protections()).forEach(each -> lines.add("protect " + Spelling.keyword(each)));
        environment.constructors().forEach(hook -> lines.add("constructor " + hook(hook)));
        environment.destructors().forEach(hook -> lines.add("destructor " + hook(hook)));
        return lines;
    }

    private static String hook(Unit.Hook hook) {
        return Spelling.symbol(hook.function())
                + (hook.priority() == Unit.Hook.DEFAULT_PRIORITY ? "" : " priority " + hook.priority());
    }

    private void paragraph(List<String> lines) {
        out.append(lines.isEmpty() ? "" : "\n");
        lines.forEach(line -> out.append(line).append('\n'));
    }
}
