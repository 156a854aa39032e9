package dev.fairway.ir.analysis;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Promises;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Store;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A sum promises not to overflow behind a branch, and a phase gives it a use in front of that. */
class PromiseCheckTest {
    private final Graph graph = new Graph(Prototype.ofC(List.of(Type.PTR, Type.I32, Type.BOOL)));
    private final Node guarded = sum();

    PromiseCheckTest() {
        Block behind = graph.newBlock();
        Block exit = graph.newBlock();
        graph.start().terminate(new If(graph.parameter(2), behind, exit, 0.5, Branch.Source.ESTIMATED));
        behind.append(new Store(graph.parameter(0), guarded));
        behind.jumpTo(exit);
        exit.terminate(new Return());
    }

    private Node sum() {
        return graph.add(new Binary(Op.ADD, graph.parameter(1), graph.constant(Type.I32, 1), true));
    }

    private void storeAtStart(Node value) {
        graph.start().append(new Store(graph.parameter(0), value));
    }

    @Test
    void thatIsCaught() {
        PromiseCheck check = new PromiseCheck(graph);
        storeAtStart(guarded);
        assertThatThrownBy(() -> check.verify("f")).hasMessageContaining("held behind the branch");
    }

    @Test
    void unlessThePromiseIsDropped() {
        PromiseCheck check = new PromiseCheck(graph);
        new Promises(graph).speculate(guarded);
        storeAtStart(guarded);
        assertThatCode(() -> check.verify("f")).doesNotThrowAnyException();
    }

    @Test
    void orAnEqualValueHadPromisedTheSameThere() {
        Node equal = sum();
        storeAtStart(equal);
        PromiseCheck check = new PromiseCheck(graph);
        graph.replace(equal, guarded);
        assertThatCode(() -> check.verify("f")).doesNotThrowAnyException();
    }
}
