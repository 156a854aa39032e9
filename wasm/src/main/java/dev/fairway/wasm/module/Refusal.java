package dev.fairway.wasm.module;

import dev.fairway.ir.FairwayException;

/** Says that a module may be valid, but uses a feature that is not covered or exceeds a limit. */
public final class Refusal extends FairwayException {
    private static final long serialVersionUID = 1;

    private final String predicate;

    Refusal(String predicate) {
        this("the module", predicate);
    }

    private Refusal(String subject, String predicate) {
        super(subject + " " + predicate);
        this.predicate = predicate;
    }

    /** Returns the same refusal of a part of the module. */
    Refusal of(String part) {
        return new Refusal(part, predicate);
    }
}
