package dev.fairway.llvm.lower;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * Arithmetic on integers of any width. An operation runs on the carrying parts, sign-extended first if it reads the
 * sign, and the bits above the width are then cleared again.
 */
public final class Integers {
    /** The function of {@code wide-division.ll}, which gives the unsigned quotient of two i128. */
    public static final String WIDE_DIVISION = "fairway.divide128";

    /** The code for a product grows with the square of its width. */
    private static final int MAX_PRODUCT_BITS = 512;

    private final LlvmEmitter emitter;
    private final Folder folder;
    private final Limbs limbs;
    private boolean dividesWide;

    Integers(LlvmEmitter emitter) {
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.limbs = new Limbs(folder);
    }

    /** Tells whether the function calls {@link #WIDE_DIVISION}. */
    public boolean dividesWide() {
        return dividesWide;
    }

    /** Keeps the promise only where the graph's type overflows exactly when LLVM's does. */
    public LlvmValue binary(Op op, LlvmValue left, LlvmValue right, boolean noSignedOverflow) {
        LlvmType type = left.type();
        boolean isBitwise = op == Op.AND || op == Op.OR || op == Op.XOR;
        if (type.isNative() || (isBitwise && type.partCount() == 1)) {
            boolean promise = noSignedOverflow && op.canPromiseNoOverflow();
            return new LlvmValue(type, folder.binary(op, left.node(), right.node(), promise));
        }
        if (type == LlvmType.I1) {
            return unsigned(binary(op, unsigned(left, LlvmType.I8), unsigned(right, LlvmType.I8)), type);
        }
        if (op == Op.MUL) {
            requireAtMost(MAX_PRODUCT_BITS, type, "multiplication");
        }
        Node[] first = op == Op.ASHR ? signExtendedParts(left) : left.parts();
        Node[] result = first.length > 1
                ? limbs.binary(op, first, right.parts())
                : new Node[] {folder.binary(op, first[0], right.node())};
        return isBitwise || op == Op.LSHR ? new LlvmValue(type, result) : wrap(type, result);
    }

    LlvmValue binary(Op op, LlvmValue left, LlvmValue right) {
        return binary(op, left, right, false);
    }

    LlvmValue binary(Op op, LlvmValue left, long right) {
        return binary(op, left, emitter.integer(left.type(), right));
    }

    LlvmValue negateIf(Node condition, LlvmValue value) {
        return select(condition, binary(Op.SUB, emitter.zero(value.type()), value), value);
    }

    LlvmValue absolute(LlvmValue value) {
        return negateIf(isNegative(value), value);
    }

    Node isNegative(LlvmValue value) {
        return compare(Predicate.SLT, value, emitter.zero(value.type()));
    }

    /** Chooses between two values of any type. */
    public LlvmValue select(Node condition, LlvmValue ifTrue, LlvmValue ifFalse) {
        return new LlvmValue(ifTrue.type(), limbs.select(condition, ifTrue.parts(), ifFalse.parts()));
    }

    /** Returns the left value if it stands in this relation to the right one, and else the right one. */
    LlvmValue choose(Predicate predicate, LlvmValue left, LlvmValue right) {
        return select(compare(predicate, left, right), left, right);
    }

    /** Compares integers or pointers. */
    public Node compare(Predicate predicate, LlvmValue left, LlvmValue right) {
        if (left.type() == LlvmType.I1 && !predicate.isEquality()) {
            Op extension = predicate.isSigned() ? Op.SEXT : Op.ZEXT;
            return compare(predicate, resize(extension, left, LlvmType.I8), resize(extension, right, LlvmType.I8));
        }
        Node[] first = predicate.isSigned() ? signExtendedParts(left) : left.parts();
        Node[] second = predicate.isSigned() ? signExtendedParts(right) : right.parts();
        return first.length > 1
                ? limbs.compare(predicate, first, second)
                : folder.compare(predicate, first[0], second[0]);
    }

    /**
     * Takes a division that leaves no remainder, as in the difference of two pointers. A shift then divides by the even
     * part of a constant, and a product with its inverse modulo the width divides by the odd part.
     */
    public LlvmValue divideExactly(Op op, LlvmValue dividend, LlvmValue divisor) {
        if ((op != Op.SDIV && op != Op.UDIV)
                || !dividend.type().isNative()
                || !(divisor.node() instanceof Constant constant)
                || constant.isZero()) {
            return divide(op, dividend, divisor);
        }
        int twos = Long.numberOfTrailingZeros(constant.value());
        long odd = op == Op.SDIV ? constant.value() >> twos : constant.unsigned() >>> twos;
        long inverse = BigInteger.valueOf(odd)
                .modInverse(BigInteger.ONE.shiftLeft(Long.SIZE))
                .longValue();
        Node shifted = folder.binary(op == Op.SDIV ? Op.ASHR : Op.LSHR, dividend.node(), twos);
        return new LlvmValue(dividend.type(), folder.binary(Op.MUL, shifted, inverse));
    }

    public LlvmValue divide(Op op, LlvmValue dividend, LlvmValue divisor) {
        LlvmType type = dividend.type();
        if (type.isNative()) {
            return new LlvmValue(type, emitter.append(new Division(op, dividend.node(), divisor.node(), null)));
        }
        requireAtMost(LlvmType.I128.bits(), type, "division");
        boolean isSigned = op == Op.SDIV || op == Op.SREM;
        Op extension = isSigned ? Op.SEXT : Op.ZEXT;
        LlvmValue left = resize(extension, dividend, padded(type));
        LlvmValue right = resize(extension, divisor, padded(type));
        if (type.partCount() == 1) {
            return unsigned(divide(op, left, right), type);
        }
        LlvmValue quotient = isSigned
                ? negateIf(isNegative(binary(Op.XOR, left, right)), divideWide(absolute(left), absolute(right)))
                : divideWide(left, right);
        boolean isRemainder = op == Op.SREM || op == Op.UREM;
        return unsigned(isRemainder ? binary(Op.SUB, left, binary(Op.MUL, quotient, right)) : quotient, type);
    }

    private LlvmValue divideWide(LlvmValue dividend, LlvmValue divisor) {
        dividesWide = true;
        Node[] arguments = {dividend.parts()[0], dividend.parts()[1], divisor.parts()[0], divisor.parts()[1]};
        return new LlvmValue(
                LlvmType.I128, emitter.call(WIDE_DIVISION, LlvmEmitter.PURE, List.of(Type.I64, Type.I64), arguments));
    }

    void requireAtMost(int bits, LlvmType type, String operation) {
        if (type.bits() > bits) {
            throw emitter.error(Unsupported.WIDE_ARITHMETIC.refusal(operation + " of more than " + bits + " bits"));
        }
    }

    /** Returns the narrowest type, of at least 8 bits, that holds this one and has no spare bits in its parts. */
    static LlvmType padded(LlvmType type) {
        return LlvmType.integer(
                Math.max(Byte.SIZE, type.partCount() * type.part(0).bits()));
    }

    /** Zero-extends or truncates. */
    public LlvmValue unsigned(LlvmValue value, LlvmType type) {
        return resize(Op.ZEXT, value, type);
    }

    /** Brings an integer to any width: by the given extension, by truncation, or by doing nothing. */
    public LlvmValue resize(Op extension, LlvmValue value, LlvmType type) {
        if (value.type() == type) {
            return value;
        }
        boolean grows = type.bits() > value.type().bits();
        boolean spreadsSign = grows && extension == Op.SEXT;
        Node[] source = spreadsSign ? signExtendedParts(value) : value.parts();
        Node[] parts = Arrays.copyOf(source, type.partCount());
        parts[0] = folder.resize(extension, type.part(0), source[0]);
        if (parts.length > source.length) {
            Node fill = spreadsSign ? limbs.sign(parts[source.length - 1]) : emitter.i64(0);
            Arrays.fill(parts, source.length, parts.length, fill);
        }
        return grows && !spreadsSign ? new LlvmValue(type, parts) : wrap(type, parts);
    }

    /** Clears the bits above a type's width, in an array that the caller gives up. */
    LlvmValue wrap(LlvmType type, Node... parts) {
        int spare = spareBits(type);
        if (spare > 0) {
            int top = parts.length - 1;
            parts[top] = folder.binary(Op.AND, parts[top], Constant.mask(type.part(top)) >>> spare);
        }
        return new LlvmValue(type, parts);
    }

    private Node[] signExtendedParts(LlvmValue value) {
        int spare = spareBits(value.type());
        if (spare == 0) {
            return value.parts();
        }
        Node[] parts = value.parts().clone();
        int top = parts.length - 1;
        parts[top] = folder.binary(Op.ASHR, folder.binary(Op.SHL, parts[top], spare), spare);
        return parts;
    }

    private static int spareBits(LlvmType type) {
        return type.partCount() * type.part(0).bits() - type.bits();
    }
}
