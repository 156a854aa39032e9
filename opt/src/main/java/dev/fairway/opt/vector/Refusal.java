package dev.fairway.opt.vector;

import static java.util.Objects.requireNonNull;

/** Ends the attempt to vectorise a loop, with the reason that users are given. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super(reason, null, false, false);
    }

    String reason() {
        return requireNonNull(getMessage());
    }
}
