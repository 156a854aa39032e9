package dev.fairway.tests.differential;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Predicate;
import java.util.List;
import java.util.stream.Stream;

/** Random values of every type, from every operation that gives one. */
final class Expressions {
    static final List<Predicate> INTEGER_PREDICATES =
            Stream.of(Predicate.values()).filter(each -> !each.isFloat()).toList();
    private static final List<Predicate> FLOAT_PREDICATES =
            Stream.of(Predicate.values()).filter(Predicate::isFloat).toList();
    private static final List<Op> INTEGER_OPS =
            List.of(Op.ADD, Op.ADD, Op.SUB, Op.MUL, Op.AND, Op.AND, Op.OR, Op.XOR, Op.SHL, Op.LSHR, Op.ASHR, Op.ROTL);

    /** An address, and the region in which it may be accessed. */
    record Place(Node address, AliasClass region) {}

    private final Body body;
    private final Folder make;

    Expressions(Body body) {
        this.body = body;
        this.make = body.make;
    }

    private Dice dice() {
        return body.dice;
    }

    Node of(Type type) {
        return of(type, dice().below(4));
    }

    Node of(Type type, int depth) {
        if (depth <= 0) {
            return leaf(type);
        }
        int below = depth - 1;
        if (dice().oneIn(10)) {
            return body.remember(make.select(of(BOOL, below), of(type, below), of(type, below)));
        }
        if (type != BOOL && type != PTR && dice().oneIn(6)) {
            return body.remember(load(type));
        }
        if (type.isVector() || (body.program.hasVectors && type != PTR && dice().oneIn(8))) {
            return body.remember(new VectorValues(make, dice(), each -> of(each, dice().below(depth))).of(type, 1));
        }
        return body.remember(
                switch (type) {
                    case BOOL -> bool(below);
                    case PTR -> pointer(below);
                    case F32, F64 -> floating(type, below);
                    default -> integer(type, below);
                });
    }

    private Node leaf(Type type) {
        List<Node> recent =
                body.recent.stream().filter(each -> each.type() == type).toList();
        if (!recent.isEmpty() && dice().oneIn(3)) {
            return dice().pick(recent);
        }
        if (dice().oneIn(5)) {
            return type == PTR ? dice().pick(body.objects) : body.constant(type);
        }
        return body.remember(body.get(body.variable(type)));
    }

    private Node operand(Type type, int depth) {
        return dice().oneIn(2) ? body.constant(type) : of(type, depth);
    }

    /** Returns a condition: often one of a few that the function tests again and again. */
    Node condition() {
        Dice own = dice();
        if (own.oneIn(2)) {
            return of(BOOL, 1 + own.below(2));
        }
        body.dice = new Dice(body.favouriteSeed + own.below(3));
        Type type = dice().oneOf(BOOL, I32, I32, I64, Type.I8);
        Node value = body.get(body.variable(type));
        long bound = dice().value(type) + (own.oneIn(2) ? 0 : own.below(3) - 1);
        Predicate predicate = (own.oneIn(2) ? own : dice()).pick(INTEGER_PREDICATES);
        body.dice = own;
        return type == BOOL ? value : make.compare(predicate, value, bound);
    }

    private Node bool(int depth) {
        Type integer = dice().pick(Dice.INTEGERS);
        Type floating = dice().pick(Dice.FLOATS);
        Predicate equality = dice().oneOf(Predicate.EQ, Predicate.NE);
        return switch (dice().below(14)) {
            case 13 -> {
                Type type = dice().pick(Dice.WORDS);
                Node left = of(type, depth);
                Node right = operand(type, depth);
                // The builder's tests for unsigned overflow.
                yield dice().oneIn(2)
                        ? make.compare(Predicate.ULT, make.binary(Op.ADD, left, right), left)
                        : make.compare(Predicate.NE, make.binary(Op.UMUL_HIGH, left, right), 0);
            }
            case 12 -> {
                Type type = dice().pick(Dice.WORDS);
                yield make.make(
                        new OverflowTest(Checks.overflowOp(dice()), operand(type, depth), operand(type, depth)));
            }
            case 0 -> make.binary(dice().oneOf(Op.AND, Op.OR, Op.XOR), of(BOOL, depth), of(BOOL, depth));
            case 1 -> make.not(of(BOOL, depth));
            case 2 -> make.convert(Op.TRUNC, BOOL, of(integer, depth));
            case 3 -> make.make(new Expect(of(BOOL, depth), dice().below(2), Expect.LIKELY));
            case 4, 5 -> make.compare(dice().pick(FLOAT_PREDICATES), of(floating, depth), operand(floating, depth));
            case 6 -> make.compare(equality, make.binary(Op.AND, of(integer, depth), operand(integer, depth)), 0);
            case 7 -> {
                Type type = dice().oneOf(BOOL, PTR);
                yield make.compare(equality, of(type, depth), of(type, depth));
            }
            case 8 -> {
                Node bit = make.binary(Op.AND, make.binary(Op.LSHR, operand(integer, depth), of(integer, depth)), 1);
                yield make.compare(equality, bit, 0);
            }
            default -> make.compare(dice().pick(INTEGER_PREDICATES), of(integer, depth), operand(integer, depth));
        };
    }

    private Node integer(Type type, int depth) {
        boolean isWord = type.bits() >= Integer.SIZE;
        int choice = dice().below(16);
        return switch (isWord || choice > 3 ? choice : 15) {
            case 0 -> make.binary(dice().oneOf(Op.SMUL_HIGH, Op.UMUL_HIGH), of(type, depth), operand(type, depth));
            case 1 -> make.convert(Op.BITCAST, type, body.withoutNan(of(type == I32 ? F32 : F64, depth)));
            case 2 ->
                make.convert(
                        dice().oneOf(Op.FLOAT_TO_SINT, Op.FLOAT_TO_UINT), type, of(dice().pick(Dice.FLOATS), depth));
            case 3 -> promised(type, depth);
            case 4 -> make.unary(dice().oneOf(Op.CLZ, Op.CTZ, Op.POPCOUNT, Op.BSWAP), of(type, depth));
            case 5, 6, 7 ->
                make.resize(
                        dice().oneOf(Op.SEXT, Op.ZEXT),
                        type,
                        of(dice().oneIn(4) ? BOOL : dice().pick(Dice.INTEGERS), depth));
            case 8 -> division(type, depth);
            case 9 -> make.binary(dice().pick(INTEGER_OPS), body.constant(type), of(type, depth));
            case 10, 11 -> twiceWithConstants(type, depth);
            default -> make.binary(dice().pick(INTEGER_OPS), of(type, depth), operand(type, depth));
        };
    }

    /** Makes the shape that most rewrite rules look for, and that chance alone would seldom give. */
    private Node twiceWithConstants(Type type, int depth) {
        Op inner = dice().pick(INTEGER_OPS);
        Op outer = dice().oneIn(3) ? dice().pick(INTEGER_OPS) : inner;
        return make.binary(outer, make.binary(inner, of(type, depth), body.constant(type)), body.constant(type));
    }

    /** Makes a {@code no_overflow} that holds, because of its operands or because of the select around it. */
    private Node promised(Type type, int depth) {
        if (dice().oneIn(3)) {
            Node value = of(type, depth);
            Node fits = make.compare(Predicate.SLT, value, Constant.mask(type) >>> 1);
            return make.select(fits, make.binary(Op.ADD, value, make.constant(type, 1), true), of(type, depth));
        }
        Node small = make.convert(Op.SEXT, type, of(Type.I16, depth));
        if (dice().oneIn(4)) {
            Node floating = make.convert(Op.SINT_TO_FLOAT, dice().pick(Dice.FLOATS), small);
            Op op = dice().oneOf(Op.FLOAT_TO_SINT, Op.FLOAT_TO_UINT);
            return make.make(
                    new Convert(op, type, op == Op.FLOAT_TO_SINT ? floating : make.unary(Op.FABS, floating), true));
        }
        Op op = dice().oneOf(Op.ADD, Op.SUB, Op.MUL, Op.SHL);
        Node other = op == Op.SHL
                ? make.constant(type, dice().below(15))
                : make.convert(Op.SEXT, type, operand(Type.I8, depth));
        return make.binary(op, small, other, true);
    }

    private Node division(Type type, int depth) {
        Node divisor = operand(type, depth);
        if (!dice().oneIn(40)) {
            divisor = divisor instanceof Constant constant && !constant.isZero()
                    ? divisor
                    : make.binary(Op.OR, divisor, 1);
        }
        return body.append(
                new Division(divisionOp(), of(type, depth), divisor, body.site(TrapReason.DIVISION_BY_ZERO, 0)));
    }

    Op divisionOp() {
        return dice().oneOf(Op.SDIV, Op.UDIV, Op.SREM, Op.UREM);
    }

    private Node floating(Type type, int depth) {
        return switch (dice().below(12)) {
            case 9 -> make.unary(dice().oneOf(Op.FLOOR, Op.CEIL, Op.TRUNCATE, Op.NEAREST), of(type, depth));
            case 10 -> make.binary(dice().oneOf(Op.FMIN, Op.FMAX), of(type, depth), operand(type, depth));
            case 11 -> make.make(new FusedMultiplyAdd(operand(type, depth), of(type, depth), operand(type, depth)));
            case 0 -> make.unary(dice().oneOf(Op.FNEG, Op.FABS, Op.SQRT), of(type, depth));
            case 1 -> make.binary(Op.COPYSIGN, of(type, depth), body.withoutNan(of(type, depth)));
            case 2 -> make.convert(Op.FLOAT_RESIZE, type, of(type == F32 ? F64 : F32, depth));
            case 3 ->
                make.convert(
                        dice().oneOf(Op.SINT_TO_FLOAT, Op.UINT_TO_FLOAT), type, of(dice().pick(Dice.WORDS), depth));
            case 4 -> make.convert(Op.BITCAST, type, of(type == F32 ? I32 : I64, depth));
            case 5 -> {
                Node first = of(type, depth);
                Node second = operand(type, depth);
                Node order = make.compare(dice().pick(FLOAT_PREDICATES), first, second);
                yield dice().oneIn(2) ? make.select(order, first, second) : make.select(order, second, first);
            }
            default ->
                make.binary(dice().oneOf(Op.FADD, Op.FSUB, Op.FMUL, Op.FDIV), of(type, depth), operand(type, depth));
        };
    }

    private Node pointer(int depth) {
        Node object = dice().pick(body.objects);
        return switch (dice().below(4)) {
            case 0 -> body.append(new Load(PTR, body.graph.symbol(RandomProgram.POINTER_CELL)));
            case 1 ->
                make.convert(Op.BITCAST, PTR, make.binary(Op.ADD, make.convert(Op.BITCAST, I64, object), index(depth)));
            case 2 -> make.offset(object, 8L * dice().below(4));
            default -> make.binary(Op.OFFSET, object, index(depth));
        };
    }

    /** Returns an i64 below {@link RandomProgram#SLACK}, in one of the shapes that addresses have. */
    Node index(int depth) {
        int shift = dice().below(4);
        Type type = dice().pick(Dice.WORDS);
        Node small = make.binary(Op.AND, of(type, depth), (RandomProgram.SLACK / 2 >> shift) - 1);
        Node moved = dice().oneIn(2) ? small : make.binary(Op.ADD, small, make.constant(type, 1), true);
        return make.binary(Op.MUL, make.resize(dice().oneOf(Op.SEXT, Op.ZEXT), I64, moved), 1L << shift);
    }

    /** Returns a place with room for any scalar. Few offsets are used, so that accesses meet and overlap. */
    Place place() {
        int region = dice().below(10);
        boolean isRegional = region < RandomProgram.REGIONAL.size();
        Node base = isRegional ? body.graph.symbol(RandomProgram.REGIONAL.get(region)) : of(PTR, dice().below(3) / 2);
        Node indexed = dice().oneIn(4) ? make.binary(Op.OFFSET, base, index(0)) : base;
        Node address = make.offset(indexed, dice().oneOf(0, 0, 0, 8, 8, 4, 16, 1, 2, 6));
        return new Place(
                address,
                isRegional
                        ? dice().oneOf(
                                        body.program.regions.get(region),
                                        body.program.regions.get(region),
                                        body.program.bothRegions,
                                        AliasClass.ANY)
                        : AliasClass.ANY);
    }

    MemoryAccess.Mode mode() {
        return dice().oneIn(12) ? MemoryAccess.Mode.VOLATILE : MemoryAccess.Mode.PLAIN;
    }

    private Node load(Type type) {
        if (dice().oneIn(8)) {
            Node offset = dice().oneIn(2) ? index(0) : make.constant(I64, dice().below(RandomProgram.ROOM));
            return body.append(
                    new Load(type, make.binary(Op.OFFSET, body.graph.symbol(RandomProgram.CONSTANTS), offset)));
        }
        Place place = place();
        return body.append(new Load(type, place.address, place.region, mode()));
    }
}
