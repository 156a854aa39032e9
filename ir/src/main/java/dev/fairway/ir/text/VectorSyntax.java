package dev.fairway.ir.text;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * {@code vname [predicate | vname] operands [to type] [[indices]]}, and {@code vconst type [lanes]}. A constant with
 * one lane has that in all.
 */
final class VectorSyntax {
    static final Map<String, VectorOp> OPERATIONS = Arrays.stream(VectorOp.values())
            .filter(kind -> kind != VectorOp.MACHINE)
            .collect(Collectors.toUnmodifiableMap(VectorOp::mnemonic, kind -> kind));

    private VectorSyntax() {}

    static Syntax.Recipe parse(VectorOp kind, FirTokens tokens, OperandParser operands) {
        Enum<?> detail = kind == VectorOp.COMPARE
                ? tokens.accept(Spelling.PREDICATES)
                : kind == VectorOp.REDUCE ? tokens.accept(OPERATIONS) : null;
        if (detail == null && (kind == VectorOp.COMPARE || kind == VectorOp.REDUCE)) {
            throw tokens.expected(kind == VectorOp.COMPARE ? "a predicate, such as slt" : "an operation, such as vadd");
        }
        List<Syntax.Operand> written = new ArrayList<>(List.of(operands.next()));
        while (tokens.acceptComma()) {
            written.add(operands.next());
        }
        boolean namesType = kind == VectorOp.SPLAT || kind == VectorOp.BITCAST;
        if (namesType) {
            tokens.expect("to");
        }
        Type type = namesType ? tokens.type() : null;
        IntList indices = new IntList();
        if (tokens.at("[")) {
            tokens.list("[", "]", () -> indices.add((int) tokens.count("an index", Integer.MAX_VALUE)));
        }
        return scope -> {
            Node[] inputs = new Node[written.size()];
            inputs[0] = scope.node(written.get(0), type == null ? null : type.lane());
            for (int i = 1; i < inputs.length; i++) {
                Type first = inputs[0].type();
                inputs[i] = scope.node(
                        written.get(i),
                        kind == VectorOp.INSERT ? first.lane() : kind.form() == VectorOp.Form.SHIFT ? Type.I32 : first);
            }
            int[] numbers = IntStream.range(0, indices.size()).map(indices::get).toArray();
            return type == null
                    ? VectorNode.of(kind, detail, numbers, inputs)
                    : new VectorNode(kind, type, null, numbers, inputs);
        };
    }

    static Syntax.Recipe parseConstant(FirTokens tokens) {
        FirToken start = tokens.peek();
        Type type = tokens.type();
        List<Long> lanes = new ArrayList<>();
        tokens.list("[", "]", () -> lanes.add(Literal.parse(tokens).bits(type.lane(), tokens.source())));
        if (!type.isVector() || (lanes.size() != 1 && lanes.size() != type.lanes())) {
            throw tokens.error(
                    start,
                    type.isVector()
                            ? type + " has " + type.lanes() + " lanes, not " + lanes.size()
                            : type + " is no vector");
        }
        return scope -> scope.graph().vectorConstant(type, i -> lanes.get(i % lanes.size()));
    }

    /** Returns what follows the mnemonic, given the text of the operands. */
    static String spell(VectorNode node, String operands) {
        Enum<?> detail = node.detail();
        boolean namesType = node.kind() == VectorOp.SPLAT || node.kind() == VectorOp.BITCAST;
        return (detail == null ? "" : (detail instanceof VectorOp by ? by.mnemonic() : Spelling.keyword(detail)) + " ")
                + operands
                + (namesType ? " to " + node.type() : "")
                + (node.indices().length == 0 ? "" : " " + Arrays.toString(node.indices()));
    }

    static String spell(VectorConstant constant) {
        Type lane = constant.type().lane();
        return IntStream.range(0, constant.isSplat(lane) ? 1 : constant.type().lanes())
                .mapToObj(i -> Literal.spell(lane, constant.lane(i)))
                .collect(Collectors.joining(", ", constant.type() + " [", "]"));
    }
}
