package dev.fairway.opt.memory;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.DominanceFrontiers;
import dev.fairway.ir.analysis.NearestDominator;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the value that a slot holds on entry to a block. The slot's <i>sites</i> are the blocks that store to it and
 * their iterated dominance frontier (Cytron et al.); the value at the end of any block comes from the nearest site that
 * dominates it. A site gets a phi only when a load needs one, so the form is pruned without computing liveness, and the
 * work does not grow with the length of live ranges.
 */
final class SlotVariable {
    private final StackSlot slot;
    private final DominanceFrontiers frontiers;
    /** The last store of each block that has one, in reverse post-order. */
    private final List<Store> stores = new ArrayList<>(2);
    /** Whether the first of those blocks dominates all accesses, and stores before it loads. */
    private boolean setBeforeUse = true;

    /** The merges are the first sites, and the stores the others. They are found when a load first needs them. */
    private @Nullable NearestDominator sites;

    private List<Block> merges = List.of();
    private @Nullable Phi[] phisByMerge = {};
    private final List<Phi> phis = new ArrayList<>(0);

    SlotVariable(StackSlot slot, DominanceFrontiers frontiers) {
        this.slot = slot;
        this.frontiers = frontiers;
    }

    /** Takes the accesses in reverse post-order. Returns the store before the load in its block, if there is one. */
    @Nullable
    Store noteLoad(Load load) {
        Store local = lastStoreIn(load.block());
        if (local == null) {
            setBeforeUse = setBeforeUse && !stores.isEmpty() && frontiers.dominates(firstBlock(), load.block());
        }
        return local;
    }

    void noteStore(Store store) {
        if (lastStoreIn(store.block()) != null) {
            stores.set(stores.size() - 1, store);
        } else {
            setBeforeUse = setBeforeUse && (stores.isEmpty() || frontiers.dominates(firstBlock(), store.block()));
            stores.add(store);
        }
    }

    private @Nullable Store lastStoreIn(Block block) {
        Store last = stores.isEmpty() ? null : stores.get(stores.size() - 1);
        return last != null && last.block() == block ? last : null;
    }

    private Block firstBlock() {
        return stores.get(0).block();
    }

    /** Answers a load that no store precedes in its block, once all accesses have been noted. */
    Node valueFor(Load load) {
        if (stores.size() == 1 && setBeforeUse) {
            return stores.get(0).value();
        }
        return valueOf(sites().atStartOf(load.block()), load.type());
    }

    /** Gives the phis their inputs, which may call for more phis. */
    void completePhis() {
        for (int next = 0; next < phis.size(); next++) {
            Phi phi = phis.get(next);
            for (int i = 0; i < phi.block().predecessorCount(); i++) {
                Block from = phi.block().predecessor(i).from();
                phi.addInput(valueOf(sites().atEndOf(from), phi.type()));
            }
        }
    }

    /** Before the first store, any value will do. */
    private Node valueOf(int site, Type type) {
        if (site == NearestDominator.NONE) {
            return frontiers.graph().zero(type);
        }
        if (site >= phisByMerge.length) {
            return stores.get(site - phisByMerge.length).value();
        }
        Phi phi = phisByMerge[site];
        if (phi == null) {
            phi = merges.get(site).newPhi(type);
            phi.setName(slot.name());
            phisByMerge[site] = phi;
            phis.add(phi);
        }
        return phi;
    }

    private NearestDominator sites() {
        if (sites == null) {
            List<Block> storing = new ArrayList<>(stores.size());
            for (int i = 0; i < stores.size(); i++) {
                storing.add(stores.get(i).block());
            }
            // Nothing that the first store does not dominate can matter, if every load comes after it.
            merges = frontiers.iterated(storing, setBeforeUse ? firstBlock() : null);
            phisByMerge = new Phi[merges.size()];
            sites = new NearestDominator(frontiers, merges, storing);
        }
        return sites;
    }
}
