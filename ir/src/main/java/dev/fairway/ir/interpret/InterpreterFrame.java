package dev.fairway.ir.interpret;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.graph.VectorNode;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One activation of a function. A floating node has no place, so it is computed when something needs it, and kept until
 * a phi or a fixed node that it depends on gets a new value. In SSA form that gives what any valid schedule would.
 */
final class InterpreterFrame {
    static final long[][] NO_VECTORS = {};

    final InterpretedFunction routine;
    final @Nullable InterpreterFrame caller;

    /** Tells this activation from all others on its thread, for {@code longjmp}. */
    final long serial;

    /** The stack pointer to go back to. */
    final long stackOnEntry;

    final long[] arguments;
    long slots;
    long variableArguments;

    /** The node that ran last or is running: in a caller, the call. */
    FixedNode position;

    // By node id.
    private final long[] values;
    private final boolean[] known;

    /** The lanes of each vector, and of each argument that is one. Null until the function meets a vector. */
    private long @Nullable [][] vectors;

    long[][] vectorArguments = NO_VECTORS;

    private final Shared shared;
    private boolean isFreezing;

    /** By the id of a call of {@code setjmp}: the values when it last ran. */
    private @Nullable Map<Integer, Snapshot> saved;

    @SuppressWarnings("ArrayRecordComponent")
    private record Snapshot(long[] values, boolean[] known, long @Nullable [][] vectors) {}

    /** What the frames of one thread have in common. */
    record Shared(SymbolAddresses symbols, boolean checksOverflow, ArrayDeque<Node> pending) {}

    InterpreterFrame(
            InterpretedFunction routine,
            @Nullable InterpreterFrame caller,
            long serial,
            long stackOnEntry,
            Shared shared) {
        this.routine = routine;
        this.caller = caller;
        this.serial = serial;
        this.stackOnEntry = stackOnEntry;
        this.shared = shared;
        arguments = new long[routine.prototype().parameters().size()];
        position = routine.graph().start();
        values = new long[routine.graph().nodeLimit()];
        known = new boolean[values.length];
    }

    /** Gives a phi or a fixed node a value, and forgets what was computed from its last one. */
    void define(Node node, long bits) {
        long value = ReferenceArithmetic.wrap(node.type(), bits);
        if (known[node.id()] && values[node.id()] != value) {
            forgetUsers(node);
        }
        values[node.id()] = value;
        known[node.id()] = true;
    }

    /** Like {@link #define}, for a value of any type: a scalar is one lane. The array must not change. */
    void define(Node node, long[] lanes) {
        if (!node.type().isVector()) {
            define(node, lanes[0]);
            return;
        }
        if (known[node.id()]) {
            forgetUsers(node);
        }
        vectors()[node.id()] = lanes;
        known[node.id()] = true;
    }

    long[] lanes(Node wanted) {
        long bits = value(wanted);
        return wanted.type().isVector() ? vectors()[wanted.id()] : new long[] {bits};
    }

    /** Returns the lanes of a node's inputs from the given one on; nothing if none is a vector. */
    long[][] vectorInputs(Node node, int first) {
        long[][] inputs = NO_VECTORS;
        for (int i = first; i < node.inputCount(); i++) {
            if (node.input(i).type().isVector()) {
                inputs = inputs == NO_VECTORS ? new long[node.inputCount() - first][] : inputs;
                inputs[i - first] = lanes(node.input(i));
            }
        }
        return inputs;
    }

    /** C lets a call disagree with its callee, so a vector that is missing, or is another, is zero. */
    static long[] vectorAt(long[][] passed, int index, Type type) {
        boolean fits = index < passed.length && passed[index] != null && passed[index].length == type.lanes();
        return fits ? passed[index] : new long[type.lanes()];
    }

    private long[][] vectors() {
        if (vectors == null) {
            vectors = new long[values.length][];
        }
        return vectors;
    }

    /** Remembers the values as they are at the present call, which may return again. */
    void saveForSecondReturn() {
        if (saved == null) {
            saved = new HashMap<>();
        }
        saved.put(position.id(), new Snapshot(values.clone(), known.clone(), vectors == null ? null : vectors.clone()));
    }

    void restoreForSecondReturn() {
        Snapshot snapshot = requireNonNull(requireNonNull(saved).get(position.id()));
        System.arraycopy(snapshot.values, 0, values, 0, values.length);
        System.arraycopy(snapshot.known, 0, known, 0, known.length);
        vectors = snapshot.vectors == null ? null : snapshot.vectors.clone();
    }

    /** Like {@link #lanes}, but a broken promise is no error. What is computed from one is not kept. */
    long[] frozenLanes(Node wanted) {
        if (!shared.checksOverflow) {
            return lanes(wanted);
        }
        boolean[] knownBefore = known.clone();
        isFreezing = true;
        long[] lanes = lanes(wanted);
        isFreezing = false;
        System.arraycopy(knownBefore, 0, known, 0, known.length);
        return lanes;
    }

    private void forgetUsers(Node changed) {
        ArrayDeque<Node> pending = shared.pending;
        for (Node node = changed; node != null; node = pending.poll()) {
            for (Use use = node.firstUse(); use != null; use = use.next()) {
                Node user = use.user();
                if (known[user.id()] && user instanceof FloatingNode) {
                    known[user.id()] = false;
                    pending.push(user);
                }
            }
        }
    }

    long value(Node wanted) {
        return known[wanted.id()] ? values[wanted.id()] : evaluate(wanted);
    }

    /** Returns the values of a node's inputs, from the given one on. */
    long[] inputs(Node node, int first) {
        long[] inputs = new long[node.inputCount() - first];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = value(node.input(first + i));
        }
        return inputs;
    }

    private long evaluate(Node wanted) {
        ArrayDeque<Node> pending = shared.pending;
        Node node = wanted;
        while (node != null) {
            if (!(node instanceof FloatingNode floating) || pending.size() > values.length) {
                throw new IllegalStateException("in function '" + routine.name() + "': " + node + " has no value yet");
            }
            Node missing = firstUnknownInput(node);
            if (missing != null) {
                pending.push(node);
                node = missing;
            } else {
                values[node.id()] = compute(floating);
                known[node.id()] = true;
                node = pending.poll();
            }
        }
        return values[wanted.id()];
    }

    /** A select does not use the value that it leaves, so a promise there need not hold. */
    private @Nullable Node firstUnknownInput(Node node) {
        if (node instanceof Select select && known[select.condition().id()]) {
            Node chosen = values[select.condition().id()] != 0 ? select.trueValue() : select.falseValue();
            return known[chosen.id()] ? null : chosen;
        }
        for (int i = 0; i < node.inputCount(); i++) {
            if (!known[node.input(i).id()]) {
                return node.input(i);
            }
        }
        return null;
    }

    private long[] computeLanes(FloatingNode node) {
        if (node instanceof VectorNode vector) {
            long[][] operands = new long[node.inputCount()][];
            Arrays.setAll(operands, i -> lanes(node.input(i)));
            return ReferenceVectors.evaluate(vector, operands);
        }
        if (node instanceof VectorConstant constant) {
            return IntStream.range(0, node.type().lanes())
                    .mapToLong(constant::lane)
                    .toArray();
        }
        return node instanceof Parameter parameter
                ? vectorAt(vectorArguments, parameter.index(), node.type())
                : lanes(node.input(operand(node, 0) != 0 ? 1 : 2));
    }

    private long compute(FloatingNode node) {
        if (node.type().isVector()) {
            vectors()[node.id()] = computeLanes(node);
            return 0;
        }
        if (node instanceof VectorNode) {
            return computeLanes(node)[0];
        }
        if (node.inputCount() == 0) {
            return switch (node.op()) {
                case CONSTANT -> ((Constant) node).value();
                case SLOT -> slots + routine.slotOffsets[node.id()];
                case SYMBOL -> shared.symbols.addressInThread(((SymbolAddress) node).symbol());
                default -> arguments[((Parameter) node).index()];
            };
        }
        Type operandType = node.input(0).type();
        long first = operand(node, 0);
        long second = node.inputCount() > 1 ? operand(node, 1) : 0;
        if (shared.checksOverflow
                && !isFreezing
                && node.noOverflow()
                && !node.op().canReassociate()
                && Overflow.occurs(node, first, second)) {
            throw InterpreterException.brokenPromise(node + " overflows");
        }
        long bits = switch (node.op().shape()) {
            case BINARY -> ReferenceArithmetic.binary(node.op(), operandType, first, second);
            case UNARY -> ReferenceArithmetic.unary(node.op(), operandType, first);
            case FUSED_MULTIPLY_ADD ->
                ReferenceArithmetic.fusedMultiplyAdd(operandType, first, second, operand(node, 2));
            case CONVERT -> ReferenceConversions.convert(node.op(), operandType, node.type(), first);
            case COMPARE ->
                ReferenceArithmetic.compare(((Compare) node).predicate(), operandType, first, second) ? 1 : 0;
            case OVERFLOW_TEST -> Overflow.occurs(node, first, second) ? 1 : 0;
            case SELECT -> first != 0 ? second : operand(node, 2);
            case EXPECT -> first;
            default -> throw new IllegalArgumentException(node + " does not float");
        };
        return ReferenceArithmetic.wrap(node.type(), bits);
    }

    private long operand(Node node, int index) {
        return values[node.input(index).id()];
    }
}
