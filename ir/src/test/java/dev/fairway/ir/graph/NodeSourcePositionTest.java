package dev.fairway.ir.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.SourcePosition;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NodeSourcePositionTest {
    private static NodeSourcePosition at(int line) {
        return NodeSourcePosition.of("f", new SourcePosition("a", line, 1));
    }

    @Test
    void theOrderOfInliningDoesNotMatter() {
        assertThat(at(1).inlinedAt(at(2)).inlinedAt(at(3)))
                .isEqualTo(at(1).inlinedAt(at(2).inlinedAt(at(3))))
                .hasSameHashCodeAs(at(1).inlinedAt(at(2).inlinedAt(at(3))))
                .isNotEqualTo(at(1).inlinedAt(at(3)).inlinedAt(at(2)));
    }

    /** Otherwise a table of the many copies of one helper would take quadratic time. */
    @Test
    void copiesOfOneNodeHashApart() {
        assertThat(IntStream.range(1, 1000)
                        .mapToObj(line ->
                                at(1).inlinedAt(at(line)).inlinedAt(at(2)).hashCode()))
                .doesNotHaveDuplicates();
    }
}
