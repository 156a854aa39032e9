package dev.fairway.codegen.target;

import dev.fairway.codegen.legalize.Expansions;
import dev.fairway.codegen.object.LinkRules;

/** A processor and its C ABI. A target has no state, so one instance serves all threads. */
public interface Target extends Expansions.Support {
    LinkRules linkRules();

    /** Starts on one function. */
    Backend newBackend(FunctionContext context);
}
