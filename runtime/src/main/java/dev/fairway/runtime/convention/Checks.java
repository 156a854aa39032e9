package dev.fairway.runtime.convention;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.TrapSite;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The cold branches by which one function notices that it must stop: for want of stack, for a request to cancel, or for
 * an error that a callee has left pending. A managed function then unwinds. A C function cannot, since its caller may
 * be foreign; it returns zeros, which no caller of ours uses, as each checks first.
 *
 * <p>The loads are plain, so that they fold into their tests; no optimiser runs later to move them.
 */
final class Checks {
    /** No node takes more of a frame than this, for spills, saves and arguments. */
    private static final int MAX_FRAME_BYTES_PER_NODE = 16;

    private static final int MAX_FRAME_BYTES_PER_VECTOR = 64;

    /** With more cold calls, one check at the start is better than the code for one before each. */
    private static final int MAX_COLD_CHECKS = 6;

    private final Graph graph;
    private final String name;
    private final JitLowering.Shared shared;
    private final boolean isManaged;

    /** Takes the name by which to report the function. A managed one has its context as its first parameter. */
    Checks(Graph graph, String name, JitLowering.Shared shared, boolean isManaged) {
        this.graph = graph;
        this.name = name;
        this.shared = shared;
        this.isManaged = isManaged;
    }

    /** Ends a block by raising the trap with a site and a value. */
    void raise(GraphEmitter code, Node... siteAndValue) {
        if (isManaged) {
            code.leaveThrough(code.pointer(TrapRoutines.get().trap()), siteAndValue);
        } else {
            code.call(
                    Prototype.ofC(List.of(Type.PTR, Type.I64)),
                    Set.of(Trait.COLD),
                    code.pointer(ErrorReports.get().fail()),
                    siteAndValue);
            code.returnZeros();
        }
    }

    /** Stops in front of a node if an error is pending. Takes the origin of the call that may have left it. */
    void checkPendingError(FixedNode place, @Nullable NodeSourcePosition origin) {
        GraphEmitter.insertBefore(place, code -> {
            code.setOrigin(origin);
            code.leaveIf(
                    PendingError.exists(code, context(code)),
                    isManaged
                            ? () -> code.leaveThrough(
                                    code.pointer(TrapRoutines.get().unwind()))
                            : code::returnZeros);
        });
    }

    /** Polls in the loops of cancellable code. The stack check covers recursion and tail calls. */
    void pollLoops() {
        for (Edge edge : shared.safety().cancellable() ? PolledEdges.of(graph) : List.<Edge>of()) {
            GraphEmitter.insertBefore(
                    edge.split().terminator(),
                    code -> code.leaveIf(
                            code.isNotZero(code.load(Type.I32, context(code), Context.CANCEL_REQUESTS)),
                            () -> raise(code, site(code, TrapReason.CANCELLED), code.i64(0))));
        }
    }

    /**
     * Takes the calls that need a check of the stack. If they are few and all cold, as the exits of a leaf are, each
     * gets its own. Otherwise returns true, and the function needs {@linkplain #checkStack one at its start}.
     */
    boolean checkStackBeforeIfCold(List<Invocation> calls) {
        if (calls.size() > MAX_COLD_CHECKS || !calls.stream().allMatch(call -> call.has(Trait.COLD))) {
            return true;
        }
        calls.forEach(call -> checkStackBefore(call.node()));
        return false;
    }

    /**
     * Traps at the start if the stack pointer is below the limit, as it always is in cancellable code that must stop.
     */
    void checkStack() {
        checkStackBefore(requireNonNull(graph.start().next()));
    }

    private void checkStackBefore(FixedNode place) {
        boolean polls = shared.safety().cancellable();
        GraphEmitter.insertBefore(place, code -> {
            Node top = code.stackPointer();
            Node limit = code.load(Type.I64, context(code), polls ? Context.POLLED_STACK_LIMIT : Context.STACK_LIMIT);
            code.rarely(
                    code.values().compare(Predicate.ULT, top, limit),
                    () -> onOwnStack(code, () -> {
                        Node site = site(code, TrapReason.STACK_OVERFLOW);
                        if (polls) {
                            Node overflows = code.values()
                                    .compare(
                                            Predicate.ULT,
                                            top,
                                            code.load(Type.I64, context(code), Context.STACK_LIMIT));
                            site = code.values().select(overflows, site, site(code, TrapReason.CANCELLED));
                        }
                        raise(code, site, code.i64(0));
                    }));
        });
    }

    /** Traps in front of an allocation that would take the stack pointer below the limit. */
    void checkAllocation(Intrinsic allocation) {
        GraphEmitter.insertBefore(allocation, code -> {
            Folder values = code.values();
            Node top = code.stackPointer();
            Node limit = code.load(Type.I64, context(code), Context.STACK_LIMIT);
            Node exhausted = values.compare(Predicate.ULT, top, limit);
            Node tooMany = values.compare(Predicate.UGT, allocation.operand(), values.binary(Op.SUB, top, limit));
            code.rarely(values.binary(Op.OR, exhausted, tooMany), () -> onOwnStack(code, () -> raiseOverflow(code)));
        });
    }

    /** C code may run on a stack of its own making, such as a coroutine's, of which nothing is known. */
    private void onOwnStack(GraphEmitter code, Runnable leave) {
        if (isManaged) {
            leave.run();
        } else {
            Node end = code.load(Type.I64, context(code), Context.STACK_END);
            code.leaveIf(code.values().compare(Predicate.UGE, code.stackPointer(), end), leave);
        }
    }

    /** Has the frame checked before it is made, if it {@linkplain #mayHaveLargeFrame may be large}. */
    void guardFrame() {
        Prototype noArguments =
                Prototype.ofC(List.of(), graph.prototype().results().toArray(Type[]::new));
        AddedDefinitions additions = shared.additions();
        String handler = additions.add(
                GraphEmitter.function(additions.freshName(name + ".overflow"), noArguments, this::raiseOverflow));
        Node limit = graph.constant(Type.I64, Context.storage().threadOffset() + Context.STACK_LIMIT);
        graph.start().insertAfter(new Intrinsic(Op.FRAME_GUARD, limit, graph.symbol(handler)));
    }

    /** Tells whether a frame might reach past the end of the stack before the function's first instruction. */
    static boolean mayHaveLargeFrame(Graph graph) {
        long bytes =
                (long) (graph.hasVectors() ? MAX_FRAME_BYTES_PER_VECTOR : MAX_FRAME_BYTES_PER_NODE) * graph.nodeCount();
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node instanceof StackSlot slot) {
                bytes += (long) slot.size() + slot.alignment();
            } else if (node instanceof Call call) {
                for (Passing passing : call.prototype().parameters()) {
                    bytes += (long) Long.BYTES + passing.size() + passing.alignment();
                }
            }
        }
        return bytes > Intrinsic.MAX_UNGUARDED_FRAME || graph.containsCallThatReturnsTwice();
    }

    private void raiseOverflow(GraphEmitter code) {
        raise(code, site(code, TrapReason.STACK_OVERFLOW), code.i64(0));
    }

    private Node context(GraphEmitter code) {
        return isManaged ? graph.parameter(0) : Context.address(code);
    }

    /** Returns a site that stands for the whole function, which the trap's frame then does too. */
    private Node site(GraphEmitter code, TrapReason reason) {
        TrapSite site = new TrapSite(reason, name, graph.position(), 0);
        code.setOrigin(site.origin());
        return shared.sites().address(code, site);
    }
}
