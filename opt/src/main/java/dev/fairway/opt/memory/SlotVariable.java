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
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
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

    private @Nullable NearestDominator<Site> sites;
    private final List<Phi> phis = new ArrayList<>(0);

    private static final class Site {
        final Block block;
        final boolean merges;
        final @Nullable Store lastStore;

        @Nullable
        Phi phi;

        Site(Block block, boolean merges, @Nullable Store lastStore) {
            this.block = block;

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
        if (sites == null) {
            sites = new NearestDominator<>(frontiers, findSites(), site -> site.block);
        }
        return sites.of(block);
    }

    private List<Site> findSites() {
        List<Block> storing = new ArrayList<>(stores.size());
        for (Store store : stores) {
            storing.add(store.block());
        }
        // Nothing that the first store does not dominate can matter, if every load comes after it.
        List<Block> merges = frontiers.iterated(storing, setBeforeUse ? firstBlock() : null);
        EconomicMap<Block, Site> all = EconomicMap.create(Equivalence.IDENTITY);
        for (Store store : stores) {
            all.put(store.block(), new Site(store.block(), false, store));
        }
        for (Block merge : merges) {
            Site setting = all.get(merge);
            all.put(merge, new Site(merge, true, setting == null ? null : setting.lastStore));
        }
        List<Site> found = new ArrayList<>(all.size());
        all.getValues().forEach(found::add);
        return found;
    }
}
