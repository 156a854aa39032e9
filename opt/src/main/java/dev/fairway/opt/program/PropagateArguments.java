package dev.fairway.opt.program;

import dev.fairway.ir.analysis.References;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.support.IntList;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.phase.UnitPhase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Interprocedural constant propagation (IPCP): puts a constant or a symbol in the place of an internal function's
 * parameter, if every call passes that one. The function must be used in no other way than by calls that fit it.
 * Callers go first, so a value can travel down a chain of calls. The calls keep their arguments.
 *
 * <pre>{@code
 * static f(n) { return n * 2; }   // every call is f(4)   →  static f(n) { return 4 * 2; }
 * }</pre>
 */
public final class PropagateArguments implements UnitPhase {
    private record Site(int caller, Invocation call) {}

    @Override
    public String name() {
        return "propagate-arguments";
    }

    @Override
    public boolean needsAllCallers() {
        return true;
    }

    @Override
    public Unit run(Unit unit) {
        References references = new References(unit);
        List<Definition> definitions = unit.definitions();
        List<List<Site>> sites = findCalls(unit);
        @Nullable Node[][] known = new Node[definitions.size()][0];
        List<FunctionDefinition> changed = new ArrayList<>();
        IntList order = references.bottomUp();
        while (!order.isEmpty()) {
            int index = order.removeLast();
            if (definitions.get(index) instanceof FunctionDefinition function
                    && !function.isReplaceable()
                    && function.prototype().isPlain()
                    && sites.get(index).size() == references.useCount(index)) {
                known[index] = new Node[function.prototype().parameters().size()];
                boolean isUseful = false;
                for (int i = 0; i < known[index].length; i++) {
                    known[index][i] = commonArgument(index, i, sites.get(index), known);
                    isUseful |= known[index][i] != null;
                }
                if (isUseful) {
                    changed.add(specialised(function, known[index]));
                }
            }
        }
        return unit.replacing(changed);
    }

    /**
     * Returns the direct calls of each definition that have its prototype. An allocation may yet get other arguments.
     */
    private static List<List<Site>> findCalls(Unit unit) {
        List<Definition> definitions = unit.definitions();
        List<List<Site>> sites = new ArrayList<>(definitions.size());
        definitions.forEach(each -> sites.add(new ArrayList<>(0)));
        for (FunctionDefinition caller : unit.functions()) {
            int index = unit.indexOf(caller.name());
            for (SymbolAddress address : caller.graph().symbols()) {
                int target = unit.indexOf(address.symbol());
                for (Use use = address.firstUse(); use != null && target >= 0; use = use.next()) {
                    if (use.index() == 0
                            && use.user() instanceof Invocation call
                            && !call.has(Trait.ALLOCATES)
                            && definitions.get(target) instanceof FunctionDefinition callee
                            && call.prototype().equals(callee.prototype())) {
                        sites.get(target).add(new Site(index, call));
                    }
                }
            }
        }
        return sites;
    }

    /** Returns a leaf of some caller's graph, or null. A function that passes a parameter on to itself adds nothing. */
    private static @Nullable Node commonArgument(int callee, int position, List<Site> sites, @Nullable Node[][] known) {
        Node common = null;
        for (Site site : sites) {
            Node value = site.call.argument(position);
            if (value instanceof Parameter passed) {
                if (site.caller == callee && passed.index() == position) {
                    continue;
                }
                value = passed.index() < known[site.caller].length ? known[site.caller][passed.index()] : null;
            }
            if (!isSameLeaf(value, common == null ? value : common)) {
                return null;
            }
            common = value;
        }
        return common;
    }

    private static boolean isSameLeaf(@Nullable Node first, @Nullable Node second) {
        return (first instanceof Constant one && second instanceof Constant other && one.value() == other.value())
                || (first instanceof SymbolAddress name
                        && second instanceof SymbolAddress otherName
                        && name.symbol().equals(otherName.symbol()));
    }

    private static FunctionDefinition specialised(FunctionDefinition function, @Nullable Node[] values) {
        Graph graph = function.graph().duplicate();
        for (int i = 0; i < values.length; i++) {
            if (values[i] instanceof Constant constant) {
                graph.replaceUses(graph.parameter(i), graph.constant(constant.type(), constant.value()));
            } else if (values[i] instanceof SymbolAddress address) {
                graph.replaceUses(graph.parameter(i), graph.symbol(address.symbol()));
            }
        }
        return function.withGraph(graph);
    }
}
