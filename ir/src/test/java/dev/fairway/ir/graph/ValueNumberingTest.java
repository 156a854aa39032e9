package dev.fairway.ir.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Equal values are found whether their inputs have few users or many, and however the count got there. */
class ValueNumberingTest {
    private static final int PARAMETERS = 40;

    private final Graph graph = new Graph(Prototype.ofC(Collections.nCopies(PARAMETERS, Type.I64)));

    private Node number(Op op, int left, int right) {
        return graph.unique(new Binary(op, graph.parameter(left), graph.parameter(right), false));
    }

    private List<Node> allPairs(Op op, int count, boolean swapped) {
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < count; j++) {
                nodes.add(swapped ? number(op, j, i) : number(op, i, j));
            }
        }
        return nodes;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 5, 9, PARAMETERS})
    void eachValueIsMadeOnce(int count) {
        Node gap = graph.constant(Type.I64, 1);
        List<Node> differences = allPairs(Op.SUB, count, false);
        assertThat(differences).doesNotHaveDuplicates();
        assertThat(allPairs(Op.SUB, count, false)).isEqualTo(differences);
        List<Node> sums = allPairs(Op.ADD, count, false);
        assertThat(allPairs(Op.ADD, count, true)).isEqualTo(sums);

        graph.delete(gap);
        graph.compact();
        assertThat(allPairs(Op.SUB, count, false)).isEqualTo(differences);
        assertThat(allPairs(Op.ADD, count, true)).isEqualTo(sums);
    }

    @Test
    void aNodeThatWasAddedAsItIsStaysApart() {
        Node apart = graph.add(new Binary(Op.SUB, graph.parameter(0), graph.parameter(1), false));
        assertThat(allPairs(Op.SUB, PARAMETERS, false)).doesNotContain(apart);
    }

    @Test
    void constantsGoByTypeAndByTheBitsThatCount() {
        Node byteOnes = graph.constant(Type.I8, 0xFF);
        assertThat(graph.constant(Type.I8, -1)).isSameAs(byteOnes);
        assertThat(graph.constant(Type.I16, -1)).isNotSameAs(byteOnes);
        graph.delete(byteOnes);
        assertThat(graph.constant(Type.I8, -1).isDeleted()).isFalse();
    }
}
