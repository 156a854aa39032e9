package dev.fairway.tests.differential;

import static dev.fairway.ir.graph.VectorOp.EXTRACT;
import static dev.fairway.ir.graph.VectorOp.INSERT;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.TypeRules;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One way to use a vector operation: its operands' types, and what it then gives. */
record VectorShape(VectorOp kind, Enum<?> detail, List<Type> operands, Type result) {
    static final List<Type> VECTORS =
            Stream.of(Type.values()).filter(Type::isVector).toList();

    /** Whatever the type rules accept, but for bit casts, which need no code. */
    static final List<VectorShape> ALL = findAll();

    private static List<VectorShape> findAll() {
        List<VectorShape> all = new ArrayList<>();
        for (Type type : VECTORS) {
            all.add(new VectorShape(VectorOp.SPLAT, null, List.of(type.lane()), type));
            Stream.of(
                            List.of(type),
                            List.of(type, type),
                            List.of(type, type, type),
                            List.of(type, Type.I32),
                            List.of(type, type.lane()),
                            List.of(Lanes.mask(type), type, type))
                    .distinct()
                    .forEach(operands -> addAccepted(operands, all));
        }
        return List.copyOf(all);
    }

    private static void addAccepted(List<Type> operands, List<VectorShape> into) {
        Graph graph = new Graph(Prototype.ofC(operands));
        Node[] inputs =
                IntStream.range(0, operands.size()).mapToObj(graph::parameter).toArray(Node[]::new);
        for (VectorOp kind : EnumSet.complementOf(EnumSet.of(VectorOp.SPLAT, VectorOp.BITCAST, VectorOp.MACHINE))) {
            Enum<?>[] details = kind == VectorOp.COMPARE
                    ? Predicate.values()
                    : kind == VectorOp.REDUCE ? VectorOp.values() : new Enum<?>[1];
            for (Enum<?> detail : details) {
                VectorNode node = VectorNode.of(kind, detail, indices(kind, operands.get(0), new Dice(0)), inputs);
                if (TypeRules.problem(node, graph.prototype()) == null) {
                    into.add(new VectorShape(kind, detail, operands, node.type()));
                }
            }
        }
    }

    VectorNode on(Dice dice, Node... inputs) {
        return new VectorNode(kind, result, detail, indices(kind, operands.get(0), dice), inputs);
    }

    private static int[] indices(VectorOp kind, Type type, Dice dice) {
        return switch (kind) {
            case SHUFFLE -> shuffle(type, dice);
            case EXTRACT, INSERT -> new int[] {dice.below(type.lanes())};
            default ->
                kind == VectorOp.HALF || kind.form() == VectorOp.Form.WIDEN
                        ? new int[] {dice.below(2)}
                        : VectorNode.NO_INDICES;
        };
    }

    /** Mostly what some instruction does, to the whole vector or to each 128 bits; sometimes nearly that. */
    private static int[] shuffle(Type type, Dice dice) {
        int lanes = type.lanes();
        int count = dice.oneOf(lanes, Lanes.half(type).lanes());
        int any = dice.below(count);
        int side = dice.below(2);
        int[] random = IntStream.range(0, count).map(i -> dice.below(2 * count)).toArray();
        IntUnaryOperator pattern = dice.<IntUnaryOperator>oneOf(
                i -> any,
                i -> any + i,
                i -> i ^ any,
                i -> 2 * i + side,
                i -> (side * count + i) / 2 + i % 2 * count,
                i -> (i & ~1) + side + i % 2 * count,
                i -> i + random[i] / count * count,
                i -> random[i],
                i -> random[i] % count,
                i -> random[i] % count + 2 * i / count * count,
                i -> (random[i] & 3 | i & 4) % count,
                i -> (3 * i + side) % (2 * count));
        int flip = dice.oneIn(4) ? count : 0;
        int[] indices = new int[lanes];
        Arrays.setAll(indices, i -> {
            int index = pattern.applyAsInt(i % count) ^ flip;
            return index / count * lanes + i / count * count + index % count;
        });
        if (dice.oneIn(8)) {
            indices[dice.below(lanes)] = dice.below(2 * lanes);
        }
        return indices;
    }
}
