package dev.fairway.opt.vector;

import static dev.fairway.ir.graph.Op.COPYSIGN;
import static dev.fairway.ir.graph.Op.FLOAT_RESIZE;
import static dev.fairway.ir.graph.Op.SINT_TO_FLOAT;
import static dev.fairway.ir.graph.Op.UINT_TO_FLOAT;
import static dev.fairway.ir.graph.VectorOp.ADD;
import static dev.fairway.ir.graph.VectorOp.AND;
import static dev.fairway.ir.graph.VectorOp.EXTRACT;
import static dev.fairway.ir.graph.VectorOp.FEXT;
import static dev.fairway.ir.graph.VectorOp.FNARROW;
import static dev.fairway.ir.graph.VectorOp.FTOSI;
import static dev.fairway.ir.graph.VectorOp.FTOSI_NARROW;
import static dev.fairway.ir.graph.VectorOp.FTOSI_OR_MIN;
import static dev.fairway.ir.graph.VectorOp.FTOUI;
import static dev.fairway.ir.graph.VectorOp.MUL;
import static dev.fairway.ir.graph.VectorOp.SELECT;
import static dev.fairway.ir.graph.VectorOp.SEXT;
import static dev.fairway.ir.graph.VectorOp.SITOF;
import static dev.fairway.ir.graph.VectorOp.SITOF_WIDE;
import static dev.fairway.ir.graph.VectorOp.SNARROW;
import static dev.fairway.ir.graph.VectorOp.TRUNC;
import static dev.fairway.ir.graph.VectorOp.UITOF;
import static dev.fairway.ir.graph.VectorOp.UMIN;
import static dev.fairway.ir.graph.VectorOp.ZEXT;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.Recurrence;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.PinnedNode;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Promises;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.opt.phase.CostModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/**
 * The values of a {@link FlatLoop} for several iterations at once. Each is a row of vectors, its <em>parts</em>: one
 * for the narrowest lanes, two for lanes twice as wide, and so on.
 */
final class Widening {
    private record Key(Node scalar, Type lane) {}

    final Vectors make;
    final int bits;
    final int lanes;

    /** The i64 number of the first lane's iteration. */
    final Node iteration;

    private final FlatLoop loop;
    private final LaneWidths widths;
    private final CostModel costs;
    private final Folder fold;
    private final IntegerWidening integers;
    private final Map<Key, Node[]> known = new HashMap<>();
    private final EconomicMap<Node, Supplier<Node[]>> pinned = EconomicMap.create(Equivalence.IDENTITY);

    Widening(FlatLoop loop, LaneWidths widths, CostModel costs, int bits, Node iteration) {
        this.loop = loop;
        this.widths = widths;
        this.costs = costs;
        this.bits = bits;
        this.iteration = iteration;
        lanes = bits / widths.narrowest;
        fold = loop.fold;
        make = new Vectors(fold);
        integers = new IntegerWidening(this, widths);
    }

    static Type laneOf(Type scalar) {
        return scalar == Type.PTR ? Type.I64 : scalar;
    }

    Type vectorOf(Type lane) {
        return Type.vector(laneOf(lane), bits);
    }

    /** Says how to get the parts of a load or a phi. */
    void define(Node scalar, Supplier<Node[]> parts) {
        pinned.put(scalar, parts);
    }

    Node[] of(Node scalar) {
        return of(scalar, laneOf(scalar.type()));
    }

    Node[] of(Node scalar, int laneBits) {
        return of(scalar, Lanes.integer(laneBits));
    }

    /** Narrower lanes get the low bits of an integer. A bool gives masks. */
    private Node[] of(Node scalar, Type lane) {
        Key key = new Key(scalar, lane);
        Node[] parts = known.get(key);
        if (parts == null) {
            parts = compute(scalar, lane);
            known.put(key, parts);
        }
        return parts;
    }

    private Node[] compute(Node scalar, Type lane) {
        if (!loop.varies(scalar)) {
            Node splat = splat(scalar, lane);
            return parts(lane, i -> splat);
        }
        if (scalar.type() == Type.BOOL) {
            return mask(scalar, lane.bits());
        }
        Recurrence linear = loop.linear(scalar);
        if (linear != null) {
            Node first = splat(linear.at(iteration, fold), lane);
            Node stride = linear.stride(fold);
            int count = vectorOf(lane).lanes();
            return parts(
                    lane,
                    part -> make.of(
                            ADD,
                            first,
                            stride instanceof Constant step
                                    ? make.constant(first.type(), i -> (part * count + i) * step.value())
                                    : make.of(
                                            MUL,
                                            splat(stride, lane),
                                            make.constant(first.type(), i -> (long) part * count + i))));
        }
        if (scalar instanceof PinnedNode) {
            Supplier<Node[]> source = pinned.removeKey(scalar);
            if (lane != laneOf(scalar.type())) {
                if (source != null) {
                    define(scalar, source);
                }
                return resize(of(scalar), lane.bits(), ZEXT);
            }
            if (source == null) {
                throw new Refusal("a value depends on the iteration before");
            }
            return source.get();
        }
        return lane.isFloat() ? floats(scalar) : integers.compute(scalar, lane.bits());
    }

    private Node splat(Node scalar, Type lane) {
        new Promises(fold.graph()).speculate(scalar);
        Node number = scalar.type() == Type.PTR ? fold.convert(Op.BITCAST, Type.I64, scalar) : scalar;
        return make.splat(vectorOf(lane), fold.resize(Op.SEXT, lane, number));
    }

    Node[] parts(Type lane, IntFunction<Node> part) {
        Node[] parts = new Node[lane.bits() / widths.narrowest];
        Arrays.setAll(parts, part);
        return parts;
    }

    /** Applies a function to the parts at each index. */
    static Node[] map(Function<Node[], Node> function, Node[]... operands) {
        Node[] parts = new Node[operands[0].length];
        Arrays.setAll(
                parts,
                i -> function.apply(
                        Stream.of(operands).map(operand -> operand[i]).toArray(Node[]::new)));
        return parts;
    }

    Node[] each(VectorOp kind, Node[]... operands) {
        return map(inputs -> make.of(kind, inputs), operands);
    }

    Node[] each(VectorOp kind, Node[] left, long right) {
        return map(inputs -> make.of(kind, inputs[0], right), left);
    }

    Node[] cast(Type lane, Node[] parts) {
        return map(inputs -> make.bitcast(vectorOf(lane), inputs[0]), parts);
    }

    Node[] widened(VectorOp kind, Node[] parts) {
        Node[] wider = new Node[2 * parts.length];
        Arrays.setAll(wider, i -> make.at(kind, i % 2, parts[i / 2]));
        return wider;
    }

    Node[] narrowed(VectorOp kind, Node[] parts) {
        Node[] narrower = new Node[parts.length / 2];
        Arrays.setAll(narrower, i -> make.of(kind, parts[2 * i], parts[2 * i + 1]));
        return narrower;
    }

    Node[] resize(Node[] parts, int laneBits, VectorOp extension) {
        int own = parts[0].type().lane().bits();
        return own == laneBits
                ? parts
                : resize(own < laneBits ? widened(extension, parts) : narrowed(TRUNC, parts), laneBits, extension);
    }

    /** Returns one iteration's value, for an address that follows no constant stride. */
    Node lane(Node scalar, int lane) {
        if (!loop.varies(scalar)) {
            new Promises(fold.graph()).speculate(scalar);
            return scalar;
        }
        Recurrence recurrence = Recurrence.of(scalar, loop.invariants);
        if (recurrence != null) {
            return recurrence.at(fold.binary(Op.ADD, iteration, lane), fold);
        }
        if (scalar.is(Op.SEXT) || scalar.is(Op.ZEXT)) {
            if (scalar.input(0).type() != Type.BOOL) {
                return fold.convert(scalar.op(), scalar.type(), lane(scalar.input(0), lane));
            }
        } else if (scalar.is(Op.OFFSET) || (scalar.is(Op.SHL) && scalar.input(1) instanceof Constant)) {
            return fold.binary(scalar.op(), lane(scalar.input(0), lane), lane(scalar.input(1), lane));
        }
        Node value = extract(of(scalar), lane);
        return scalar.type() == Type.PTR ? fold.convert(Op.BITCAST, Type.PTR, value) : value;
    }

    Node extract(Node[] parts, int lane) {
        int count = parts[0].type().lanes();
        return make.at(EXTRACT, lane % count, parts[lane / count]);
    }

    private Node[] mask(Node condition, int laneBits) {
        int natural = widths.ofMask(condition);
        if (natural != laneBits) {
            return resize(of(condition, natural), laneBits, SEXT);
        }
        if (condition instanceof Compare compare && compare.left().type() != Type.BOOL) {
            Predicate predicate =
                    compare.predicate().isFloat() ? compare.predicate() : integers.inLanes(compare, laneBits);
            Type lane = predicate.isFloat() ? compare.left().type() : Lanes.integer(laneBits);
            return map(
                    inputs -> make.compare(predicate, inputs[0], inputs[1]),
                    of(compare.left(), lane),
                    of(compare.right(), lane));
        }
        return switch (condition.op()) {
            case AND, OR, XOR ->
                each(
                        requireNonNull(VectorOp.lanewise(condition.op())),
                        of(condition.input(0), laneBits),
                        of(condition.input(1), laneBits));
            case SELECT ->
                each(
                        SELECT,
                        of(condition.input(0), laneBits),
                        of(condition.input(1), laneBits),
                        of(condition.input(2), laneBits));
            case TRUNC ->
                map(
                        inputs -> make.compare(Predicate.EQ, make.of(AND, inputs[0], 1), 1),
                        of(condition.input(0), laneBits));
            default ->
                throw new Refusal(
                        condition instanceof Phi
                                ? "a value depends on the iteration before"
                                : FlatLoop.noVectorForm(condition));
        };
    }

    private Node[] floats(Node scalar) {
        Type lane = scalar.type();
        Node x = scalar.input(0);
        return switch (scalar.op()) {
            case SELECT -> each(SELECT, of(x, lane.bits()), of(scalar.input(1)), of(scalar.input(2)));
            case BITCAST -> cast(lane, of(x));
            case FLOAT_RESIZE -> lane == Type.F64 ? widened(FEXT, of(x)) : narrowed(FNARROW, of(x));
            case SINT_TO_FLOAT, UINT_TO_FLOAT -> toFloat(scalar, x);
            case COPYSIGN ->
                map(
                        inputs -> make.select(
                                make.splat(Lanes.mask(vectorOf(lane)), 1L << (lane.bits() - 1)), inputs[1], inputs[0]),
                        of(x),
                        of(scalar.input(1)));
            default -> lanewise(scalar);
        };
    }

    /** Does to the operands, at their own width, what the scalar does. */
    Node[] lanewise(Node scalar) {
        VectorOp kind = VectorOp.lanewise(scalar.op());
        if (kind == null) {
            throw new Refusal(FlatLoop.noVectorForm(scalar));
        }
        return each(kind, Stream.of(scalar.inputs()).map(this::of).toArray(Node[][]::new));
    }

    private Node[] toFloat(Node scalar, Node x) {
        boolean isSigned = scalar.is(Op.SINT_TO_FLOAT) || x.stamp().isNonNegative();
        if (isSigned && LaneWidths.signedBits(x) <= Integer.SIZE && widths.narrowest <= Integer.SIZE) {
            return scalar.type() == Type.F32
                    ? each(SITOF, of(x, Integer.SIZE))
                    : widened(SITOF_WIDE, of(x, Integer.SIZE));
        }
        if (x.type().bits() > scalar.type().bits()) {
            throw new Refusal(FlatLoop.noVectorForm(scalar));
        }
        return each(isSigned ? SITOF : UITOF, resize(of(x), scalar.type().bits(), ZEXT));
    }

    /** Gives lanes of the conversion's own type. */
    Node[] toInteger(Convert scalar) {
        Node[] floats = of(scalar.value());
        boolean narrows = scalar.value().type().bits() > scalar.type().bits();
        floats = scalar.value().type().bits() < scalar.type().bits() ? widened(FEXT, floats) : floats;
        if (scalar.is(Op.FLOAT_TO_UINT)) {
            return narrows
                    ? narrowed(TRUNC, each(UMIN, each(FTOUI, floats), Constant.mask(Type.I32)))
                    : each(FTOUI, floats);
        }
        if (scalar.noOverflow() && scalar.type() == Type.I32 && !costs.saturatesConversions()) {
            return narrows ? narrowed(FTOSI_NARROW, floats) : each(FTOSI_OR_MIN, floats);
        }
        return narrows ? narrowed(SNARROW, each(FTOSI, floats)) : each(FTOSI, floats);
    }
}
