package dev.fairway.codegen.target;

import dev.fairway.codegen.legalize.Expansions;
import dev.fairway.codegen.object.LinkRules;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Trait;
import dev.fairway.opt.phase.CostModel;
import java.util.Set;

/** A processor and its C ABI. A target has no state, so one instance serves all threads. */
public interface Target extends Expansions.Support {
    LinkRules linkRules();

    CostModel costs();

    /** Returns the target for a function whose traits may promise more of the processor than this one does. */
    default Target forFunction(Set<Trait> traits) {
        return this;
    }

    /**
     * Returns how many arguments of a type go in registers. All floats share one count, and all other types another.
     */
    int argumentRegisters(Type type);

    /**
     * Returns the code of a C function {@code int (int question, int part)} by which the processor describes itself. It
     * runs at any address. Empty if the target would make no use of the answers.
     */
    default byte[] identificationRoutine() {
        return new byte[0];
    }

    /** Returns a target whose code may run only on the processor that gives these answers. */
    default Target specializedFor(Identification processor) {
        return this;
    }

    /** Returns the address at which the C library keeps the stack protector's secret. Any code goes before a node. */
    Node canaryAddress(FixedNode place);

    /** Starts on one function. */
    Backend newBackend(FunctionContext context);
}
