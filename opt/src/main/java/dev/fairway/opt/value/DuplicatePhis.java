package dev.fairway.opt.value;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Phi;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/** Merges phis of one block that take the same value along every edge. */
final class DuplicatePhis {
    private static final Equivalence SAME_INPUTS = new Equivalence() {
        @Override
        public boolean equals(Object first, Object second) {
            Phi a = (Phi) first;
            Phi b = (Phi) second;
            boolean same = a.type() == b.type();
            for (int i = 0; same && i < a.inputCount(); i++) {
                same = inputId(a, i) == inputId(b, i);
            }
            return same;
        }

        @Override
        public int hashCode(Object key) {
            Phi phi = (Phi) key;
            int hash = 0;
            for (int i = 0; i < phi.inputCount(); i++) {
                hash = hash * 0x01000193 + inputId(phi, i);
            }
            return hash;
        }
    };

    private DuplicatePhis() {}

    /** Two phis that keep their own values along an edge stay equal along it. */
    private static int inputId(Phi phi, int index) {
        return phi.input(index) == phi ? -1 : phi.input(index).id();
    }

    /** Tells whether there were any. */
    static boolean merge(Block block) {
        EconomicMap<Phi, Phi> distinct = EconomicMap.create(SAME_INPUTS);
        Phi[] twins = new Phi[block.phiCount()];
        for (int i = 0; i < twins.length; i++) {
            twins[i] = distinct.putIfAbsent(block.phi(i), block.phi(i));
        }
        for (int i = twins.length - 1; i >= 0; i--) {
            if (twins[i] != null) {
                block.graph().replace(block.phi(i), twins[i]);
            }
        }
        return block.phiCount() < twins.length;
    }
}
