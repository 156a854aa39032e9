package dev.fairway.ir.analysis;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.graph.Node;

/** A graph breaks a rule of the IR. Readers use the node to point at the place in their text. */
public final class InvalidGraphException extends FairwayException {
    private static final long serialVersionUID = 1;

    private final transient Node node;
    private final String reason;

    InvalidGraphException(String function, Node node, String reason) {
        super("in function '" + function + "': " + reason);
        this.node = node;
        this.reason = reason;
    }

    public Node node() {
        return node;
    }

    public String reason() {
        return reason;
    }
}
