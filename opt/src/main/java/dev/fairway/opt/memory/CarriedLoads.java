package dev.fairway.opt.memory;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Terminator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Scalar promotion of loads (load PRE across a back edge): keeps a global or a field in a register while a loop updates
 * it. If a header loads from an invariant address whose contents every back edge knows, the load becomes a phi. The
 * first iteration's value is loaded in the preheader, which is safe because nothing that may fail to return comes
 * before the load.
 *
 * <pre>{@code
 * do *p = *p + i; while (++i < n);   →  t = *p; do { t += i; *p = t; } while (++i < n);
 * }</pre>
 */
final class CarriedLoads {
    /** Each one takes a register. */
    private static final int MOST_PER_LOOP = 6;

    /** How many nodes are looked at, of the header and of the blocks that simply continue it. */
    private static final int MOST_NODES = 48;

    private record Replacement(Load load, Phi phi) {}

    private final Folder fold;
    private final AliasAnalysis aliases;
    private final ControlFlow flow;
    private final Clobbers[] loopClobbers;
    private final AvailableValue[][] factsAtEnd;
    private final List<Replacement> replacements = new ArrayList<>();

    CarriedLoads(
            Folder fold,
            AliasAnalysis aliases,
            ControlFlow flow,
            Clobbers[] loopClobbers,
            AvailableValue[][] factsAtEnd) {
        this.fold = fold;
        this.aliases = aliases;
        this.flow = flow;
        this.loopClobbers = loopClobbers;
        this.factsAtEnd = factsAtEnd;
    }

    /** The facts may hold any of the loads, so none is replaced before all phis have their inputs. */
    void run() {
        for (Loop loop : flow.loops().all()) {
            if (loop.isReducible()) {
                visitHeader(loop);
            }
        }
        replacements.forEach(each -> fold.graph().replace(each.load, each.phi));
    }

    private void visitHeader(Loop loop) {
        Clobbers earlier = new Clobbers();
        int limit = replacements.size() + MOST_PER_LOOP;
        FixedNode node = requireNonNull(loop.header().next());
        for (int seen = 0; seen < MOST_NODES && replacements.size() < limit; seen++) {
            if (node instanceof Load load && load.isPlain()) {
                AvailableValue fact = AvailableValue.of(MemoryLocation.of(load), load);
                if (!earlier.invalidates(fact, aliases) && loopClobbers[loop.index()].invalidates(fact, aliases)) {
                    carry(loop, load, fact.location());
                }
            } else if (node instanceof Jump jump && jump.target().predecessorCount() == 1) {
                node = jump.target();
            } else if (node instanceof Store store && store.isPlain()) {
                earlier.add(store);
            } else if (node instanceof Terminator || node.hasVisibleEffect()) {
                return;
            }
            node = requireNonNull(node.next());
        }
    }

    private void carry(Loop loop, Load load, MemoryLocation location) {
        Block header = loop.header();
        @Nullable AvailableValue[] incoming = new AvailableValue[header.predecessorCount()];
        for (int i = 0; i < incoming.length; i++) {
            Edge edge = header.predecessor(i);
            incoming[i] = AvailableValue.answering(
                    location, Arrays.asList(factsAtEnd[edge.from().index()]));
            if (incoming[i] == null && (flow.isBackEdge(edge) || edge.from().successorCount() > 1)) {
                return;
            }
        }
        if (!new LoopInvariants(loop, flow).contains(load.address())) {
            return;
        }
        Node[] values = new Node[incoming.length];
        for (int i = 0; i < values.length; i++) {
            AvailableValue fact = incoming[i];
            values[i] = fact != null
                    ? fact.read(fold, location, load.type())
                    : header.predecessor(i).from().append((Load) load.copyWith(load.address()));
        }
        Phi phi = header.newPhi(load.type());
        for (Node value : values) {
            phi.addInput(value);
        }
        replacements.add(new Replacement(load, phi));
    }
}
