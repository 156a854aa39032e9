package dev.fairway.opt.copy;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSet;
import dev.fairway.ir.graph.PinnedNode;
import dev.fairway.ir.graph.Promises;
import dev.fairway.ir.graph.SsaVariable;
import dev.fairway.ir.graph.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * SSA reconstruction (LLVM's {@code SSAUpdater}): leads uses of a {@link Fragment}'s values to whichever copy reaches
 * them. A floating user has no place at which to ask that, so each expression is rebuilt at the phi or fixed node that
 * finally uses it, over what an {@link SsaVariable} holds there. Where the answers agree, value numbering makes one
 * expression of them again.
 */
public final class SsaRepair {
    private final Fragment fragment;
    private final List<Use> uses;

    /** The values of which each copy has its own, and by their numbers, their variables. */
    private final NodeSet merged = new NodeSet();

    private final List<SsaVariable> variables = new ArrayList<>();
    private int rebuiltPerUse;

    /**
     * Takes uses that were listed before any copy was made.
     *
     * @param computedInside accepts the floating members that are to be merged as they are, rather than rebuilt
     */
    public SsaRepair(Fragment fragment, List<Use> uses, Predicate<Node> computedInside) {
        this.fragment = fragment;
        this.uses = uses;
        NodeSet needed = fragment.neededBy(uses, computedInside);
        for (int i = 0; i < needed.size(); i++) {
            Node node = needed.get(i);
            if (node instanceof PinnedNode || computedInside.test(node)) {
                merged.add(node);
                variables.add(new SsaVariable(fragment.graph, node.type()));
            } else {
                rebuiltPerUse++;
            }
        }
    }

    /** Returns a bound on the count of nodes that will be made. */
    public long cost() {
        return (long) rebuiltPerUse * uses.size();
    }

    /** Says what the merged values are at the end of a block. */
    public void define(Block block, UnaryOperator<Node> valueThere) {
        for (int i = 0; i < merged.size(); i++) {
            variables.get(i).set(block, valueThere.apply(merged.get(i)));
        }
    }

    /** Says that each definition holds from its own block on, in the original and in a copy. */
    public void defineInOwnBlocks(FragmentCopy copy) {
        for (int i = 0; i < merged.size(); i++) {
            PinnedNode value = (PinnedNode) merged.get(i);
            variables.get(i).set(value.block(), value);
            variables.get(i).set(copy.of(value.block()), copy.of(value));
        }
    }

    /** Says that phis will take the merged values on every way out, also where the code after would not use them. */
    public void speculate() {
        Promises promises = new Promises(fragment.graph);
        for (int i = 0; i < merged.size(); i++) {
            promises.speculate(merged.get(i));
        }
    }

    /** Leads the uses to the variables. */
    public void redirect() {
        NodeSet places = new NodeSet();
        List<FragmentCopy> rebuilt = new ArrayList<>();
        for (int i = 0; i < uses.size(); i++) {
            Use use = uses.get(i);
            Block place = use.block();
            Node value = valueIn(place, use.value());
            if (value == null) {
                if (places.add(place)) {
                    rebuilt.add(new FragmentCopy(fragment, Folder.verbatim(fragment.graph)));
                }
                value = rebuilt.get(places.indexOf(place)).of(use.value(), node -> valueIn(place, node));
            }
            fragment.graph.setInput(use.user(), use.index(), value);
        }
    }

    private @Nullable Node valueIn(Block place, Node value) {
        int number = merged.indexOf(value);
        return number < 0 ? null : variables.get(number).get(place);
    }

    /** Makes the phis, once control is complete. Any phi of the graph that has become needless may be gone then. */
    public void resolve(Budget budget) {
        SsaVariable.resolve(variables);
        for (SsaVariable variable : variables) {
            budget.spend(variable.blocksVisited());
        }
    }
}
