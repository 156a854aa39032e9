package dev.fairway.opt.value;

import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Use;

/** Questions about all the uses of a value. */
final class Uses {
    private Uses() {}

    /** Tells whether nothing matters about a value but whether it is zero. */
    static boolean areTestsForZero(Node value) {
        for (Use use = value.firstUse(); use != null; use = use.next()) {
            if (!(use.user() instanceof Compare compare
                    && compare.predicate().isEquality()
                    && compare.right() instanceof Constant other
                    && other.isZero())) {
                return false;
            }
        }
        return true;
    }
}
