package dev.fairway.runtime.convention;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Rethrow;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Protection;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.roots.RootFrames;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Lowers the conventions for an object file, where there is no Java to return to. Every function has the plain C ABI,
 * and nothing checks the stack. A trap that nothing catches ends in the handler of the {@link ObjectRoutines}.
 *
 * <p>A function that catches or has roots asks for its thread's {@link Context}. There are no entries that could keep a
 * trap from unwinding C frames. Instead, in a unit that catches, managed code hides the trap exit while it calls C.
 */
public final class ObjectLowering {
    private final Unit unit;
    private final AddedDefinitions additions;
    private final SiteTable sites;
    private final ObjectRoutines routines;

    private final boolean catches;

    private ObjectLowering(Unit unit) {
        this.unit = unit;
        this.additions = new AddedDefinitions(unit);
        this.sites = new SiteTable(additions);
        this.catches = uses(node -> node instanceof Call call && call.has(Trait.CATCHING));
        this.routines = new ObjectRoutines(unit, additions, catches || uses(ObjectLowering::concernsRoots));
    }

    /** Takes an optimised unit, which is left as it is. */
    public static Unit lower(Unit unit) {
        return new ObjectLowering(unit).lower();
    }

    private boolean uses(Predicate<Node> kind) {
        return unit.functions().stream()
                .anyMatch(function ->
                        PlainLowering.isManaged(function.prototype()) && PlainLowering.has(function.graph(), kind));
    }

    private static boolean concernsRoots(Node node) {
        return node instanceof RootAccess || node.is(Op.ACTIVE_ROOTS);
    }

    private Unit lower() {
        List<Definition> definitions = new ArrayList<>();
        for (Definition definition : unit.definitions()) {
            definitions.add(definition instanceof FunctionDefinition function ? lower(function) : definition);
        }
        sites.finish();
        // Going to a trap exit would leave return addresses on a shadow stack.
        return new Unit(
                additions.after(definitions),
                catches ? unit.environment().without(Protection.SHADOW_STACK) : unit.environment());
    }

    private FunctionDefinition lower(FunctionDefinition function) {
        if (PlainLowering.isPlain(function.graph())) {
            return function;
        }
        Graph graph = function.graph().duplicate();
        if (PlainLowering.isManaged(graph.prototype())) {
            lowerManaged(graph);
        }
        PlainLowering.lower(graph, (code, trap) -> routines.raise(code, sites.describe(code, trap)));
        return function.withGraph(graph);
    }

    /** A slot stands for the context at first, so that only a function that needs the real one asks for it. */
    private void lowerManaged(Graph graph) {
        Node context = graph.newSlot(1, 1);
        if (PlainLowering.has(graph, ObjectLowering::concernsRoots)) {
            RootFrames.lower(graph, Folder.verbatim(graph).offset(context, Context.ROOTS));
        }
        CatchingCalls catching = new CatchingCalls(context, ObjectRoutines::recover);
        for (FixedNode node : GraphEmitter.fixedNodesBackwards(graph)) {
            if (node instanceof Rethrow rethrow) {
                GraphEmitter.replace(rethrow, code -> routines.raise(code, rethrow.error(), rethrow.value()));
            } else if (catches && node instanceof Invocation call && leavesManagedCode(call)) {
                Call plain = call instanceof TailCall tail ? tail.toCallAndReturn() : (Call) call;
                hideTrapExit(plain, context);
                if (plain.has(Trait.CATCHING)) {
                    catching.lowerPlain(plain, false);
                }
            } else if (node instanceof Call call && call.has(Trait.CATCHING)) {
                catching.lowerManaged(call, PlainLowering.plain(call.prototype()), call.target(), call.arguments());
            }
        }
        if (context.isUsed()) {
            GraphEmitter.insertBefore(
                    requireNonNull(graph.start().next()), code -> graph.replaceUses(context, routines.context(code)));
        }
        graph.delete(context);
    }

    private boolean leavesManagedCode(Invocation call) {
        String callee = call.callee();
        return !PlainLowering.isManaged(call.prototype()) || (callee != null && unit.definition(callee) == null);
    }

    private static void hideTrapExit(Call call, Node context) {
        Graph graph = call.block().graph();
        Node field = Folder.verbatim(graph).offset(context, Context.TRAP_EXIT);
        Node exit = call.insertBefore(new Load(Type.PTR, field));
        call.insertBefore(new Store(field, graph.constant(Type.PTR, 0)));
        call.continuation().insertBefore(new Store(field, exit));
    }
}
