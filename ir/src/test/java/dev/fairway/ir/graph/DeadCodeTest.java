package dev.fairway.ir.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** After a small change to a clean graph, the search from the suspects finds all that has died, and nothing else. */
class DeadCodeTest {
    private final Graph graph = new Graph(Prototype.ofC(List.of(Type.PTR, Type.BOOL)));
    private final Block loop = graph.newBlock();
    private final Block exit = graph.newBlock();
    private final Phi counter = loop.newPhi(Type.I64);
    private final Constant step = graph.constant(Type.I64, 3);
    private final Node next = add(counter, step);

    @BeforeEach
    void buildLoopInGraphTooLargeToMarkAnew() {
        for (int i = 0; i < 100; i++) {
            graph.start().append(new Store(graph.parameter(0), graph.parameter(0)));
        }
        graph.start().jumpTo(loop, graph.constant(Type.I64, 0));
        loop.terminate(new If(graph.parameter(1), loop, exit, 0.5, Branch.Source.ESTIMATED));
        counter.addInput(next);
        exit.terminate(new Return());
    }

    private Node add(Node left, Node right) {
        return graph.add(new Binary(Op.ADD, left, right, false));
    }

    private Store store(Node value) {
        return exit.append(new Store(graph.parameter(0), value));
    }

    @Test
    void aCycleGoesWithItsLastUseFromOutside() {
        Store first = store(next);
        Store second = store(counter);
        DeadCode.removeUnusedNodes(graph);

        graph.delete(first);
        assertThat(graph.suspects.deleteUnused()).isTrue();
        assertThat(List.of(counter, next, step)).noneMatch(Node::isDeleted);

        graph.delete(second);
        assertThat(graph.suspects.deleteUnused()).isTrue();
        assertThat(List.of(counter, next, step)).allMatch(Node::isDeleted);
    }

    @Test
    void newNodesGoUnlessAnEffectNeedsThem() {
        store(next);
        DeadCode.removeUnusedNodes(graph);

        Node unused = add(add(next, step), graph.constant(Type.I64, 5));
        Node used = add(next, next);
        store(used);
        assertThat(graph.suspects.deleteUnused()).isTrue();
        assertThat(List.of(unused, unused.input(0), unused.input(1))).allMatch(Node::isDeleted);
        assertThat(List.of(used, next, step)).noneMatch(Node::isDeleted);
    }

    @Test
    void aLargeChangeIsLeftToMarking() {
        store(next);
        DeadCode.removeUnusedNodes(graph);

        List<Node> chain = new ArrayList<>(List.of(add(next, step)));
        while (chain.size() < 1000) {
            chain.add(add(chain.get(chain.size() - 1), step));
        }
        assertThat(graph.suspects.deleteUnused()).isFalse();
        DeadCode.removeUnusedNodes(graph);
        assertThat(chain).allMatch(Node::isDeleted);
        assertThat(next.isDeleted()).isFalse();
    }
}
