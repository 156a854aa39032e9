package dev.fairway.tests.filetest;

import dev.fairway.ir.Program;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An argument or a result of a run. */
record Word(Type type, long bits) {
    Word {
        bits = Constant.normalize(type, bits);
    }

    /** Reads constants as the text form spells them, by having it read a call that takes them. */
    static List<Word> parse(String place, List<Type> types, String text) {
        String parameters = IntStream.range(0, types.size())
                .mapToObj(i -> "%" + i + ": " + types.get(i))
                .collect(Collectors.joining(", "));
        try {
            Program program = Fir.parse(place, "function @f(" + parameters + ") {\ncall @f(" + text + ")\nreturn }");
            Call call =
                    (Call) Unit.of(program).functions().get(0).graph().start().next();
            return IntStream.range(0, types.size())
                    .mapToObj(i -> new Word(types.get(i), ((Constant) call.argument(i)).value()))
                    .toList();
        } catch (SourceException e) {
            throw new AssertionError(place + ": '" + text + "' are not constants of the types " + types, e);
        }
    }

    /** Tells whether a result is this one. The NaN that {@code nan} spells stands for any NaN. */
    boolean admits(long result) {
        Word actual = new Word(type, result);
        long usualNan = type == Type.F32 ? Float.floatToIntBits(Float.NaN) : Double.doubleToLongBits(Double.NaN);
        return actual.bits == bits || (bits == usualNan && actual.isNan());
    }

    boolean isNan() {
        return type.isFloat() && Double.isNaN(asDouble());
    }

    private double asDouble() {
        return type == Type.F32 ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    }

    /** Returns the constant as the text form can read it. */
    @Override
    public String toString() {
        if (isNan()) {
            return "nan(0x" + Long.toHexString(bits & Constant.mask(type)) + ")";
        }
        if (type.isFloat()) {
            return Double.toString(asDouble()).replace("Infinity", "inf");
        }
        return type == Type.BOOL ? Boolean.toString(bits != 0) : Long.toString(bits);
    }
}
