package dev.fairway.opt.loop;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.AffineValue;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.InductionVariable;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Promises;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.List;
import java.util.Set;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * Loop strength reduction (LSR): takes all work on addresses out of an innermost loop that an addressing mode cannot
 * do. An address that is a linear function of a counter becomes {@code base + counter * scale}, where the base is
 * invariant and so is computed in front of the loop. If the scale is not 1, 2, 4 or 8, the product becomes a counter of
 * its own, which needs only a sum.
 *
 * <p>All of this is arithmetic modulo 2<sup>64</sup>, so it needs no promise. Each base and each counter takes a
 * register, so only addresses that most iterations use are treated.
 *
 * <pre>{@code
 * do s += a[i].x; while (++i < n);   // 12-byte elements   →  j = 12 * i;
 *                                                             do { s += *(a + j); j += 12; } while (++i < n);
 * }</pre>
 */
public final class StrengthReduction implements Phase {
    /** A new counter is stepped in every iteration, which a rarer access would not repay. */
    private static final double MIN_SHARE_OF_ITERATIONS = 0.4;

    /** For each of the loop's own counters. Each new one takes a register all through the loop. */
    private static final int MAX_NEW_COUNTERS = 3;

    @Override
    public String name() {
        return "reduce-addresses";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.PROBABILITIES_ESTIMATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        ControlFlow flow = LoopForm.establish(graph);
        if (!flow.hasLoops()) {
            return;
        }
        boolean changed = false;
        for (Loop loop : flow.loops().all()) {
            if (loop.isReducible() && LoopForm.isInnermost(loop, flow.loops())) {
                LoopInvariants invariants = new LoopInvariants(loop, flow);
                for (InductionVariable counter : InductionVariable.allIn(invariants, Type.I64)) {
                    changed |= new Reduction(counter, loop, flow).run(invariants);
                }
            }
        }
        if (changed) {
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    /** The work on the addresses that depend on one counter. */
    private static final class Reduction {
        private final InductionVariable counter;
        private final Loop loop;
        private final ControlFlow flow;
        private final Folder fold;

        private final EconomicMap<Node, Node> countersByScale = EconomicMap.create(Equivalence.IDENTITY);

        Reduction(InductionVariable counter, Loop loop, ControlFlow flow) {
            this.counter = counter;
            this.loop = loop;
            this.flow = flow;
            fold = Folder.folding(loop.header().graph());
        }

        boolean run(LoopInvariants invariants) {
            List<AffineValue> addresses = AffineValue.derivedFrom(counter.phi(), invariants, operation -> true);
            addresses.removeIf(each -> !(each.value().is(Op.OFFSET) && isBusyAddress((Binary) each.value())));
            // One address may be computed from another, so none is replaced before all have been taken apart.
            Node[] reduced = new Node[addresses.size()];
            for (int i = 0; i < reduced.length; i++) {
                AffineValue address = addresses.get(i);
                Node index = scaledCounter(address.stride(fold.constant(Type.I64, 1), fold));
                reduced[i] = index == null
                        ? address.value()
                        : fold.binary(Op.OFFSET, address.at(fold.constant(Type.I64, 0), fold), index);
            }
            for (int i = 0; i < reduced.length; i++) {
                fold.graph().replaceUses(addresses.get(i).value(), reduced[i]);
            }
            return reduced.length > 0;
        }

        /** Leaves out a mere displacement from another address, which stands for it. */
        private boolean isBusyAddress(Binary address) {
            return !(address.right() instanceof Constant)
                    && accessesThrough(address)
                            >= MIN_SHARE_OF_ITERATIONS * flow.frequencies().of(loop.header());
        }

        private double accessesThrough(Node address) {
            double frequency = directAccessesThrough(address);
            for (Use use = address.firstUse(); use != null; use = use.next()) {
                if (use.user().is(Op.OFFSET) && use.user().input(1) instanceof Constant) {
                    frequency += directAccessesThrough(use.user());
                }
            }
            return frequency;
        }

        private double directAccessesThrough(Node address) {
            double frequency = 0;
            for (Use use = address.firstUse(); use != null; use = use.next()) {
                if (use.user() instanceof MemoryAccess access && flow.loops().contains(loop, access.block())) {
                    frequency += flow.frequencies().of(access.block());
                }
            }
            return frequency;
        }

        /** Returns null if that would take one new counter too many. */
        private @Nullable Node scaledCounter(Node scale) {
            if (scale instanceof Constant bytes && Long.bitCount(bytes.value()) == 1 && (bytes.value() & 15) != 0) {
                return fold.binary(Op.MUL, counter.phi(), scale);
            }
            if (!countersByScale.containsKey(scale) && countersByScale.size() < MAX_NEW_COUNTERS) {
                // The scale is now used whenever the loop is entered.
                new Promises(fold.graph()).speculate(scale);
                Node first = fold.binary(Op.MUL, counter.start(), scale);
                countersByScale.put(
                        scale,
                        counter.addSibling(first, fold.binary(Op.MUL, counter.step(), scale), false)
                                .phi());
            }
            return countersByScale.get(scale);
        }
    }
}
