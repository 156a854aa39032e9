package dev.fairway.llvm.code;

import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.SymbolAddress;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A constant in the only form that a linker can fill in: {@code plus - minus + addend}.
 *
 * @param plus the symbol whose address is added, if any
 * @param minus the symbol whose address is subtracted, if any
 */
record LinkTimeValue(@Nullable String plus, @Nullable String minus, long addend) {
    private record Term(Node node, long factor) {}

    /** Sums up the terms of a folded expression, modulo its width. Returns null if it has another form. */
    static @Nullable LinkTimeValue of(Node expression) {
        Map<String, Long> symbols = new LinkedHashMap<>();
        ArrayDeque<Term> terms = new ArrayDeque<>(List.of(new Term(expression, 1)));
        long addend = 0;
        while (!terms.isEmpty()) {
            Term term = terms.pop();
            Node node = term.node();
            if (node instanceof Constant constant) {
                addend += term.factor() * constant.value();
            } else if (node instanceof SymbolAddress address) {
                symbols.merge(address.symbol(), term.factor(), Long::sum);
            } else if (node.is(Op.BITCAST) || node.is(Op.TRUNC)) {
                terms.push(new Term(node.input(0), term.factor()));
            } else if (node instanceof Binary sum && (sum.is(Op.ADD) || sum.is(Op.OFFSET) || sum.is(Op.SUB))) {
                terms.push(new Term(sum.left(), term.factor()));
                terms.push(new Term(sum.right(), sum.is(Op.SUB) ? -term.factor() : term.factor()));
            } else {
                return null;
            }
        }
        symbols.values().removeIf(factor -> factor == 0);
        String plus = take(symbols, 1);
        String minus = take(symbols, -1);
        return symbols.isEmpty() ? new LinkTimeValue(plus, minus, addend) : null;
    }

    private static @Nullable String take(Map<String, Long> symbols, long factor) {
        for (Map.Entry<String, Long> entry : symbols.entrySet()) {
            if (entry.getValue() == factor) {
                symbols.remove(entry.getKey());
                return entry.getKey();
            }
        }
        return null;
    }
}
