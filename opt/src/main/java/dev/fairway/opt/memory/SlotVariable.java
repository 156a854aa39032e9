package dev.fairway.opt.memory;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.support.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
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

    // The sites' subtrees cut the dominator tree's pre-order into stretches, each with its nearest site.
    private int @Nullable [] stretchStarts;
    private final List<@Nullable Site> stretchSites = new ArrayList<>(0);
    private final List<Phi> phis = new ArrayList<>(0);

    private final class Site {
        final Block block;
        final int preOrder;
        final int subtreeEnd;
        final boolean merges;
        final @Nullable Store lastStore;

        @Nullable
        Phi phi;

        Site(Block block, boolean merges, @Nullable Store lastStore) {
            this.block = block;
            this.preOrder = frontiers.preOrder(block);
            this.subtreeEnd = frontiers.subtreeEnd(block);
            this.merges = merges;
            this.lastStore = lastStore;
        }
    }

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
        Block block = load.block();
        Site site = nearestSite(block);
        if (site != null && site.block == block) {
            return site.merges
                    ? phiOf(site, load.type())
                    : valueAtEnd(frontiers.immediateDominator(block), load.type());
        }
        return valueAtEnd(block, load.type());
    }

    /** Gives the phis their inputs, which may call for more phis. */
    void completePhis() {
        for (int next = 0; next < phis.size(); next++) {
            Phi phi = phis.get(next);
            for (int i = 0; i < phi.block().predecessorCount(); i++) {
                phi.addInput(valueAtEnd(phi.block().predecessor(i).from(), phi.type()));
            }
        }
    }

    /** Before the first store, any value will do. */
    private Node valueAtEnd(@Nullable Block block, Type type) {
        Site site = block == null ? null : nearestSite(block);
        if (site == null) {
            return frontiers.graph().constant(type, 0);
        }
        return site.lastStore != null ? site.lastStore.value() : phiOf(site, type);
    }

    private Phi phiOf(Site site, Type type) {
        if (site.phi == null) {
            site.phi = site.block.newPhi(type);
            site.phi.setName(slot.name());
            phis.add(site.phi);
        }
        return site.phi;
    }

    private @Nullable Site nearestSite(Block block) {
        if (stretchStarts == null) {
            stretchStarts = cutIntoStretches(findSites());
        }
        int found = Arrays.binarySearch(stretchStarts, frontiers.preOrder(block));
        return stretchSites.get(found >= 0 ? found : -found - 2);
    }

    /** Returns the sites in pre-order of the dominator tree. */
    private List<Site> findSites() {
        List<Block> storing = new ArrayList<>(stores.size());
        for (Store store : stores) {
            storing.add(store.block());
        }
        // Nothing that the first store does not dominate can matter, if every load comes after it.
        List<Block> merges = frontiers.iterated(storing, setBeforeUse ? firstBlock() : null);
        List<Site> all = new ArrayList<>();
        for (Store store : stores) {
            all.add(new Site(store.block(), false, store));
        }
        for (Block merge : merges) {
            all.add(new Site(merge, true, null));
        }
        all.sort((one, other) -> one.preOrder - other.preOrder);
        List<Site> sites = new ArrayList<>(all.size());
        for (Site site : all) {
            int last = sites.size() - 1;
            if (last >= 0 && sites.get(last).block == site.block) {
                sites.set(last, new Site(site.block, true, sites.get(last).lastStore));
            } else {
                sites.add(site);
            }
        }
        return sites;
    }

    private int[] cutIntoStretches(List<Site> sites) {
        IntList starts = new IntList();
        ArrayDeque<Site> enclosing = new ArrayDeque<>();
        startStretch(starts, 0, null);
        for (int i = 0; i <= sites.size(); i++) {
            int position = i < sites.size() ? sites.get(i).preOrder : Integer.MAX_VALUE;
            while (!enclosing.isEmpty() && enclosing.element().subtreeEnd <= position) {
                startStretch(starts, enclosing.pop().subtreeEnd, enclosing.peek());
            }
            if (i < sites.size()) {
                enclosing.push(sites.get(i));
                startStretch(starts, position, sites.get(i));
            }
        }
        return starts.toArray();
    }

    private void startStretch(IntList starts, int position, @Nullable Site site) {
        if (!starts.isEmpty() && starts.last() == position) {
            stretchSites.set(starts.size() - 1, site);
        } else {
            starts.add(position);
            stretchSites.add(site);
        }
    }
}
