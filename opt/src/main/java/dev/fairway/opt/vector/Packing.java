package dev.fairway.opt.vector;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSet;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.PinnedNode;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.value.BaseAndOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tree of superword-level parallelism above some stores: values that are computed alike become the lanes of a
 * vector, down to loads of neighbours, and to scalars that are simply put into lanes. All that is made stays unused,
 * unless the caller takes it.
 */
final class Packing {
    private static final int MAX_DEPTH = 12;

    private final Vectors make;
    private final int bits;

    /** Gives the place before which one load can stand for several; null if there is none. */
    private final Function<List<Load>, @Nullable FixedNode> placeOfLoads;

    private final Map<List<Node>, Node> packed = new HashMap<>();

    /** The scalars that a vector stands for. */
    private final NodeSet replaced = new NodeSet();

    /** The values from which the vectors are made. */
    private final NodeSet inputs = new NodeSet();

    private int loads;

    Packing(Vectors make, int bits, Function<List<Load>, @Nullable FixedNode> placeOfLoads) {
        this.make = make;
        this.bits = bits;
        this.placeOfLoads = placeOfLoads;
    }

    Node pack(List<Node> lanes, int depth) {
        Node known = packed.get(lanes);
        if (known == null) {
            Node first = lanes.get(0);
            boolean differ = lanes.stream().anyMatch(lane -> lane != first);
            known = differ && depth < MAX_DEPTH ? packAlike(lanes, depth + 1) : null;
            lanes.forEach(known != null ? replaced::add : inputs::add);
            known = known != null ? known : make.build(Type.vector(first.type(), bits), lanes.toArray(Node[]::new));
            packed.put(lanes, known);
        }
        return known;
    }

    private @Nullable Node packAlike(List<Node> lanes, int depth) {
        Node first = lanes.get(0);
        Op op = first.op();
        Op other = lanes.stream()
                .map(Node::op)
                .filter(each -> each != op)
                .findFirst()
                .orElse(op);
        boolean alternates = Set.of(Op.ADD, Op.SUB).containsAll(List.of(op, other))
                || Set.of(Op.FADD, Op.FSUB).containsAll(List.of(op, other));
        if (lanes.stream().anyMatch(lane -> lane.op() != op && !(alternates && lane.op() == other))) {
            return null;
        }
        if (first instanceof Load) {
            return packLoads(lanes.stream().map(Load.class::cast).toList());
        }
        if (first instanceof Select) {
            return packSelects(lanes, depth);
        }
        boolean keepsWidth = first instanceof Convert
                && lanes.stream()
                        .allMatch(lane ->
                                lane.input(0).type().bits() == first.type().bits());
        VectorOp kind = keepsWidth ? VectorOp.conversion(op) : VectorOp.lanewise(op);
        if (kind == null) {
            return null;
        }
        Node[] operands =
                operandsOf(lanes).stream().map(operand -> pack(operand, depth)).toArray(Node[]::new);
        Node result = make.of(kind, operands);
        return other == op
                ? result
                : make.shuffle(
                        result,
                        make.of(requireNonNull(VectorOp.lanewise(other)), operands),
                        i -> lanes.get(i).is(op) ? i : lanes.size() + i);
    }

    /** Where an operation commutes, each lane takes the order in which it looks more like the lane before. */
    private static List<List<Node>> operandsOf(List<Node> lanes) {
        List<List<Node>> operands = Stream.<List<Node>>generate(ArrayList::new)
                .limit(lanes.get(0).inputCount())
                .toList();
        for (int i = 0; i < lanes.size(); i++) {
            Node lane = lanes.get(i);
            boolean exchange = i > 0
                    && lane.op().isCommutative()
                    && likeness(operands.get(0).get(i - 1), lane.input(1), 1)
                                    + likeness(operands.get(1).get(i - 1), lane.input(0), 1)
                            > likeness(operands.get(0).get(i - 1), lane.input(0), 1)
                                    + likeness(operands.get(1).get(i - 1), lane.input(1), 1);
            for (int input = 0; input < operands.size(); input++) {
                operands.get(input).add(lane.input(exchange ? 1 - input : input));
            }
        }
        return operands;
    }

    private static int likeness(Node one, Node other, int lookAhead) {
        if (one == other || one.op() != other.op()) {
            return one == other ? 4 : 0;
        }
        if (one instanceof Load first && other instanceof Load second) {
            BaseAndOffset from = BaseAndOffset.of(first.address());
            BaseAndOffset to = BaseAndOffset.of(second.address());
            return from.base() != to.base()
                    ? 1
                    : Math.abs(to.displacement() - from.displacement())
                                    == one.type().bytes()
                            ? 4
                            : 2;
        }
        if (lookAhead == 0 || !(one instanceof Binary)) {
            return 1;
        }
        return 1
                + Math.max(
                        likeness(one.input(0), other.input(0), 0) + likeness(one.input(1), other.input(1), 0),
                        likeness(one.input(0), other.input(1), 0) + likeness(one.input(1), other.input(0), 0));
    }

    /** Takes loads of the elements of one vector, in any order. */
    private @Nullable Node packLoads(List<Load> lanes) {
        List<BaseAndOffset> addresses =
                lanes.stream().map(load -> BaseAndOffset.of(load.address())).toList();
        long lowest =
                addresses.stream().mapToLong(BaseAndOffset::displacement).min().orElseThrow();
        int size = lanes.get(0).type().bytes();
        Node base = addresses.get(0).base();
        boolean fill = IntStream.range(0, lanes.size())
                .allMatch(i -> addresses.contains(new BaseAndOffset(base, lowest + (long) i * size)));
        FixedNode place = fill ? placeOfLoads.apply(lanes) : null;
        if (place == null) {
            return null;
        }
        Node whole = place.insertBefore(
                new Load(Type.vector(lanes.get(0).type(), bits), make.scalars().offset(base, lowest)));
        inputs.add(whole);
        loads++;
        return make.shuffle(whole, whole, i -> (int) (addresses.get(i).displacement() - lowest) / size);
    }

    private @Nullable Node packSelects(List<Node> lanes, int depth) {
        if (!(lanes.get(0).input(0) instanceof Compare model)
                || model.left().type() == Type.PTR
                || model.left().type().bits() != lanes.get(0).type().bits()
                || !lanes.stream()
                        .allMatch(lane -> lane.input(0) instanceof Compare each
                                && each.predicate() == model.predicate()
                                && each.left().type() == model.left().type())) {
            return null;
        }
        Function<UnaryOperator<Node>, Node> operand =
                choice -> pack(lanes.stream().map(choice).toList(), depth);
        Node mask = make.compare(
                model.predicate(),
                operand.apply(lane -> lane.input(0).input(0)),
                operand.apply(lane -> lane.input(0).input(1)));
        lanes.forEach(lane -> replaced.add(lane.input(0)));
        return make.select(mask, operand.apply(lane -> lane.input(1)), operand.apply(lane -> lane.input(2)));
    }

    /** Returns the instructions that are saved if one store of a vector takes the place of some stores. */
    int saving(List<Store> stores, Node vector, CostModel costs) {
        Set<Node> dead = new HashSet<>(stores);
        int saved = stores.size();
        // Users were added after their operands.
        for (int i = replaced.size() - 1; i >= 0; i--) {
            Node scalar = replaced.get(i);
            boolean dies = true;
            for (Use use = scalar.firstUse(); use != null && dies; use = use.next()) {
                dies = dead.contains(use.user()) || !(use.user().isUsed() || use.user() instanceof PinnedNode);
            }
            if (dies) {
                dead.add(scalar);
                saved += InstructionCount.of(scalar, costs);
            }
        }
        return saved
                - InstructionCount.of(List.of(vector), node -> !node.isLeaf() && inputs.contains(node), costs)
                - loads
                - 1;
    }
}
