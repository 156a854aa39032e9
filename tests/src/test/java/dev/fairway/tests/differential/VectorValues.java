package dev.fairway.tests.differential;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorOp;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random expressions on vectors, none of which shows the bits of a NaN. */
final class VectorValues {
    private static final Map<Type, List<VectorShape>> BY_RESULT =
            VectorShape.ALL.stream().collect(Collectors.groupingBy(VectorShape::result));

    private final Vectors make;
    private final Dice dice;
    private final Function<Type, Node> leaves;

    VectorValues(Folder fold, Dice dice, Function<Type, Node> leaves) {
        this.make = new Vectors(fold);
        this.dice = dice;
        this.leaves = leaves;
    }

    /** Takes a vector, or any scalar but a pointer. */
    Node of(Type type, int depth) {
        if (depth <= 0) {
            return type.isVector() && dice.oneIn(5) ? constant(type) : leaves.apply(type);
        }
        if (type.isVector() && dice.oneIn(8)) {
            return make.bitcast(type, withoutNan(make, of(Lanes.with(type, dice.pick(Dice.STORABLE)), depth - 1)));
        }
        // By kind first, as comparisons and reductions come in so many variants.
        List<VectorShape> shapes = BY_RESULT.get(type);
        VectorOp kind = dice.oneIn(3)
                ? dice.oneOf(
                        VectorOp.COMPARE, VectorOp.SEXT, VectorOp.ZEXT, VectorOp.MUL, VectorOp.ADD, VectorOp.SHUFFLE)
                : dice.pick(shapes.stream().map(VectorShape::kind).distinct().toList());
        List<VectorShape> ofKind =
                shapes.stream().filter(shape -> shape.kind() == kind).toList();
        return of(dice.pick(ofKind.isEmpty() ? shapes : ofKind), depth - 1);
    }

    Node of(VectorShape shape, int depth) {
        Node[] inputs = new Node[shape.operands().size()];
        for (int i = 0; i < inputs.length; i++) {
            Type type = shape.operands().get(i);
            boolean repeats = i > 0 && inputs[i - 1].type() == type && dice.oneIn(10);
            inputs[i] = repeats ? inputs[i - 1] : of(type, type.isVector() ? depth : 0);
            inputs[i] = shape.kind() == VectorOp.SELECT ? withoutNan(make, inputs[i]) : inputs[i];
        }
        if (shape.kind() == VectorOp.SELECT && dice.oneIn(2)) {
            Predicate predicate = dice.pick(Stream.of(Predicate.values())
                    .filter(each -> each.isFloat() == shape.result().lane().isFloat())
                    .toList());
            int first = 1 + dice.below(2);
            inputs[0] = make.compare(predicate, inputs[first], inputs[3 - first]);
        }
        return make.scalars().make(shape.on(dice, inputs));
    }

    private Node constant(Type type) {
        long same = dice.oneOf(0L, -1L, dice.value(type.lane()));
        return dice.oneIn(2) ? make.splat(type, same) : make.constant(type, lane -> dice.value(type.lane()));
    }

    static Node withoutNan(Vectors make, Node vector) {
        return vector.type().lane().isFloat()
                ? make.select(make.compare(Predicate.FUNO, vector, vector), make.splatFloat(vector.type(), -7), vector)
                : vector;
    }

    /** Returns an i64 that depends on every bit. */
    static Node digest(Folder fold, Node vector) {
        Vectors make = new Vectors(fold);
        Node words = make.asIntegers(Long.SIZE, withoutNan(make, vector));
        Node sum = fold.constant(Type.I64, 0);
        for (int i = 0; i < words.type().lanes(); i++) {
            sum = Body.mix(fold, sum, make.at(VectorOp.EXTRACT, i, words));
        }
        return sum;
    }
}
