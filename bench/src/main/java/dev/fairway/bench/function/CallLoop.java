package dev.fairway.bench.function;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Callee;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.runtime.platform.NativeMemory;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * Native code that calls a function many times, so that the cost of coming from Java is spread thin. It is a program of
 * its own: the optimiser can neither inline the function nor fold the arguments into it.
 */
public final class CallLoop {
    /** Takes the number of calls, and returns the bits of the last one's first result. */
    static final String NAME = "fairway.bench.loop";

    private CallLoop() {}

    /** Throws unless the unit exports the function, and the words can be its arguments. */
    public static Program build(Unit unit, String function, List<String> words) {
        Definition definition = unit.definition(function);
        Signature signature = unit.signature(function).orElse(null);
        if (definition == null || definition.linkage() == Linkage.INTERNAL || signature == null) {
            throw new FairwayException("the program exports no function '" + function + "'");
        }
        if (signature.parameters().size() != words.size()) {
            throw new FairwayException("'" + function + "' takes the arguments " + signature.parameters()
                    + ", and was given " + words.size() + "; they come after --");
        }
        ProgramBuilder program = new ProgramBuilder();
        Callee callee = program.importFunction(function, signature);
        FunctionBuilder f = program.function(NAME, Signature.of(Type.I64).returns(Type.I64));
        Value[] arguments = new Value[words.size()];
        Arrays.setAll(
                arguments, i -> argument(program, f, signature.parameters().get(i), words.get(i), i));
        Variable last = f.variable(f.i64(0));
        f.forLoop(f.i64(0), f.parameter(0), call -> {
            List<Value> results = f.invoke(callee, arguments);
            if (!results.isEmpty()) {
                last.set(bits(f, results.get(0)));
            }
        });
        f.ret(last.get());
        return program.build();
    }

    private static Value argument(ProgramBuilder program, FunctionBuilder f, Type type, String word, int index) {
        try {
            return switch (type) {
                case BOOL -> f.bool(word.equals("true") || (!word.equals("false") && integer(word, type) != 0));
                case I8 -> f.i8((byte) integer(word, type));
                case I16 -> f.i16((short) integer(word, type));
                case I32 -> f.i32((int) integer(word, type));
                case I64 -> f.i64(integer(word, type));
                case F32 -> f.f32(Float.parseFloat(word));
                case F64 -> f.f64(Double.parseDouble(word));
                case PTR -> {
                    byte[] text = NativeMemory.cString(word);
                    yield f.address(program.global(NAME + index, text.length, Long.BYTES)
                            .putBytes(0, text)
                            .internal());
                }
                default ->
                    throw new FairwayException("a vector such as " + type + " cannot be given on the command line");
            };
        } catch (NumberFormatException e) {
            throw new FairwayException("argument " + (index + 1) + ", '" + word + "', is not of the type " + type, e);
        }
    }

    /** It may be signed or unsigned, and in decimal or behind {@code 0x}. */
    private static long integer(String word, Type type) {
        BigInteger value =
                word.matches("0x\\p{XDigit}+") ? new BigInteger(word.substring(2), 16) : new BigInteger(word);
        if (value.bitLength() > (value.signum() < 0 ? type.bits() - 1 : type.bits())) {
            throw new NumberFormatException(word);
        }
        return value.longValue();
    }

    private static Value bits(FunctionBuilder f, Value value) {
        return switch (value.type()) {
            case BOOL -> f.zext(value, Type.I64);
            case I8, I16, I32 -> f.sext(value, Type.I64);
            case I64 -> value;
            case F32 -> f.zext(f.bitcast(value, Type.I32), Type.I64);
            case F64, PTR -> f.bitcast(value, Type.I64);
            default -> throw new FairwayException("a result such as " + value.type() + " cannot be shown");
        };
    }

    /** Shows what the loop returned for a function; nothing if that has no result. */
    static String show(Signature signature, long bits) {
        if (signature.results().isEmpty()) {
            return "";
        }
        return switch (signature.results().get(0)) {
            case BOOL -> Boolean.toString(bits != 0);

            case F32 -> Float.toString(Float.intBitsToFloat((int) bits));
            case F64 -> Double.toString(Double.longBitsToDouble(bits));
            case PTR -> "0x" + Long.toHexString(bits);
            default -> Long.toString(bits);
        };
    }
}
