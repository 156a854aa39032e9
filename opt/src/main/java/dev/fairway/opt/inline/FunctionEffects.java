package dev.fairway.opt.inline;

import dev.fairway.ir.Convention;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;

/** What a function's body may do, as far as its callers care. */
final class FunctionEffects {
    /** How far an address is followed back to the slot or the data that it lies in. */
    private static final int MAX_OFFSETS = 8;

    private final String name;
    private final Convention convention;
    private final boolean hasResults;
    private boolean callsItself;
    private boolean needsOwnFrame;
    private boolean mayTrap;
    private boolean hasOpenCalls;
    private boolean reads;
    private boolean writes;
    private boolean returns;
    private boolean collects;
    private long frameBytes;

    FunctionEffects(FunctionDefinition function) {
        Graph body = function.graph();
        name = function.name();
        convention = body.prototype().convention();
        hasResults = !body.prototype().results().isEmpty();
        needsOwnFrame = body.prototype().variadic();
        for (Passing passing : body.prototype().parameters()) {
            frameBytes += passing.kind() == Passing.Kind.BY_VALUE ? passing.size() : 0;
        }
        for (int id = 0; id < body.nodeLimit(); id++) {
            Node node = body.node(id);
            if (node instanceof StackSlot slot) {
                frameBytes += SaveState.isBuffer(slot) ? 0 : slot.size();
            } else if (node instanceof FixedNode fixed) {
                note(fixed);
            }
        }
    }

    private void note(FixedNode node) {
        switch (node.op()) {
            case MERGE, JUMP, IF, SWITCH, UNREACHABLE, RESULT, ROOT_SET, ROOT_GET, ROOT_TAG, FREEZE, IS_CONSTANT -> {}
            case PROFILE, REFERENCES -> {}
            case RETURN -> returns = true;
            case TRAP, RETHROW -> mayTrap = true;
            case ACTIVE_ROOTS -> {
                // Callers show their roots only during calls.
                needsOwnFrame = true;
                collects = true;
                writes = true;
            }
            case TAIL_CALL -> {
                noteCall((TailCall) node);
                returns |= !((TailCall) node).has(Trait.NO_RETURN);
            }
            case SDIV, UDIV, SREM, UREM -> mayTrap |= ((Division) node).isChecked();
            case LOAD -> {
                reads |= !isLocal(((Load) node).address());
                writes |= node.hasEffect();
                mayTrap |= ((Load) node).isTrapping();
            }
            case STORE -> {
                writes |= !((Store) node).isPlain() || !isLocal(((Store) node).address());
                mayTrap |= ((Store) node).isTrapping();
            }
            case COPY, MOVE, FILL -> {
                reads |= !node.is(Op.FILL) && !isLocal(((BulkMemory) node).source());
                writes |= !isLocal(((BulkMemory) node).destination());
            }
            case CALL -> noteCall((Call) node);
            // A function with no result may be there just to prefetch. Were it pure, all its calls would be dropped.
            case PREFETCH -> writes |= !hasResults;
            case STACK_ALLOCATE, STACK_SAVE, STACK_RESTORE -> {
                needsOwnFrame = true;
                writes = true;
            }
            default -> writes = true;
        }
    }

    private void noteCall(Invocation call) {
        boolean hasEffect = call.node().mayWriteMemory();
        callsItself |= name.equals(call.callee());
        collects |= call.mayCollect() && !name.equals(call.callee());
        needsOwnFrame |= call.has(Trait.RETURNS_TWICE);
        reads |= call.mayReadMemory();
        writes |= hasEffect;
        hasOpenCalls |= hasEffect;
        // Managed code also stops for an error that a C callee has left pending.
        mayTrap |= hasEffect
                && (convention == Convention.MANAGED || call.prototype().convention() == Convention.MANAGED);
    }

    private static boolean isLocal(Node address) {
        Node base = address;
        for (int i = 0; i < MAX_OFFSETS && base.is(Op.OFFSET); i++) {
            base = base.input(0);
        }
        return base instanceof StackSlot;
    }

    /**
     * Tells whether the body means the same inside a caller. Across conventions it may not: in an object, a catching
     * call stops a managed function's trap, but not that of a C function.
     */
    boolean canBeInlinedInto(Convention caller) {
        if (needsOwnFrame) {
            return false;
        }
        return caller == convention || (convention == Convention.C && !mayTrap && !hasOpenCalls);
    }

    /** Tells whether the body may lead to a collection, other than by calling itself. */
    boolean mayCollect() {
        return collects;
    }

    boolean callsItself() {
        return callsItself;
    }

    /** Returns the bytes of the body's slots, and of the arguments that it gets by value. */
    long frameBytes() {
        return frameBytes;
    }

    /** A C function that traps returns zeros. */
    boolean mayReturn() {
        return returns || (mayTrap && convention == Convention.C);
    }

    /** Tells whether the body may trap, or change anything but its own slots. */
    boolean hasEffect() {
        return writes || mayTrap;
    }

    /** Tells whether the body may read memory other than its own slots. */
    boolean reads() {
        return reads;
    }
}
