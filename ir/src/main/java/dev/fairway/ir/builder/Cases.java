package dev.fairway.ir.builder;

import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Switch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A switch that is being written. A case either leads to a block, or has code of its own, after which control goes on
 * behind the switch; it never falls into the next case.
 *
 * <pre>{@code
 * f.switchOn(opcode)
 *         .weight(90).when(0, () -> total.set(f.add(total.get(), operand)))
 *         .when(1, halt)
 *         .otherwise(f::trap);
 * }</pre>
 */
public final class Cases {
    private final FunctionBody body;
    private final Node value;
    private final Label head;
    private final Map<Long, Target> targets = new TreeMap<>();
    private @Nullable Label join;
    private double nextWeight = 1;
    private boolean weighted;

    private record Target(Edge edge, double weight) {}

    Cases(FunctionBody body, Value value) {
        this.body = body;
        this.value = body.use(value);
        if (!value.type().isInteger()) {
            throw body.misuse("a switch needs an integer, not " + value);
        }
        head = body.here();
        body.suspend();
    }

    /** Hints how often the next case, or the default, is taken, in proportion to the others. Each weighs 1 at first. */
    public Cases weight(double weight) {
        requireOpen();
        nextWeight = body.weight(weight);
        weighted = true;
        return this;
    }

    /** Adds a case that leads to a block. The key may be given signed or unsigned. */
    public Cases when(long key, Label target) {
        requireOpen();
        body.requireFit(value.type(), key);
        long normalized = Constant.normalize(value.type(), key);
        if (targets.containsKey(normalized)) {
            throw body.misuse("case " + key + " is given twice");
        }
        targets.put(normalized, target(target));
        return this;
    }

    /** Adds a case, and writes its code. */
    public Cases when(long key, Runnable code) {
        Label label = body.newLabel("case", true);
        when(key, label);
        label.noteEdgeFrom(head);
        body.fill(label, code, join());
        body.suspend();
        return this;
    }

    /** Ends the switch with a block for all other values. If no case has code, the current block has then ended. */
    public void otherwise(Label target) {
        end(target);
        if (join != null) {
            body.enter(join);
        }
    }

    /** Ends the switch with code for all other values. */
    public void otherwise(Runnable code) {
        Label label = body.newLabel("default", true);
        end(label);
        body.fill(label, code, join());
        body.enter(join());
    }

    private void end(Label fallback) {
        requireOpen();
        List<Target> all = new ArrayList<>(List.of(target(fallback)));
        all.addAll(targets.values());
        Branch.Source source = weighted ? Branch.Source.HINTED : Branch.Source.ESTIMATED;
        long[] keys = targets.keySet().stream().mapToLong(key -> key).toArray();
        Switch choice = new Switch(value, keys, all.stream().map(Target::edge).toArray(Edge[]::new), source);
        choice.setWeights(source, all.stream().mapToDouble(Target::weight).toArray());
        body.resume(head);
        body.end(choice);
    }

    private Target target(Label label) {
        Target target = new Target(body.edgeTo(label), nextWeight);
        nextWeight = 1;
        return target;
    }

    private Label join() {
        if (join == null) {
            join = body.newLabel("after_switch", true);
        }
        return join;
    }

    private void requireOpen() {
        body.requireOpen();
        if (head.block.isTerminated()) {
            throw body.misuse("this switch has already ended");
        }
    }
}
