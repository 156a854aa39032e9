package dev.fairway.codegen.lir;

import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.SymbolAddress;

/** A constant, or the address of a symbol or a stack slot: a value that needs no home, as it can be made anywhere. */
public record Leaf(Node node) implements Location {
    @Override
    public String toString() {
        return node instanceof SymbolAddress address ? "@" + address.symbol() : node.toString();
    }
}
