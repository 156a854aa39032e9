package dev.fairway.ir.fold;

import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.ASHR;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.SELECT;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.VectorConstant.isSplatOf;
import static dev.fairway.ir.graph.VectorNode.is;
import static dev.fairway.ir.graph.VectorOp.BITCAST;
import static dev.fairway.ir.graph.VectorOp.CONCAT;
import static dev.fairway.ir.graph.VectorOp.EXTRACT;
import static dev.fairway.ir.graph.VectorOp.HALF;
import static dev.fairway.ir.graph.VectorOp.INSERT;
import static dev.fairway.ir.graph.VectorOp.SPLAT;
import static dev.fairway.ir.graph.VectorOp.XOR;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rules that move lanes about, the identities of the integer operations, and those on constants. */
final class VectorRules {
    private VectorRules() {}

    static @Nullable Node rewrite(Folder fold, VectorNode node) {
        Vectors make = new Vectors(fold);
        Node x = node.input(0);
        Node y = node.input(node.inputCount() - 1);
        Node folded = x instanceof VectorConstant first && x.type().lane().isInteger()
                ? evaluate(make, node, first, y)
                : null;
        return folded != null
                ? folded
                : switch (node.kind()) {
                    case SWIZZLE ->
                        y instanceof VectorConstant indices
                                ? make.shuffle(
                                        x,
                                        make.splat(x.type(), 0),
                                        i -> indices.lane(i) >>> 4 == 0
                                                ? (i & -16) + (int) indices.lane(i)
                                                : x.type().lanes() + i)
                                : null;
                    case MUL ->
                        hasClearUpperHalves(x) && hasClearUpperHalves(y)
                                ? make.of(VectorOp.UMUL_LOW, lowerHalves(x), lowerHalves(y))
                                : null;
                    case SPLAT -> x instanceof Constant c ? make.splat(node.type(), c.value()) : null;
                    case BITCAST -> bitcast(make, node.type(), x);
                    case HALF -> half(make, x, node.index());
                    case CONCAT -> concat(make, node);
                    case EXTRACT -> extract(make, x, node.index());
                    case INSERT -> insert(make, node);
                    case SHUFFLE -> shuffle(make, node);
                    case SELECT -> select(make, node);
                    case AND ->
                        x == y || isSplatOf(y, -1) || isSplatOf(x, 0)
                                ? x
                                : isSplatOf(x, -1) || isSplatOf(y, 0) ? y : null;
                    case OR -> x == y || isSplatOf(y, 0) ? x : isSplatOf(x, 0) ? y : null;
                    case ADD ->
                        isSplatOf(y, 0)
                                ? x
                                : isSplatOf(x, 0)
                                        ? y
                                        : isNegation(y)
                                                ? make.of(VectorOp.SUB, x, y.input(1))
                                                : isNegation(x) ? make.of(VectorOp.SUB, y, x.input(1)) : null;
                    case SUB -> isSplatOf(y, 0) ? x : null;
                    case XOR -> exclusiveOr(x, y);
                    case SHL, LSHR, ASHR -> shift(make, node, x, y);
                    default -> null;
                };
    }

    private static @Nullable Node bitcast(Vectors make, Type type, Node x) {
        if (x instanceof VectorConstant c) {
            return make.constant(type, i -> c.lane(type.lane(), i));
        }
        return is(x, BITCAST) ? make.bitcast(type, x.input(0)) : x.type() == type ? x : null;
    }

    private static @Nullable Node half(Vectors make, Node x, int half) {
        Type type = Lanes.half(x.type());
        if (x instanceof VectorConstant c) {
            return make.constant(type, i -> c.lane(half * type.lanes() + i));
        }
        if (is(x, BITCAST)) {
            return make.bitcast(type, make.at(HALF, half, x.input(0)));
        }
        return is(x, CONCAT) ? x.input(half) : is(x, SPLAT) ? make.splat(type, x.input(0)) : null;
    }

    private static @Nullable Node concat(Vectors make, VectorNode node) {
        int lanes = node.input(0).type().lanes();
        return node.input(0) instanceof VectorConstant low && node.input(1) instanceof VectorConstant high
                ? make.constant(node.type(), i -> i < lanes ? low.lane(i) : high.lane(i - lanes))
                : null;
    }

    private static @Nullable Node extract(Vectors make, Node x, int lane) {
        if (x instanceof VectorConstant c) {
            return make.scalars().constant(x.type().lane(), c.lane(lane));
        }
        if (!(x instanceof VectorNode source)) {
            return null;
        }
        int lanes = source.input(0).type().lanes();
        return switch (source.kind()) {
            case SPLAT -> source.input(0);
            case INSERT -> source.index() == lane ? source.input(1) : make.at(EXTRACT, lane, source.input(0));
            case CONCAT -> make.at(EXTRACT, lane % lanes, source.input(lane / lanes));
            default -> null;
        };
    }

    private static @Nullable Node insert(Vectors make, VectorNode node) {
        Node x = node.input(0);
        if (x instanceof VectorConstant c && node.input(1) instanceof Constant value) {
            return make.constant(node.type(), i -> i == node.index() ? value.value() : c.lane(i));
        }
        int sameBelow = 0;
        for (Node at = x;
                is(at, INSERT)
                        && at.input(1) == node.input(1)
                        && ((VectorNode) at).index() == node.index() - sameBelow - 1;
                at = at.input(0)) {
            sameBelow++;
        }
        if (sameBelow == node.type().lanes() - 1) {
            return make.splat(node.type(), node.input(1));
        }
        return is(x, SPLAT) && x.input(0) == node.input(1) ? x : null;
    }

    /** A shuffle that reads one vector names it twice, and indexes only the first. */
    private static @Nullable Node shuffle(Vectors make, VectorNode node) {
        int[] indices = node.indices();
        int lanes = indices.length;
        Node x = node.input(0);
        Node y = node.input(1);
        boolean readsX = false;
        boolean readsY = false;
        boolean isIdentity = true;
        boolean isSame = true;
        for (int i = 0; i < lanes; i++) {
            readsX |= indices[i] < lanes;
            readsY |= indices[i] >= lanes;
            isIdentity &= indices[i] == i;
            isSame &= indices[i] == indices[0];
        }
        if (x == y ? readsY : !readsX || !readsY) {
            Node only = readsY ? y : x;
            return make.shuffle(only, only, i -> indices[i] % lanes);
        }
        if (x instanceof VectorConstant first && y instanceof VectorConstant second) {
            return make.constant(node.type(), i -> (indices[i] < lanes ? first : second).lane(indices[i] % lanes));
        }
        if (isSame && is(x, INSERT) && ((VectorNode) x).index() == indices[0]) {
            return make.splat(node.type(), x.input(1));
        }
        if (x == y
                && is(x, VectorOp.SHUFFLE)
                && x.input(0) == x.input(1)
                && IntStream.range(0, lanes).allMatch(i -> ((VectorNode) x).indices()[indices[i]] == i)) {
            return x.input(0);
        }
        return isIdentity || (x == y && is(x, SPLAT)) ? x : null;
    }

    private static @Nullable Node select(Vectors make, VectorNode node) {
        Node mask = node.input(0);
        if (node.input(1) == node.input(2) || isSplatOf(mask, -1)) {
            return node.input(1);
        }
        if (is(mask, XOR) && isSplatOf(mask.input(1), -1)) {
            return make.select(mask.input(0), node.input(2), node.input(1));
        }
        if (isSplatOf(node.input(2), 0) || isSplatOf(node.input(1), 0)) {
            boolean keepsSet = isSplatOf(node.input(2), 0);
            Node kept = make.asIntegers(node.input(keepsSet ? 1 : 2));
            return make.bitcast(node.type(), make.of(VectorOp.AND, keepsSet ? mask : make.not(mask), kept));
        }
        return isSplatOf(mask, 0) ? node.input(2) : null;
    }

    private static @Nullable Node exclusiveOr(Node x, Node y) {

        if (is(x, XOR) && x.input(1) == y) {
            return x.input(0);
        }
        return isSplatOf(y, 0) ? x : null;
    }

    /** Equal counts become one, which every processor can shift by. */
    private static @Nullable Node shift(Vectors make, VectorNode node, Node x, Node count) {
        Type lane = x.type().lane();
        if (count instanceof VectorConstant c && c.isSplat(lane)) {
            return make.of(node.kind(), x, c.lane(0) & (lane.bits() - 1));
        }
        if (is(count, SPLAT)) {
            return make.of(node.kind(), x, make.scalars().resize(Op.ZEXT, Type.I32, count.input(0)));
        }
        if (count instanceof Constant c) {
            long within = c.value() & (lane.bits() - 1);
            return within == 0 ? x : within != c.value() ? make.of(node.kind(), x, within) : null;
        }
        return null;
    }

    private static boolean isNegation(Node x) {
        return is(x, VectorOp.SUB) && isSplatOf(x.input(0), 0);
    }

    private static @Nullable Node evaluate(Vectors make, VectorNode node, VectorConstant x, Node y) {
        Folder fold = make.scalars();
        Type lane = x.type().lane();
        IntToLongFunction right =
                i -> y instanceof VectorConstant each ? each.lane(i) : Constant.normalize(lane, ((Constant) y).value());
        if (!(y instanceof VectorConstant || y instanceof Constant)) {
            return null;
        }
        return switch (node.kind()) {
            case ADD, SUB, MUL, AND, OR, XOR, SHL, LSHR, ASHR -> {
                Binary model = new Binary(
                        requireNonNull(node.kind().scalar()), fold.constant(lane, 0), fold.constant(lane, 0), false);
                yield make.constant(node.type(), i -> Evaluation.of(model, x.lane(i), right.applyAsLong(i)));
            }
            case COMPARE ->
                make.constant(
                        node.type(),
                        i -> Evaluation.compare(node.predicate(), lane, x.lane(i), right.applyAsLong(i)) ? -1 : 0);
            default -> null;
        };
    }

    private static boolean hasClearUpperHalves(Node x) {
        if (x.type().lane() != Type.I64) {
            return false;
        }
        return x instanceof VectorConstant known
                ? IntStream.range(0, x.type().lanes()).allMatch(i -> known.lane(i) >>> Integer.SIZE == 0)
                : is(x, VectorOp.AND)
                        ? x.input(1) instanceof VectorConstant mask && hasClearUpperHalves(mask)
                        : is(x, VectorOp.LSHR)
                                && x.input(1) instanceof Constant count
                                && (count.value() & Integer.SIZE) != 0;
    }

    private static Node lowerHalves(Node x) {
        return is(x, VectorOp.AND) && isSplatOf(x.input(1), Constant.mask(Type.I32)) ? x.input(0) : x;
    }
}
