package dev.fairway.runtime.convention;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lowers the C functions of one unit. They keep the platform's ABI, and get the {@link Checks} that their
 * {@link Safety} asks for. Calls of managed code go through entries.
 *
 * <p>A function that foreign code can call does not start while an error is pending. If it may fail itself, and no
 * frame would receive the error, it becomes that frame: it calls itself, and {@linkplain ErrorReports reports}.
 */
final class CFunctions {
    private final Unit unit;
    private final JitLowering.Shared shared;
    private final Set<String> unchecked;
    private final Set<String> addressTaken = new HashSet<>();
    private final Map<String, Boolean> failing = new HashMap<>();

    /** Takes the names of the runtime's own functions, which neither fail nor stop for the errors of others. */
    CFunctions(Unit unit, JitLowering.Shared shared, Set<String> unchecked) {
        this.unit = unit;
        this.shared = shared;
        this.unchecked = unchecked;
        if (shared.safety().mayFail()) {
            findTakenAddresses();
            unit.functions().forEach(function -> mayFail(function.name())); // Lowering may change the graphs.
        }
    }

    private void findTakenAddresses() {
        unit.aliases().forEach(alias -> addressTaken.add(alias.target()));
        unit.data().forEach(data -> data.references().forEach(reference -> addressTaken.add(reference.symbol())));
        for (FunctionDefinition function : unit.functions()) {
            for (SymbolAddress address : function.graph().symbols()) {
                if (address.hasUse(false)) {
                    addressTaken.add(address.symbol());
                }
            }
        }
    }

    /** Tells whether a call of a name, or an indirect one, may leave an error pending. */
    boolean mayFail(@Nullable String callee) {
        if (callee == null || !(unit.definition(callee) instanceof FunctionDefinition function)) {
            return callee == null || !callee.startsWith(Invocation.INTRINSIC_PREFIX);
        }
        Graph graph = function.graph();
        return !unchecked.contains(callee)
                && failing.computeIfAbsent(
                        callee,
                        key -> !PlainLowering.isPlain(graph)
                                || graph.contains(Op.CALL)
                                || graph.contains(Op.TAIL_CALL)
                                || graph.contains(Op.STACK_ALLOCATE)
                                || Checks.mayHaveLargeFrame(graph)
                                || (shared.safety().cancellable()
                                        && !PolledEdges.of(graph).isEmpty()));
    }

    /** Takes a function, which is left as it is unless the unit is expendable, and the name by which to report it. */
    FunctionDefinition lower(FunctionDefinition function, String writtenName) {
        // A fault unwinds, which C must not.
        if (PlainLowering.has(function.graph(), node -> node instanceof MemoryAccess access && access.isTrapping())) {
            throw new FairwayException("'" + writtenName + "' has a trapping access, which needs a managed function");
        }
        boolean isChecked = shared.safety().mayFail() && !unchecked.contains(function.name());
        boolean mayFail = isChecked && mayFail(function.name());
        boolean isEntry =
                isChecked && (function.linkage() != Linkage.INTERNAL || addressTaken.contains(function.name()));
        if (!mayFail && !isEntry && PlainLowering.isPlain(function.graph())) {
            return function;
        }
        Graph graph = unit.isExpendable() ? function.graph() : function.graph().duplicate();
        Checks checks = new Checks(graph, writtenName, shared, false);
        if (mayFail) {
            addChecks(graph, checks, Checks.mayHaveLargeFrame(graph));
        }
        PlainLowering.lower(
                graph, (code, trap) -> checks.raise(code, shared.sites().describe(code, trap)));
        if (mayFail && isEntry && !graph.prototype().variadic()) {
            GraphEmitter.insertBefore(
                    requireNonNull(graph.start().next()),
                    code -> receiveErrors(code, function.name(), graph.prototype()));
        }
        if (isEntry) {
            checks.checkPendingError(requireNonNull(graph.start().next()), null);
        }
        return function.withGraph(graph);
    }

    private void addChecks(Graph graph, Checks checks, boolean mayBeLarge) {
        Safety safety = shared.safety();
        List<FixedNode> nodes = GraphEmitter.fixedNodesBackwards(graph);
        checks.pollLoops();
        List<Invocation> checked = new ArrayList<>();
        for (FixedNode node : nodes) {
            if (safety.checksStack() && (node instanceof Call || (safety.cancellable() && node instanceof TailCall))) {
                checked.add((Invocation) node);
            }
        }
        boolean needsCheck = checks.checkStackBeforeIfCold(checked);
        for (FixedNode node : nodes) {
            if (node instanceof Call call && mayFail(call.callee())) {
                checks.checkPendingError(call.continuation(), call.origin());
            } else if (safety.checksStack() && node.is(Op.STACK_ALLOCATE)) {
                checks.checkAllocation((Intrinsic) node);
            }
        }
        if (needsCheck) {
            checks.checkStack();
        }
        if (safety.checksStack() && mayBeLarge) {
            checks.guardFrame();
        }
    }

    private static void receiveErrors(GraphEmitter code, String function, Prototype prototype) {
        code.leaveIf(Context.lacksReceiver(code, code.load(Type.I64, Context.address(code), Context.ENTRY)), () -> {
            code.setOrigin(null);
            Node outer = code.callFor(Type.I64, code.pointer(ErrorReports.get().enter()), code.stackPointer());
            Node[] results = code.call(prototype, code.symbol(function), code.parametersFrom(0));
            code.run(code.pointer(ErrorReports.get().leave()), outer);
            code.returnValues(results);
        });
    }
}
