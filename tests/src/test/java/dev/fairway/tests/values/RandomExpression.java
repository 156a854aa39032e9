package dev.fairway.tests.values;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I16;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.Type.PTR;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.ASHR;
import static dev.fairway.ir.graph.Op.BITCAST;
import static dev.fairway.ir.graph.Op.BSWAP;
import static dev.fairway.ir.graph.Op.CLZ;
import static dev.fairway.ir.graph.Op.COPYSIGN;
import static dev.fairway.ir.graph.Op.CTZ;
import static dev.fairway.ir.graph.Op.FABS;
import static dev.fairway.ir.graph.Op.FADD;
import static dev.fairway.ir.graph.Op.FDIV;
import static dev.fairway.ir.graph.Op.FLOAT_RESIZE;
import static dev.fairway.ir.graph.Op.FLOAT_TO_SINT;
import static dev.fairway.ir.graph.Op.FLOAT_TO_UINT;
import static dev.fairway.ir.graph.Op.FMUL;
import static dev.fairway.ir.graph.Op.FNEG;
import static dev.fairway.ir.graph.Op.FSUB;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.OFFSET;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.POPCOUNT;
import static dev.fairway.ir.graph.Op.ROTL;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.SINT_TO_FLOAT;
import static dev.fairway.ir.graph.Op.SMUL_HIGH;
import static dev.fairway.ir.graph.Op.SQRT;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.Op.TRUNC;
import static dev.fairway.ir.graph.Op.UINT_TO_FLOAT;
import static dev.fairway.ir.graph.Op.UMUL_HIGH;
import static dev.fairway.ir.graph.Op.XOR;
import static dev.fairway.ir.graph.Op.ZEXT;
import static dev.fairway.ir.graph.Predicate.EQ;
import static dev.fairway.ir.graph.Predicate.NE;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Builds a function that returns one random expression. Operands and constants are reused often, and some idioms are
 * written on purpose, so that the patterns of the rules do occur. The same seed gives the same expression, whether the
 * factories fold or not.
 */
final class RandomExpression {
    private static final Type[] INTEGERS = {I8, I16, I32, I64};
    private static final Op[] ARITHMETIC = {ADD, ADD, SUB, SUB, MUL, AND, AND, OR, XOR, SHL, LSHR, ASHR, ROTL};
    private static final Op[] LOGIC = {AND, OR, XOR};
    private static final Op[] SHIFTS = {SHL, LSHR, ASHR};

    /** Two parameters of every type. */
    static final List<Type> PARAMETERS =
            Type.scalars().stream().flatMap(type -> Stream.of(type, type)).toList();

    private final SplittableRandom random;
    private final Folder fold;
    private final List<Node> made = new ArrayList<>();
    private final List<Long> constants = new ArrayList<>();

    private RandomExpression(SplittableRandom random, Folder fold) {
        this.random = random;
        this.fold = fold;
    }

    static Graph build(long seed, boolean folding) {
        SplittableRandom random = new SplittableRandom(seed);
        Type type = random.nextInt(4) == 0
                ? BOOL
                : Type.scalars().get(random.nextInt(Type.scalars().size()));
        Graph graph = new Graph(Prototype.ofC(PARAMETERS, type));
        Folder fold = folding ? Folder.folding(graph) : Folder.verbatim(graph);
        graph.start().terminate(new Return(new RandomExpression(random, fold).compound(type, random.nextInt(1, 4))));
        return graph;
    }

    private <T> T pick(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private Op pick(Op first, Op... others) {
        int index = random.nextInt(others.length + 1);
        return index == 0 ? first : others[index - 1];
    }

    private Node value(Type type, int depth) {
        if (random.nextInt(5) == 0) {
            List<Node> earlier =
                    made.stream().filter(node -> node.type() == type).toList();
            if (!earlier.isEmpty()) {
                return earlier.get(random.nextInt(earlier.size()));
            }
        }
        if (random.nextInt(10) == 0) {
            return constant(type);
        }
        Node node = depth < 0 || random.nextInt(4) == 0
                ? fold.graph().parameter(type.ordinal() * 2 + random.nextInt(3) / 2)
                : compound(type, depth);
        made.add(node);
        return node;
    }

    private Node constant(Type type) {
        boolean reuse = !type.isFloat() && !constants.isEmpty() && random.nextInt(3) == 0;
        long bits = reuse ? constants.get(random.nextInt(constants.size())) : Boundaries.pick(random, type);
        constants.add(bits);
        return fold.constant(type, bits);
    }

    private Node valueOrConstant(Type type, int depth) {
        return random.nextBoolean() ? constant(type) : value(type, depth);
    }

    private Node compound(Type type, int depth) {
        int below = depth - 1;
        if (random.nextInt(12) == 0) {
            return fold.select(value(BOOL, below), valueOrConstant(type, below), valueOrConstant(type, below));
        }
        if ((type == BOOL || type.isInteger()) && random.nextInt(40) == 0) {
            return fold.make(new Expect(value(type, below), random.nextInt(2), Expect.LIKELY));
        }
        return switch (type) {
            case BOOL -> bool(below);
            case PTR -> pointer(below);
            case F32, F64 -> floating(type, below);
            default -> integer(type, below);
        };
    }

    private Node bool(int depth) {
        Type type = pick(INTEGERS);
        return switch (random.nextInt(11)) {
            case 0, 1 -> fold.binary(pick(LOGIC), value(BOOL, depth), valueOrConstant(BOOL, depth));
            case 2 -> fold.convert(TRUNC, BOOL, value(type, depth));
            case 3 -> twoTests(random.nextInt(4) == 0 ? F64 : type, depth - 1);
            case 4 -> {
                Type any = pick(Type.scalars().toArray(Type[]::new));
                yield compare(value(any, depth), valueOrConstant(any, depth));
            }
            case 5 -> {
                Node count = fold.constant(type, type.bits() - random.nextInt(1, 3));
                yield compare(
                        fold.binary(pick(SHIFTS), value(type, depth), count), fold.constant(type, random.nextInt(2)));
            }
            case 6 -> compare(resized(type, depth), resized(type, depth));
            case 7 -> random.nextBoolean() ? compare(addressBits(depth), addressBits(depth)) : bool(depth);
            default -> compare(value(type, depth), valueOrConstant(type, depth));
        };
    }

    private Node twoTests(Type type, int depth) {
        Node x = value(type, depth);
        Node y = value(type, depth);
        Op op = pick(LOGIC);
        return switch (random.nextInt(4)) {
            case 0 -> fold.binary(op, compare(x, y), random.nextBoolean() ? compare(x, y) : compare(y, x));
            case 1 -> fold.binary(op, compare(x, fold.constant(type, 0)), compare(y, fold.constant(type, 0)));
            default -> fold.binary(op, compare(x, constant(type)), compare(x, constant(type)));
        };
    }

    private Node compare(Node x, Node y) {
        Predicate predicate = random.nextInt(3) == 0 ? (random.nextBoolean() ? EQ : NE) : pick(Predicate.values());
        while (predicate.isFloat() != x.type().isFloat() || (x.type() == BOOL && !predicate.isEquality())) {
            predicate = pick(Predicate.values());
        }
        return fold.compare(predicate, x, y);
    }

    private Node arithmetic(Op op, Node x, Node y) {
        return fold.binary(op, x, y, op.canPromiseNoOverflow() && random.nextInt(3) == 0);
    }

    private Node integer(Type type, int depth) {
        boolean word = type.bits() >= Integer.SIZE;
        return switch (random.nextInt(20)) {
            case 0, 1, 2, 3 -> resized(type, depth);
            case 4 -> fold.unary(pick(CLZ, CTZ, POPCOUNT, BSWAP), value(type, depth));
            case 5 -> shiftsThereAndBack(type, depth);
            case 6 -> rotation(type, depth);
            case 7 -> random.nextBoolean() ? fold.not(value(type, depth)) : fold.negate(value(type, depth));
            case 8 -> word ? wordOnly(type, depth) : constant(type);
            case 9 -> type == I64 ? fold.binary(SUB, addressBits(depth), addressBits(depth)) : constant(type);
            case 10 -> withSharedOperand(type, depth - 1);
            default -> arithmetic(pick(ARITHMETIC), value(type, depth), valueOrConstant(type, depth));
        };
    }

    private Node withSharedOperand(Type type, int depth) {
        Node x = value(type, depth);
        Op inner = pick(ADD, SUB, AND, OR, XOR);
        Node first = arithmetic(inner, x, valueOrConstant(type, depth));
        Node second = random.nextBoolean() ? x : arithmetic(inner, x, valueOrConstant(type, depth));
        Op outer = pick(ADD, SUB, AND, OR, XOR);
        return random.nextBoolean() ? arithmetic(outer, first, second) : arithmetic(outer, second, first);
    }

    private Node resized(Type type, int depth) {
        return fold.resize(pick(SEXT, ZEXT), type, value(random.nextInt(5) == 0 ? BOOL : pick(INTEGERS), depth));
    }

    private Node addressBits(int depth) {
        return fold.convert(BITCAST, I64, value(PTR, depth));
    }

    private Node wordOnly(Type type, int depth) {
        return switch (random.nextInt(3)) {
            case 0 -> fold.binary(pick(SMUL_HIGH, UMUL_HIGH), value(type, depth), valueOrConstant(type, depth));
            case 1 ->
                fold.convert(pick(FLOAT_TO_SINT, FLOAT_TO_UINT), type, value(random.nextBoolean() ? F32 : F64, depth));
            // The bits of a computed NaN are unspecified, so only those of a parameter are looked at.
            default ->
                type == I64
                        ? addressBits(depth)
                        : fold.convert(BITCAST, I32, fold.graph().parameter(F32.ordinal() * 2));
        };
    }

    private Node shiftsThereAndBack(Type type, int depth) {
        Node count = fold.constant(type, random.nextBoolean() ? random.nextInt(type.bits()) : 8L * random.nextInt(8));
        Node there = arithmetic(pick(SHIFTS), random.nextBoolean() ? value(type, depth) : resized(type, depth), count);
        return arithmetic(
                pick(SHIFTS),
                random.nextInt(3) == 0 ? fold.binary(AND, there, constant(type)) : there,
                random.nextInt(4) == 0 ? constant(type) : count);
    }

    /** Writes a rotation as C does, or something very like one. */
    private Node rotation(Type type, int depth) {
        Node x = value(type, depth);
        Type countType = random.nextBoolean() ? type : pick(INTEGERS);
        Node count = valueOrConstant(countType, depth - 1);
        Node rest = fold.binary(SUB, fold.constant(countType, (long) random.nextInt(3) * type.bits() / 2), count);
        boolean leftwards = random.nextBoolean();
        return fold.binary(
                pick(OR, OR, XOR, ADD),
                fold.binary(leftwards ? SHL : LSHR, x, asCount(type, count)),
                fold.binary(leftwards ? LSHR : SHL, x, asCount(type, rest)));
    }

    private Node asCount(Type type, Node count) {
        Node masked = random.nextBoolean() ? count : fold.binary(AND, count, (type.bits() >> random.nextInt(2)) - 1);
        return fold.resize(pick(SEXT, ZEXT), type, masked);
    }

    private Node pointer(int depth) {
        return switch (random.nextInt(6)) {
            case 0 -> fold.convert(BITCAST, PTR, value(I64, depth));
            case 1, 2 -> fold.binary(OFFSET, value(PTR, depth), scaledIndex(depth - 1));
            default -> fold.binary(OFFSET, value(PTR, depth), valueOrConstant(I64, depth));
        };
    }

    private Node scaledIndex(int depth) {
        Type type = pick(INTEGERS);
        Node sum = fold.binary(pick(ADD, SUB), value(type, depth), constant(type), random.nextBoolean());
        Node index = fold.resize(pick(SEXT, ZEXT), I64, sum);
        return fold.binary(MUL, index, random.nextInt(-2, 13));
    }

    private Node floating(Type type, int depth) {
        Type other = type == F32 ? F64 : F32;
        Type word = random.nextBoolean() ? I32 : I64;
        return switch (random.nextInt(14)) {
            case 10, 11 -> fold.unary(pick(Op.FLOOR, Op.CEIL, Op.TRUNCATE, Op.NEAREST), value(type, depth));
            case 12 -> fold.binary(pick(Op.FMIN, Op.FMAX), value(type, depth), valueOrConstant(type, depth));
            case 13 ->
                fold.make(new FusedMultiplyAdd(
                        valueOrConstant(type, depth), valueOrConstant(type, depth), valueOrConstant(type, depth)));
            case 0, 1 -> fold.unary(pick(FNEG, FNEG, FABS, SQRT), value(type, depth));
            case 2, 3, 4 -> fold.convert(FLOAT_RESIZE, type, value(other, depth));
            case 5 -> fold.convert(pick(SINT_TO_FLOAT, UINT_TO_FLOAT), type, value(word, depth));
            case 6 -> fold.binary(COPYSIGN, value(type, depth), constant(type));
            default -> fold.binary(pick(FADD, FSUB, FMUL, FDIV), value(type, depth), valueOrConstant(type, depth));
        };
    }
}
