package dev.fairway.ir.interpret;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fairway.ir.Convention;
import dev.fairway.ir.SourceFrame;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.ir.interpret.InterpreterException.Kind;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's walk along the fixed nodes. Calls push frames on a list, so Java's stack grows only when C calls back.
 *
 * <p>A trap makes its error <i>pending</i> and returns zeros. A function that gets control while an error is
 * pending returns zeros too, unless it is at a catching call. A <i>fatal</i> error, which native code would not
 * survive, is never caught.
 */
final class Machine {
    private static final int MAX_DEPTH = 400_000;

    /** Bounds the heap that all frames take together, at nine bytes for each node. */
    private static final long MAX_FRAME_NODES = 24_000_000;

    // What setjmp keeps in its buffer.
    private static final int SAVED_FRAME = 0;
    private static final int SAVED_CALL = 8;
    private static final int SAVED_STACK = 16;
    private static final int HAS_SAVED_MASK = 24;
    private static final int SAVED_MASK = 32;

    private static final Prototype SIGPROCMASK = Prototype.ofC(List.of(Type.I32, Type.PTR, Type.PTR), Type.I32);
    private static final int SIG_SETMASK = 2;

    private final Host host;
    private final SymbolAddresses symbols;
    private final Memory memory;
    private final RootStack roots;
    private final CaughtErrorStore caught;
    private final Interpreter.Settings settings;
    private final Stack stack;
    private final InterpreterFrame.Shared shared;

    private @Nullable InterpreterFrame top;

    /** The frame that waits for the innermost call to the host; null if there is none. */
    private @Nullable InterpreterFrame base;

    private long[] lastResults = {};
    /** The vectors among the arguments of the last call, or among the results of the last return. */
    private long[][] lastVectors = InterpreterFrame.NO_VECTORS;

    private long[] phiValues = {};
    private long[][] phiVectors = {};
    private int depth;
    private long frameNodes;
    private long framesMade;
    private long steps;
    private @Nullable RuntimeException pending;
    private boolean fatal;
    private @Nullable Raised lastTrap;

    private record Raised(TrapSite site, long value, List<SourceFrame> frames) {}

    Machine(Host host, SymbolAddresses symbols, Memory memory, CaughtErrorStore caught, Interpreter.Settings settings) {
        this.roots = new RootStack(host);
        this.caught = caught;
        this.host = host;
        this.symbols = symbols;
        this.memory = memory;
        this.settings = settings;
        stack = new Stack(host);
        shared = new InterpreterFrame.Shared(symbols, settings.checksOverflow(), new ArrayDeque<>());
    }

    /** Runs a call from Java or from C to its end. An error does not leave here: it waits for {@link #takeError}. */
    long[] run(InterpretedFunction routine, long[] arguments) {
        InterpreterFrame outerBase = base;
        base = top;
        steps = top == null ? 0 : steps;
        try {
            push(routine, null, arguments);
            while (top != base) {
                step(requireNonNull(top));
            }
        } catch (InterpreterException e) {
            abort(e.in(top == null ? routine.name() : top.routine.name()));
        } catch (StackOverflowError e) {
            abort(overflowIn(routine).toException(0, List.of()));
        } catch (RuntimeException e) {
            abort(e);
        } finally {
            popTo(base);
            base = outerBase;
        }
        return fatal ? routine.zeros() : lastResults;
    }

    @Nullable
    RuntimeException takeError() {
        RuntimeException error = pending;
        pending = null;
        fatal = false;
        return error;
    }

    private void step(InterpreterFrame frame) {
        FixedNode node = requireNonNull(frame.position.next());
        frame.position = node;
        switch (node.op()) {
            case LOAD, STORE -> memory.access(frame, (MemoryAccess) node);
            case COPY, MOVE, FILL -> memory.bulk(frame, (BulkMemory) node);
            case ATOMIC_SWAP, ATOMIC_ADD, COMPARE_AND_SWAP -> memory.update(frame, (Atomic) node);
            case FENCE, BARRIER -> memory.fence();
            case PREFETCH -> frame.value(node.input(0)); // The address is used, so its promises must hold.
            case SDIV, UDIV, SREM, UREM -> divide(frame, (Division) node);
            case CALL, TAIL_CALL -> call(frame, (Invocation) node);
            case ROOT_SET, ROOT_GET, ROOT_TAG -> roots.access(frame, (RootAccess) node);
            case ACTIVE_ROOTS -> frame.define(node, roots.link(frame));
            case RESULT -> receive(frame, (CallResult) node);
            case VA_START -> startVariableArguments(frame, frame.value(node.input(0)));
            case STACK_ALLOCATE -> allocate(frame, node);
            case FREEZE -> frame.define(node, frame.frozenLanes(node.input(0)));
            case MASKED_LOAD, MASKED_STORE -> memory.masked(frame, node);
            case STACK_SAVE -> frame.define(node, stack.pointer);
            case FRAME_ADDRESS -> frame.define(node, stack.record(frame.stackOnEntry));
            case IS_CONSTANT -> frame.define(node, 0);
            case PROFILE -> frame.define(node, frame.value(node.input(0)));
            case HOLDS -> frame.define(node, host.load(frame.value(node.input(0)), 1) == 0 ? 1 : 0);
            case REFERENCES -> {}
            case SAVE_STATE -> memory.save(frame, (SaveState) node);
            case STACK_RESTORE -> stack.pointer = frame.value(node.input(0));
            case JUMP -> follow(frame, ((Jump) node).edge());
            case IF, SWITCH -> follow(frame, ((Branch) node).edgeFor(frame.value(node.input(0))));
            case RETURN -> {
                lastVectors = frame.vectorInputs(node, 0);
                leave(frame.inputs(node, 0));
            }
            case TRAP ->
                trap(
                        frame,
                        ((Trap) node).site(),
                        node.origin(),
                        node.inputCount() == 0 ? 0 : frame.value(node.input(0)));
            case RETHROW -> rethrow(frame, caught.siteOf(frame.value(node.input(0))), frame.value(node.input(1)));
            case UNREACHABLE ->
                throw InterpreterException.brokenPromise("control reached 'unreachable' in block " + node.block());
            default -> throw new IllegalArgumentException(node + " cannot stand in a block");
        }
    }

    /** All phis take their values at once. */
    private void follow(InterpreterFrame frame, Edge edge) {
        countStep();
        Interpreter.EdgeListener listener = settings.listener();
        if (listener != null) {
            listener.taken(frame.routine.definition, edge);
        }
        Block target = edge.to();
        if (phiValues.length < target.phiCount()) {
            phiValues = new long[target.phiCount()];
            phiVectors = new long[target.phiCount()][];
        }
        for (int i = 0; i < target.phiCount(); i++) {
            Node value = target.phi(i).valueOn(edge);
            phiValues[i] = frame.value(value);
            if (value.type().isVector()) {
                phiVectors[i] = frame.lanes(value);
            }
        }
        for (int i = 0; i < target.phiCount(); i++) {
            if (target.phi(i).type().isVector()) {
                frame.define(target.phi(i), phiVectors[i]);
            } else {
                frame.define(target.phi(i), phiValues[i]);
            }
        }
        frame.position = target;
    }

    private void countStep() {
        if (++steps > settings.stepLimit()) {
            throw new InterpreterException(Kind.STEP_LIMIT, "still running after " + settings.stepLimit() + " steps");
        }
    }

    private void divide(InterpreterFrame frame, Division division) {
        Type type = division.type();
        long dividend = frame.value(division.dividend());
        long divisor = frame.value(division.divisor());
        boolean overflows = division.isSigned() && divisor == -1 && dividend == -ReferenceArithmetic.signBit(type);
        if (!division.isChecked() && (divisor == 0 || overflows)) {
            throw InterpreterException.brokenPromise(
                    "unchecked " + division + " divides " + dividend + " by " + divisor);
        }
        if (divisor == 0) {
            trap(frame, requireNonNull(division.site()), division.origin(), 0);
        } else {
            frame.define(division, ReferenceArithmetic.divide(division.op(), type, dividend, divisor));
        }
    }

    private void allocate(InterpreterFrame frame, Node node) {
        long address = stack.allocate(frame.value(node.input(0)), Stack.ALIGNMENT);
        if (address == Stack.FULL) {
            overflow(frame);
        } else {
            frame.define(node, address);
        }
    }

    private void startVariableArguments(InterpreterFrame frame, long list) {
        if (frame.variableArguments == Stack.FULL) {
            throw new InterpreterException(Kind.UNSUPPORTED, "variable arguments must come from interpreted code");
        }
        host.startVariableArguments(list, frame.variableArguments);
    }

    // Calls

    private void call(InterpreterFrame frame, Invocation call) {
        countStep();
        long[] arguments = frame.inputs(call.node(), 1);
        lastVectors = frame.vectorInputs(call.node(), 1);
        String name = call.callee();
        InterpretedFunction callee = name == null ? null : symbols.routine(name);
        if (callee != null) {
            push(callee, call, arguments);
        } else if (name != null
                && call instanceof Call
                && call.targetIntrinsic() != null
                && !call.prototype().hasVector()) {
            resume(host.callIntrinsic(name, call.prototype(), arguments));
        } else {
            callAddress(frame, call, frame.value(call.target()), arguments);
        }
    }

    private void callAddress(InterpreterFrame frame, Invocation call, long address, long[] arguments) {
        InterpretedFunction callee = symbols.routineAt(address);
        NonLocalJump jump = symbols.jumpAt(address);
        if (callee != null) {
            if (call.prototype().convention() == Convention.MANAGED
                    && !call.prototype().equals(callee.prototype())) {
                throw InterpreterException.brokenPromise(
                        "'" + callee.name() + "' is " + callee.prototype().signature() + ", but is called as "
                                + call.prototype().signature());
            }
            push(callee, call, arguments);
        } else if (jump != null && arguments.length > 0) {
            if (jump != NonLocalJump.JUMP) {
                setJump(frame, arguments[0], jump.savesMask(arguments));
            } else {
                longJump(arguments[0], arguments.length > 1 ? (int) arguments[1] : 0);
            }
        } else if (call.prototype().hasVector()) {
            throw new InterpreterException(Kind.UNSUPPORTED, "only interpreted functions can take or give vectors");
        } else if (address == 0) {
            throw new InterpreterException(Kind.BAD_ADDRESS, "a call through a null pointer");
        } else {
            long[] results = host.call(address, call.prototype(), arguments);
            if (call instanceof TailCall) {
                leave(pending != null ? frame.routine.zeros() : results);
            } else {
                resume(results);
            }
        }
    }

    /** C lets a call disagree with its callee: arguments and results that are missing are zero here. */
    private void push(InterpretedFunction routine, @Nullable Invocation call, long[] arguments) {
        if (call instanceof TailCall) {
            popTo(requireNonNull(top).caller);
        }
        InterpreterFrame frame = new InterpreterFrame(routine, top, ++framesMade, stack.pointer, shared);
        frame.vectorArguments = lastVectors;
        top = frame;
        depth++;
        frameNodes += routine.graph().nodeLimit();
        if (pending != null) {
            leave(routine.zeros());
            return;
        }
        frame.slots = stack.allocate(routine.slotBytes, routine.slotAlignment);
        boolean fits = frame.slots != Stack.FULL && depth <= MAX_DEPTH && (depth == 1 || frameNodes <= MAX_FRAME_NODES);
        for (int i = 0; i < Math.min(arguments.length, frame.arguments.length); i++) {
            Passing passing = routine.prototype().parameters().get(i);
            frame.arguments[i] = ReferenceArithmetic.wrap(passing.type(), arguments[i]);
            if (passing.kind() == Passing.Kind.BY_VALUE) {
                frame.arguments[i] = stack.copy(passing, arguments[i]);
                fits &= frame.arguments[i] != Stack.FULL;
            }
        }
        if (call != null && routine.prototype().variadic()) {
            frame.variableArguments = stack.spill(call.prototype().parameters(), arguments, frame.arguments.length);
            fits &= frame.variableArguments != Stack.FULL;
        }
        if (fits) {
            roots.prepare(frame);
        } else {
            overflow(frame);
        }
    }

    private void leave(long[] results) {
        popTo(requireNonNull(top).caller);
        resume(results);
    }

    /** Hands results to the top frame, which is at a call, and unwinds the frames that an error does not let go on. */
    private void resume(long[] results) {
        lastResults = results;
        while (top != base && pending != null && !catchError(requireNonNull(top))) {
            lastResults = top.routine.zeros();
            popTo(top.caller);
        }
        if (top != base && ((Invocation) requireNonNull(top).position).has(Trait.NO_RETURN)) {
            throw InterpreterException.brokenPromise("a no_return call returned");
        }
    }

    private void receive(InterpreterFrame frame, CallResult result) {
        if (result.type().isVector()) {
            frame.define(result, InterpreterFrame.vectorAt(lastVectors, result.index(), result.type()));
        } else {
            boolean isReport = result.call().has(Trait.REPORTS_EXIT)
                    && result.index() == result.call().resultCount() - 1;
            frame.define(result, result.index() < lastResults.length && !isReport ? lastResults[result.index()] : 0);
        }
    }

    private void popTo(@Nullable InterpreterFrame survivor) {
        for (InterpreterFrame frame = top; frame != null && frame != survivor; frame = frame.caller) {
            stack.pointer = frame.stackOnEntry;
            depth--;
            frameNodes -= frame.routine.graph().nodeLimit();
        }
        top = survivor;
    }

    private void setJump(InterpreterFrame frame, long buffer, boolean savesMask) {
        host.store(buffer + HAS_SAVED_MASK, Long.BYTES, savesMask ? 1 : 0);
        if (savesMask) {
            swapSignalMask(0, buffer + SAVED_MASK);
        }
        host.store(buffer + SAVED_FRAME, Long.BYTES, frame.serial);
        host.store(buffer + SAVED_CALL, Long.BYTES, frame.position.id());
        host.store(buffer + SAVED_STACK, Long.BYTES, stack.pointer);
        frame.saveForSecondReturn();
        resume(new long[] {0});
    }

    private void longJump(long buffer, int value) {
        long serial = host.load(buffer + SAVED_FRAME, Long.BYTES);
        boolean crossesHost = false;
        InterpreterFrame target = top;
        while (target != null && target.serial != serial) {
            target = target.caller;
            crossesHost |= target == base;
        }
        if (target == null) {
            throw InterpreterException.brokenPromise("longjmp to a function that is not running");
        }
        if (crossesHost) {
            throw new InterpreterException(Kind.UNSUPPORTED, "longjmp cannot leave a native function");
        }
        popTo(target);
        int call = (int) host.load(buffer + SAVED_CALL, Long.BYTES);
        target.position = (FixedNode) requireNonNull(target.routine.graph().node(call));
        target.restoreForSecondReturn();
        stack.pointer = host.load(buffer + SAVED_STACK, Long.BYTES);
        if (host.load(buffer + HAS_SAVED_MASK, Long.BYTES) != 0) {
            swapSignalMask(buffer + SAVED_MASK, 0);
        }
        resume(new long[] {value == 0 ? 1 : value});
    }

    /** Either address may be null. A host without a C library has no signals. */
    private void swapSignalMask(long next, long previous) {
        long function = host.lookUp("sigprocmask");
        if (function != 0) {
            host.call(function, SIGPROCMASK, new long[] {SIG_SETMASK, next, previous});
        }
    }

    // Errors

    /** Ends the pending error, if the frame is at a call that catches it. */
    private boolean catchError(InterpreterFrame frame) {
        if (!fatal
                && frame.position instanceof Call call
                && call.has(Trait.CATCHING)
                && pending instanceof TrapException error
                && error.reason() != TrapReason.CANCELLED) {
            lastResults = caught.results(call, error);
            lastVectors = InterpreterFrame.NO_VECTORS;
            pending = null;
        }
        return pending == null;
    }

    private void trap(InterpreterFrame frame, TrapSite site, @Nullable NodeSourcePosition origin, long value) {
        if (pending == null) {
            List<SourceFrame> frames = requireNonNullElse(origin, site.origin()).frames();
            for (InterpreterFrame outer = frame.caller;
                    outer != null && frames.size() < TrapException.MAX_FRAMES;
                    outer = outer.caller) {
                NodeSourcePosition call = outer.position.origin();
                frames.addAll(call == null ? List.of() : call.frames());
            }
            lastTrap = new Raised(site, value, frames);
            pending = site.toException(value, frames);
        }
        leave(frame.routine.zeros());
    }

    /** The last trap keeps its stack. An earlier one has only its own frame, and then those that raise it again. */
    private void rethrow(InterpreterFrame frame, TrapSite site, long value) {
        if (pending == null && lastTrap != null && lastTrap.site.equals(site) && lastTrap.value == value) {
            pending = site.toException(value, lastTrap.frames);
        }
        trap(frame, site, site.origin().inlinedAt(frame.position.origin()), value);
    }

    private void overflow(InterpreterFrame frame) {
        trap(frame, overflowIn(frame.routine), null, 0);
    }

    private static TrapSite overflowIn(InterpretedFunction routine) {
        return new TrapSite(
                TrapReason.STACK_OVERFLOW, routine.name(), routine.graph().position(), 0);
    }

    private void abort(RuntimeException error) {
        shared.pending().clear();
        pending = pending == null ? error : pending;
        fatal = true;
    }
}
