package dev.fairway.runtime.call;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.graph.Prototype;

/** A Java object, the one method of it that compiled code calls, and the name by which it does. */
record HostCallback(String name, InterfaceMethod method, Object implementation) {
    void requireFit(String caller, Prototype call) {
        if (!method.fits(call)) {
            Signature own = method.prototype().signature().withConvention(call.convention());
            String how =
                    InterfaceMethod.isPlain(call) ? "as " + call.signature() : "with a struct or variable arguments";
            throw new FairwayException("'" + caller + "' calls the host function '" + name + "' " + how + ", but "
                    + method.owner().getSimpleName() + "." + method.method().getName() + " is " + own);
        }
    }
}
