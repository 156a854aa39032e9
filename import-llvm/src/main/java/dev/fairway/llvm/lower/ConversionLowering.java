package dev.fairway.llvm.lower;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.llvm.type.LlvmType;
import java.util.Arrays;
import java.util.stream.Stream;

/** Conversions between integers of any width, floats, pointers and vectors. */
public final class ConversionLowering {
    private static final double LIMB = 0x1p64;

    private final LlvmEmitter emitter;
    private final Folder folder;
    private final Integers integers;
    private final BitOperations bits;

    ConversionLowering(LlvmEmitter emitter, Integers integers, BitOperations bits) {
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.integers = integers;
        this.bits = bits;
    }

    /** Reads the bits of a scalar or a vector as another one of the same width. */
    public LlvmValue bitcast(LlvmValue value, LlvmType type) {
        if (value.type().hasVectorParts() && type.hasVectorParts()) {
            return new LlvmValue(
                    type,
                    Stream.of(value.parts())
                            .map(part -> emitter.vectors().bitcast(type.part(0), part))
                            .toArray(Node[]::new));
        }
        return value.type() == type ? value : fromBits(toBits(value), type);
    }

    /** Returns the integer that has the bits of a scalar or a vector, whose first lane is lowest. */
    public LlvmValue toBits(LlvmValue value) {
        LlvmType type = value.type();
        LlvmType integer = LlvmType.integer(type.bits());
        if (!type.isVector()) {
            return type == integer
                    ? value
                    : type.isNative()
                            ? new LlvmValue(integer, folder.convert(Op.BITCAST, integer.part(0), value.node()))
                            : new LlvmValue(integer, value.parts());
        }
        if (type.hasVectorParts()) {
            int perPart = value.node().type().bits() / integer.part(0).bits();
            Node[] words = new Node[integer.partCount()];
            Arrays.setAll(
                    words,
                    i -> emitter.vectors()
                            .at(
                                    VectorOp.EXTRACT,
                                    i % perPart,
                                    emitter.vectors().asIntegers(integer.part(0).bits(), value.parts()[i / perPart])));
            return new LlvmValue(integer, words);
        }
        LlvmValue all = integers.unsigned(toBits(emitter.lane(value, 0)), integer);
        for (int i = 1; i < type.count(); i++) {
            LlvmValue lane = integers.unsigned(toBits(emitter.lane(value, i)), integer);
            all = integers.binary(
                    Op.OR,
                    all,
                    integers.binary(Op.SHL, lane, (long) i * type.lane().bits()));
        }
        return all;
    }

    /** Makes a scalar or a vector from the low bits of an integer, which is zero-extended if it is too short. */
    public LlvmValue fromBits(LlvmValue integer, LlvmType type) {
        if (type.hasVectorParts()) {
            Node[] words =
                    integers.unsigned(integer, LlvmType.integer(type.bits())).parts();
            LlvmType ofWords = emitter.module()
                    .types()
                    .vector(LlvmType.integer(words[0].type().bits()), words.length);
            return new LlvmValue(
                    type,
                    Stream.of(emitter.pack(ofWords, words))
                            .map(part -> emitter.vectors().bitcast(type.part(0), part))
                            .toArray(Node[]::new));
        }
        if (type.isVector()) {
            long width = type.lane().bits();
            return emitter.ofLanes(
                    type, i -> fromBits(i == 0 ? integer : integers.binary(Op.LSHR, integer, i * width), type.lane()));
        }
        LlvmValue sized = integers.unsigned(integer, LlvmType.integer(type.bits()));
        return type.isInteger() || !type.isNative()
                ? new LlvmValue(type, sized.parts())
                : new LlvmValue(type, folder.convert(Op.BITCAST, type.part(0), sized.node()));
    }

    /** Like the conversions that follow, this takes the graph's own floats. {@link Floats} has them for all. */
    LlvmValue resizeFloat(LlvmValue value, LlvmType type) {
        return value.type() == type ? value : new LlvmValue(type, resizeFloat(value.node(), type.part(0)));
    }

    /**
     * LLVM need not quiet a signalling NaN, so a float that goes through a double only for {@code fabs} stays a float.
     */
    private Node resizeFloat(Node value, Type to) {
        boolean changesSign = value.is(Op.FABS) || value.is(Op.FNEG);
        Node inner = changesSign ? value.input(0) : value;
        if (!inner.is(Op.FLOAT_RESIZE) || to != Type.F32) {
            return folder.convert(Op.FLOAT_RESIZE, to, value);
        }
        return changesSign ? folder.unary(value.op(), inner.input(0)) : inner.input(0);
    }

    LlvmValue integerToFloat(boolean isSigned, LlvmValue value, LlvmType type) {
        integers.requireAtMost(LlvmType.I128.bits(), value.type(), "conversion to a float");
        LlvmType word = word(value.type());
        LlvmValue wide = integers.resize(isSigned ? Op.SEXT : Op.ZEXT, value, word);
        if (word != LlvmType.I128) {
            Op op = isSigned || word != value.type() ? Op.SINT_TO_FLOAT : Op.UINT_TO_FLOAT;
            return new LlvmValue(type, folder.convert(op, type.part(0), wide.node()));
        }
        if (!isSigned) {
            return new LlvmValue(type, wideToFloat(wide, type));
        }
        Node magnitude = wideToFloat(integers.absolute(wide), type);
        return new LlvmValue(
                type, folder.select(integers.isNegative(wide), folder.unary(Op.FNEG, magnitude), magnitude));
    }

    /** Converts the 64 leading bits, the last of which stands for all the rest so as to round once, and scales. */
    private Node wideToFloat(LlvmValue value, LlvmType type) {
        LlvmValue zeros = bits.countLeadingZeros(value);
        Node[] normalized = integers.binary(Op.SHL, value, zeros).parts();
        Node sticky = folder.convert(Op.ZEXT, Type.I64, folder.compare(Predicate.NE, normalized[0], 0));
        Node rounded = folder.convert(Op.UINT_TO_FLOAT, type.part(0), folder.binary(Op.OR, normalized[1], sticky));
        Node exponent = folder.binary(Op.SUB, emitter.i64(Double.MAX_EXPONENT + Long.SIZE), zeros.node());
        LlvmValue scale = fromBits(new LlvmValue(LlvmType.I64, folder.binary(Op.SHL, exponent, 52)), LlvmType.DOUBLE);
        return folder.binary(Op.FMUL, rounded, resizeFloat(scale, type).node());
    }

    /** Converts with the promise that the result fits. */
    LlvmValue floatToInteger(boolean isSigned, LlvmValue value, LlvmType type) {
        LlvmType word = word(type);
        if (word != LlvmType.I128) {
            Op op = isSigned || word != type ? Op.FLOAT_TO_SINT : Op.FLOAT_TO_UINT;
            return integers.unsigned(
                    new LlvmValue(word, folder.make(new Convert(op, word.part(0), value.node(), true))), type);
        }
        // Every step is exact: the high limb has no more significant bits than the float, nor has what it leaves.
        Node number = resizeFloat(value, LlvmType.DOUBLE).node();
        Node magnitude = folder.unary(Op.FABS, number);
        Node high = folder.convert(Op.FLOAT_TO_UINT, Type.I64, scale(magnitude, 1 / LIMB));
        Node rest = folder.binary(Op.FSUB, magnitude, scale(folder.convert(Op.UINT_TO_FLOAT, Type.F64, high), LIMB));
        LlvmValue wide = new LlvmValue(word, folder.convert(Op.FLOAT_TO_UINT, Type.I64, rest), high);
        return integers.unsigned(
                isSigned ? integers.negateIf(folder.compare(Predicate.FOLT, number, 0), wide) : wide, type);
    }

    /** Converts to the nearest integer that the type has, and NaN to zero. */
    LlvmValue floatToIntegerSaturating(boolean isSigned, LlvmValue value, LlvmType type) {
        integers.requireAtMost(Long.SIZE, type, "saturating conversion");
        Op op = isSigned ? Op.FLOAT_TO_SINT : Op.FLOAT_TO_UINT;
        LlvmValue result =
                new LlvmValue(word(type), folder.convert(op, word(type).part(0), value.node()));
        if (result.type() == type) {
            return result;
        }
        long largest = (1L << (isSigned ? type.bits() - 1 : type.bits())) - 1;
        result = integers.choose(
                isSigned ? Predicate.SLT : Predicate.ULT, result, emitter.integer(result.type(), largest));
        if (isSigned) {
            result = integers.choose(Predicate.SGT, result, emitter.integer(result.type(), ~largest));
        }
        return integers.unsigned(result, type);
    }

    private Node scale(Node number, double factor) {
        return folder.binary(Op.FMUL, number, emitter.graph().floatConstant(Type.F64, factor));
    }

    /** Returns the integer type through which one of this width meets floats. */
    private static LlvmType word(LlvmType integer) {
        return integer.bits() <= Integer.SIZE
                ? LlvmType.I32
                : integer.bits() <= Long.SIZE ? LlvmType.I64 : LlvmType.I128;
    }
}
