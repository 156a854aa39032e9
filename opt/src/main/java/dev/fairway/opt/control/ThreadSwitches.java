package dev.fairway.opt.control;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Switch;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.copy.Fragment;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Jump threading for state machines (LLVM's {@code DFAJumpThreading}): where a loop switches on a state that its rounds
 * set to constants, each state gets its own copy of the way back to the switch, which ends in a jump to its case. That
 * makes the loop irreducible, so it comes after the loop phases.
 *
 * <pre>{@code
 * for (;; p++) switch (state) {            →  a: if (*p++ == '"') goto b; else goto a;
 *     case A: if (*p == '"') state = B; …     b: …
 * }
 * }</pre>
 */
public final class ThreadSwitches implements Phase {
    /** The share of the switch's runs whose state must be known. */
    private static final double MIN_KNOWN = 0.5;

    /** The most instructions that all copies for one switch may have. */
    private static final int MAX_GROWTH = 600;

    /** Each search and each copy takes a new analysis of control. */
    private static final int MAX_SWITCHES = 8;

    @Override
    public String name() {
        return "thread-switches";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.PROBABILITIES_ESTIMATED, Milestone.LOOPS_ROTATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.contains(Op.SWITCH) || !ControlFlow.of(graph).hasLoops() || graph.containsCallThatReturnsTwice()) {
            return;
        }
        Budget budget = Budget.forCopyingIn(graph);
        for (Switch dispatch : candidates(ControlFlow.of(graph))) {
            if (!dispatch.isDeleted() && dispatch.value() instanceof Phi) {
                StateMachine machine = new StateMachine(dispatch, ControlFlow.of(graph), context.costs());
                if (pays(machine, ControlFlow.of(graph).frequencies(), context.costs())) {
                    context.decisions()
                            .note(
                                    Topic.DUPLICATION,
                                    dispatch,
                                    true,
                                    "jump from each state straight to the next",
                                    "the loop sets the switch's value to constants");
                    thread(machine, budget);
                    Canonicalize.afterCopying(graph, context.unit());
                }
            }
        }
    }

    /** Returns the switches on a phi of the header of their loop, the hottest first. */
    private static List<Switch> candidates(ControlFlow flow) {
        List<Switch> found = new ArrayList<>(0);
        for (Block block : flow.order()) {
            if (block.terminator() instanceof Switch choice
                    && choice.value() instanceof Phi state
                    && flow.isHeader(state.block())
                    && flow.loops().innermost(block) == flow.loops().innermost(state.block())
                    && !CostModel.isCold(block, flow.frequencies())) {
                found.add(choice);
            }
        }
        found.sort(Comparator.comparingDouble(choice -> -flow.frequencies().of(choice.block())));
        return found.subList(0, Math.min(found.size(), MAX_SWITCHES));
    }

    private static boolean pays(StateMachine machine, Frequencies frequencies, CostModel costs) {
        machine.entries.values().removeIf(edges -> edges.stream().allMatch(edge -> frequencies.of(edge) == 0));
        double known = machine.entries.values().stream()
                        .flatMap(List::stream)
                        .mapToDouble(frequencies::of)
                        .sum()
                + machine.choices.stream()
                        .mapToDouble(choice -> frequencies.of(choice.edge()))
                        .sum();
        int size = machine.blocks.stream()
                        .mapToInt(block -> costs.sizeOfChain(block, MAX_GROWTH) + block.phiCount())
                        .sum()
                - costs.size(machine.dispatch);
        return known > MIN_KNOWN * frequencies.of(machine.dispatch.block())
                && (long) size * (machine.entries.size() + machine.choices.size()) <= MAX_GROWTH;
    }

    private static void thread(StateMachine machine, Budget budget) {
        machine.choices.forEach(choice -> unfold(choice, machine));
        FrequencyUpdater frequencies =
                new FrequencyUpdater(machine.dispatch.block().graph(), false);
        machine.entries.forEach((state, entries) -> {
            List<Edge> pending = new ArrayList<>(entries);
            for (Block block : machine.blocks) {
                List<Edge> entering = pending.stream()
                        .filter(edge -> edge.isConnected() && edge.to() == block)
                        .toList();
                Edge taken = block.terminator() == machine.dispatch ? machine.dispatch.edgeFor(state) : null;
                Block copy = entering.isEmpty() ? null : copyFor(entering, taken, frequencies, budget);
                for (int i = 0; copy != null && taken == null && i < block.successorCount(); i++) {
                    if (machine.ways.contains(block.successor(i))) {
                        pending.add(copy.successor(i));
                    }
                }
            }
        });
    }

    /** Returns the block itself if no other edge enters it, and null if it cannot be copied. */
    private static @Nullable Block copyFor(
            List<Edge> entering, @Nullable Edge taken, FrequencyUpdater frequencies, Budget budget) {
        Block block = entering.get(0).to();
        if (entering.size() == block.predecessorCount()) {
            if (taken != null) {
                block.keepOnly(taken);
            }
            return block;
        }
        double moved = frequencies.divert(entering, taken);
        // Round a loop, the edges bring values of the block itself. Only as inputs of phis do those get repaired.
        Edge gathered = Preheaders.gather(entering);
        frequencies.add(gathered.from(), moved);
        Fragment fragment = Fragment.of(List.of(block), Fragment.USUAL_MAX_USES, budget);
        Block copy = fragment == null ? null : fragment.duplicateFor(List.of(gathered), taken, budget);
        if (copy != null) {
            frequencies.add(copy, moved);
        }
        return copy;
    }

    /** Turns the select into a branch, each of whose edges brings one constant. */
    private static void unfold(StateMachine.Choice choice, StateMachine machine) {
        Select select = (Select) choice.phi().valueOn(choice.edge());
        Block merge = choice.edge().to();
        Node[] values = choice.edge().phiInputs();
        Block fork = choice.edge().split();
        If branch = fork.terminate(new If(select.condition(), merge, merge, 0.5, Branch.Source.ESTIMATED));
        for (Edge edge : List.of(branch.trueEdge(), branch.falseEdge())) {
            Constant state = (Constant) (edge == branch.trueEdge() ? select.trueValue() : select.falseValue());
            for (int i = 0; i < values.length; i++) {
                merge.phi(i).addInput(merge.phi(i) == choice.phi() ? state : values[i]);
            }
            machine.enter(state.value(), edge);
        }
    }
}
