package dev.fairway.llvm.outline;

import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Branch;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.NameMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Metadata nodes. Most are debug information, so a node is read only when something asks for its operands. */
public final class Metadata {
    private final LlvmLexer lexer;
    private final NameMap<Tuple> numbered = new NameMap<>();

    /** A node. Its operands are strings, longs, other tuples, and {@link #UNREAD} for all that is something else. */
    public static final class Tuple {
        final int position;
        private @Nullable List<Object> operands;

        /** What {@link AliasRegions} has made of this node as a tag. */
        @Nullable
        AliasClass region;

        private Tuple(int position) {
            this.position = position;
        }
    }

    private static final Object UNREAD = new Object();

    Metadata(LlvmLexer lexer) {
        this.lexer = lexer;
    }

    /** Notes where {@code !7 = ...} is, and skips it. */
    void noteDefinition() {
        int position = lexer.position();
        int key = lexer.expectName(LlvmToken.METADATA);
        lexer.expect(LlvmToken.EQUALS);
        lexer.accept(Keyword.OTHER_WORD); // distinct
        if (LlvmLexer.isNumbered(key) && numbered.get(key) != null) {
            throw lexer.error(position, "!" + lexer.nameOf(key) + " is defined twice");
        }
        numbered.put(key, new Tuple(lexer.position()));
        skipNode(lexer);
    }

    /** Skips {@code !7}, <code>!{...}</code> or {@code !DILocation(...)}. */
    public static void skipNode(LlvmLexer lexer) {
        if (lexer.accept(LlvmToken.EXCLAMATION)) {
            lexer.require(LlvmToken.OPEN_BRACE);
            lexer.skip();
        } else if (!LlvmLexer.isNumbered(lexer.expectName(LlvmToken.METADATA)) && lexer.at(LlvmToken.OPEN_PAREN)) {
            lexer.skip();
        }
    }

    /** Returns the node whose name comes next, without taking that; null if there is no such name or node. */
    public @Nullable Tuple peekNode() {
        return lexer.at(LlvmToken.METADATA) ? numbered.get(lexer.key()) : null;
    }

    /** Returns the nodes that a list such as {@code !llvm.ident} holds; none if the module lacks it. */
    List<Tuple> named(String name) {
        Tuple list = numbered.get(lexer.keyOf(name));
        List<Tuple> nodes = new ArrayList<>();
        for (Object operand : list == null ? List.of() : operands(list)) {
            if (operand instanceof Tuple node) {
                nodes.add(node);
            }
        }
        return nodes;
    }

    /** Returns the compilers that wrote the module, as they name themselves; empty if they do not. */
    String producers() {
        StringJoiner names = new StringJoiner(", ");
        named("llvm.ident")
                .forEach(node -> operands(node).stream()
                        .filter(String.class::isInstance)
                        .forEach(name -> names.add((String) name)));
        return names.toString();
    }

    /** Takes a node, or the name of one. */
    public Tuple expectNode() {
        boolean isName = lexer.at(LlvmToken.METADATA) && !lexer.isFollowedBy('(');
        Tuple tuple = isName ? numbered.get(lexer.key()) : new Tuple(lexer.position());
        if (tuple == null) {
            throw lexer.error(lexer.text() + " is not defined");
        }
        skipNode(lexer);
        return tuple;
    }

    List<Object> operands(Tuple tuple) {
        if (tuple.operands == null) {
            int resume = lexer.position();
            lexer.seek(tuple.position);
            tuple.operands = lexer.accept(LlvmToken.EXCLAMATION) ? readOperands() : List.of();
            lexer.seek(resume);
        }
        return tuple.operands;
    }

    private List<Object> readOperands() {
        List<Object> operands = new ArrayList<>();
        lexer.expect(LlvmToken.OPEN_BRACE);
        if (!lexer.at(LlvmToken.CLOSE_BRACE)) {
            do {
                operands.add(readOperand());
            } while (lexer.accept(LlvmToken.COMMA));
        }
        lexer.require(LlvmToken.CLOSE_BRACE);
        return operands;
    }

    private Object readOperand() {
        if (lexer.at(LlvmToken.EXCLAMATION) && lexer.isFollowedBy('"')) {
            lexer.advance();
            return lexer.expectString();
        }
        if (lexer.at(LlvmToken.EXCLAMATION) || lexer.at(LlvmToken.METADATA)) {
            return expectNode();
        }
        long bits = lexer.number();
        if (lexer.accept(LlvmToken.INTEGER_TYPE) && lexer.at(LlvmToken.INTEGER)) {
            long unsigned = bits < Long.SIZE ? lexer.number() & ((1L << bits) - 1) : lexer.number();
            lexer.advance();
            return unsigned;
        }
        while (!lexer.at(LlvmToken.COMMA) && !lexer.at(LlvmToken.CLOSE_BRACE) && !lexer.at(LlvmToken.END)) {
            lexer.skip();
        }
        return UNREAD;
    }

    /** Returns what a {@code !prof} node says about a branch; null if it holds no weights, or only zeros. */
    public @Nullable Weights weights(Tuple tuple) {
        List<Object> operands = operands(tuple);
        if (operands.isEmpty() || !operands.get(0).equals("branch_weights")) {
            return null;
        }
        double[] weights = operands.stream()
                .filter(Long.class::isInstance)
                .mapToDouble(weight -> (Long) weight < 0 ? (Long) weight + 0x1p64 : (Long) weight)
                .toArray();
        Branch.Source source = operands.contains("expected") ? Branch.Source.HINTED : Branch.Source.MEASURED;
        return Arrays.stream(weights).sum() > 0 ? new Weights(source, weights) : null;
    }

    /** Returns what a function's {@code !prof} node says about its calls; -1 if nothing. */
    public long entryCount(Tuple tuple) {
        List<Object> operands = operands(tuple);
        boolean isCount = operands.size() > 1 && operands.get(0).equals("function_entry_count");
        return isCount && operands.get(1) instanceof Long count && count >= 0 ? count : -1;
    }

    /** A weight for each successor of a branch, in the order of the text. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Weights(Branch.Source source, double[] values) {}
}
