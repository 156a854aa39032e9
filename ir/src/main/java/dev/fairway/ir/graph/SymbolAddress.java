package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** The address of a function or of data. A name that the program does not define is found at link time. */
public final class SymbolAddress extends FloatingNode {
    private final String symbol;

    SymbolAddress(String symbol) {
        super(Op.SYMBOL, Type.PTR, false);
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }

    /** Tells whether anything calls this address or else, if {@code asTarget} is false, uses it in another way. */
    public boolean hasUse(boolean asTarget) {
        for (Use use = firstUse(); use != null; use = use.next()) {
            if ((use.user().isInvocation() && use.index() == 0) == asTarget) {
                return true;
            }
        }
        return false;
    }

    @Override
    int attributeHash() {
        return symbol.hashCode();
    }

    @Override
    boolean hasAttributesOf(FloatingNode other) {
        return symbol.equals(((SymbolAddress) other).symbol);
    }

    @Override
    public String toString() {
        return "@" + symbol;
    }
}
