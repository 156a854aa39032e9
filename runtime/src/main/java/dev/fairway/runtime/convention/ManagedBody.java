package dev.fairway.runtime.convention;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.unit.FunctionDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes the body of a managed function. It takes the {@link Context} and hands it on to managed callees; it looks for a
 * pending trap after each call of C; and it checks the stack before it calls anything or takes much of it.
 */
final class ManagedBody {
    /** Slots up to this size in all fit in the stack's reserve, so the frame may be made before it is checked. */
    private static final int MAX_UNCHECKED_SLOT_BYTES = 16 << 10;

    private final String name;
    private final Map<String, String> bodies;
    private final Additions additions;
    private final Graph graph;
    private final Node context;

    private ManagedBody(FunctionDefinition function, Map<String, String> bodies, Additions additions) {
        this.name = function.name();
        this.bodies = bodies;
        this.additions = additions;
        Graph copy = new Graph(Context.addedTo(function.prototype()));
        copy.setEntryCount(function.graph().entryCount());
        GraphCopy.into(copy.start(), function.graph(), index -> copy.parameter(index + 1));
        graph = copy;
        context = copy.parameter(0);
    }

    static Graph lower(FunctionDefinition function, Map<String, String> bodies, Additions additions) {
        return new ManagedBody(function, bodies, additions).lower();
    }

    private Graph lower() {
        allocateLargeSlotsDynamically();
        boolean calls = false;
        for (FixedNode node : fixedNodesBackwards()) {
            if (node instanceof Call call) {
                lowerCall(call);
                calls = true;
            } else if (node instanceof Trap trap) {
                Emitter.replace(trap, code -> emitTrap(code, trap.reason()));
            } else if (node.is(Op.STACK_ALLOCATE)) {
                Emitter.insertBefore(node, code -> checkStack(code, ((Intrinsic) node).operand()));
            }
        }
        if (calls) {
            Emitter.insertBefore(first(), code -> checkStack(code, null));
        }
        return graph;
    }

    /** Backwards, so that each split of a block moves only the nodes up to the split before. */
    private List<FixedNode> fixedNodesBackwards() {
        List<FixedNode> nodes = new ArrayList<>();
        for (Block block : graph.blocks()) {
            for (FixedNode node = block.terminator(); node != block; node = requireNonNull(node.previous())) {
                nodes.add(node);
            }
        }
        return nodes;
    }

    private FixedNode first() {
        return requireNonNull(graph.start().next());
    }

    private void lowerCall(Call call) {
        Node[] arguments = PlainLowering.argumentsOf(call);
        String callee = call.callee();
        String body = callee == null ? null : bodies.get(callee);
        if (PlainLowering.isManaged(call.prototype()) && (callee == null || body != null)) {
            Node target = body != null ? graph.symbol(body) : bodyBehind(call);
            Prototype prototype = Context.addedTo(call.prototype());
            PlainLowering.replaceCall(call, prototype, target, Context.prepend(context, arguments));
            return;
        }
        // An import is a C function, whatever the call says, just as it is in an object file.
        Call plain = PlainLowering.replaceCall(call, PlainLowering.plain(call.prototype()), call.target(), arguments);
        FixedNode after = plain.next();
        while (after instanceof CallResult) {
            after = after.next();
        }
        Node unwind = graph.constant(Type.PTR, TrapRoutines.get().unwind());
        Emitter.insertBefore(
                requireNonNull(after),
                code -> code.leaveIf(Context.isTrapPending(code, context), () -> code.leaveThrough(unwind)));
    }

    /** Leads from the entry that an indirect call names to its companion, the body. */
    private Node bodyBehind(Call call) {
        Folder values = Folder.verbatim(graph);
        Node field = values.offset(call.target(), -ObjectCode.COMPANION_FIELD_BYTES);
        Node distance = call.insertBefore(new Load(Type.I32, field));
        return values.binary(Op.OFFSET, field, values.convert(Op.SEXT, Type.I64, distance));
    }

    /** Traps if the stack pointer is below the limit, or would be after it has gone down by a number of bytes. */
    private void checkStack(Emitter code, @Nullable Node bytes) {
        Folder values = code.values();
        Node top = values.convert(Op.BITCAST, Type.I64, code.intrinsic(Op.STACK_SAVE));
        Node limit = code.load(Type.I64, context, Context.STACK_LIMIT);
        Node exhausted = values.compare(Predicate.ULT, top, limit);
        if (bytes != null) {
            Node tooMany = values.compare(Predicate.UGT, bytes, values.binary(Op.SUB, top, limit));
            exhausted = values.binary(Op.OR, exhausted, tooMany);
        }
        code.leaveIf(exhausted, () -> emitTrap(code, TrapReason.STACK_OVERFLOW));
    }

    private void emitTrap(Emitter code, TrapReason reason) {
        code.leaveThrough(code.pointer(TrapRoutines.get().trap()), additions.describeTrap(code, reason, name));
    }

    /** A large frame could reach past the end of the stack before any check, whereas an allocation is checked first. */
    private void allocateLargeSlotsDynamically() {
        List<StackSlot> slots = new ArrayList<>();
        long bytes = 0;
        for (int id = 0; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof StackSlot slot && slot.isUsed()) {
                slots.add(slot);
                bytes += paddedSize(slot);
            }
        }
        if (bytes <= MAX_UNCHECKED_SLOT_BYTES) {
            return;
        }
        Folder values = Folder.verbatim(graph);
        Node area = first().insertBefore(new Intrinsic(Op.STACK_ALLOCATE, graph.constant(Type.I64, bytes)));
        Node start = values.convert(Op.BITCAST, Type.I64, area);
        long offset = 0;
        for (StackSlot slot : slots) {
            Node unaligned = values.binary(Op.ADD, start, offset + slot.alignment() - 1);
            Node aligned = values.binary(Op.AND, unaligned, -slot.alignment());
            offset += paddedSize(slot);
            graph.replace(slot, values.convert(Op.BITCAST, Type.PTR, aligned));
        }
    }

    private static long paddedSize(StackSlot slot) {
        return (long) slot.size() + slot.alignment() - 1;
    }
}
