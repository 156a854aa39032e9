package dev.fairway.ir.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Evaluation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A stamp admits every value that its node can have, and follows the node's inputs. */
class StampTest {
    private static final Op[] OPS = {Op.ADD, Op.SUB, Op.MUL, Op.AND, Op.OR, Op.XOR, Op.SHL, Op.LSHR, Op.ASHR};

    private final Graph graph = new Graph(Prototype.ofC(List.of(Type.I8)));
    private final Node input = graph.parameter(0);

    private Binary binary(Op op, Node left, long right) {
        return graph.add(new Binary(op, left, graph.constant(left.type(), right), false));
    }

    @Test
    void randomExpressionsOfOneByteStayWithinTheirStamps() {
        Random random = new Random(1);
        int informative = 0;
        for (int round = 0; round < 2000; round++) {
            List<Node> nodes = new ArrayList<>(List.of(input));
            for (int i = 0; i < 5; i++) {
                Node left = nodes.get(random.nextInt(nodes.size()));
                Node right = random.nextBoolean() ? nodes.get(i) : graph.constant(Type.I8, random.nextInt());
                nodes.add(graph.add(new Binary(OPS[random.nextInt(OPS.length)], left, right, false)));
            }
            Node last = nodes.get(5);
            informative += last.stamp().isUnrestricted() ? 0 : 1;
            assertThat(IntStream.range(-128, 128).allMatch(x -> last.stamp().allows(evaluate(last, x))))
                    .as("round %d", round)
                    .isTrue();
        }
        assertThat(informative).isGreaterThan(500);
    }

    private static long evaluate(Node node, long parameter) {
        if (node instanceof Binary binary) {
            return Constant.normalize(
                    Type.I8,
                    Evaluation.of(binary, evaluate(binary.left(), parameter), evaluate(binary.right(), parameter)));
        }
        return node instanceof Constant constant ? constant.value() : parameter;
    }

    @Test
    void aNewInputChangesTheStampsOfAllThatFollows() {
        Binary masked = binary(Op.AND, input, 7);
        Node last = binary(Op.ADD, binary(Op.ADD, masked, 1), 1);
        assertThat(last.stamp().greatestSigned()).isEqualTo(9);

        graph.setInput(masked, 1, graph.constant(Type.I8, 31));

        assertThat(last.stamp().greatestSigned()).isEqualTo(33);
    }
}
