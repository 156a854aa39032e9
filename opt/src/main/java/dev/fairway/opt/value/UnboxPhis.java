package dev.fairway.opt.value;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.PinnedNode;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Phi unboxing (compare LLVM's {@code optimizePhiType}): keeps a float in a float register where it only passes through
 * an integer, as the payload of a tagged value does. An integer phi that mostly gets the bits of floats becomes a float
 * phi, and its other inputs are cast instead. Loads and stores of such bits take the float's type too, where only exits
 * need the integer.
 *
 * <pre>{@code
 * w = phi(w0, bits(float(w) + 1.0))   →  f = phi(float(w0), f + 1.0)
 * }</pre>
 */
public final class UnboxPhis implements Phase {
    @Override
    public String name() {
        return "unbox-phis";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.PROBABILITIES_ESTIMATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.contains(Op.BITCAST)) {
            return;
        }
        Candidates phis = new Candidates();
        for (int id = 0; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof Convert cast && isBitsOfFloat(cast)) {
                phis.addUsersOf(cast);
            }
        }
        for (Phi phi = phis.next(); phi != null; phi = phis.next()) {
            if (mostlyGetsFloats(phi, ControlFlow.of(graph).frequencies())) {
                phis.addUsersOf(unbox(phi, Folder.verbatim(graph)));
            }
        }
        BitSet main = SaveState.mainBlocks(graph);
        for (int id = graph.nodeLimit() - 1; id >= 0; id--) {
            if (graph.node(id) instanceof Store store && store.isPlain() && isBitsOfFloat(store.value())) {
                graph.replace(
                        store,
                        store.insertBefore(
                                new Store(store.address(), store.value().input(0), store.region(), store.mode())));
            } else if (graph.node(id) instanceof Load load && load.isPlain() && isUsedAsFloat(load, main)) {
                Load unboxed = load.insertBefore(new Load(floatType(load), load.address(), load.region(), load.mode()));
                graph.replace(load, Folder.verbatim(graph).convert(Op.BITCAST, load.type(), unboxed));
            }
        }
    }

    private static boolean isUsedAsFloat(Load load, BitSet mainBlocks) {
        boolean isCast = false;
        for (Use use = load.firstUse(); use != null; use = use.next()) {
            if (use.user().is(Op.BITCAST) && use.user().type().isFloat()) {
                isCast = true;
            } else if (!(use.user() instanceof PinnedNode)
                    || mainBlocks.get(use.block().index())) {
                return false;
            }
        }
        return isCast && load.type().isInteger();
    }

    private static Type floatType(Node bits) {
        return bits.type() == Type.I64 ? Type.F64 : Type.F32;
    }

    private static boolean isBitsOfFloat(Node value) {
        return value instanceof Convert cast
                && cast.is(Op.BITCAST)
                && cast.value().type().isFloat();
    }

    /** A constant is as good either way. */
    private static boolean mostlyGetsFloats(Phi phi, Frequencies frequencies) {
        double balance = 0;
        for (int i = 0; i < phi.inputCount(); i++) {
            Node input = phi.input(i);
            double frequency = frequencies.of(phi.block().predecessor(i));
            balance +=
                    isBitsOfFloat(input) ? frequency : input == phi || input instanceof Constant ? 0 : -2 * frequency;
        }
        return balance > 0;
    }

    /** Returns what replaces the phi. */
    private static Node unbox(Phi phi, Folder make) {
        Type type = floatType(phi);
        Phi unboxed = phi.block().newPhi(type);
        for (int i = 0; i < phi.inputCount(); i++) {
            unboxed.addInput(make.convert(Op.BITCAST, type, phi.input(i)));
        }
        Node bits = make.convert(Op.BITCAST, phi.type(), unboxed);
        phi.block().graph().replace(phi, bits);
        return bits;
    }

    /** Phis to look at, none of them twice at a time. */
    private static final class Candidates {
        private final ArrayDeque<Phi> queue = new ArrayDeque<>();
        private final BitSet isQueued = new BitSet();

        void addUsersOf(Node value) {
            for (Use use = value.firstUse(); use != null; use = use.next()) {
                if (use.user() instanceof Phi phi && !isQueued.get(phi.id())) {
                    isQueued.set(phi.id());
                    queue.add(phi);
                }
            }
        }

        @Nullable
        Phi next() {
            Phi phi = queue.poll();
            if (phi != null) {
                isQueued.clear(phi.id());
            }
            return phi;
        }
    }
}
