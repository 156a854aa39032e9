package dev.fairway.wasm.translate;

import static dev.fairway.ir.Type.F32X4;
import static dev.fairway.ir.Type.F64X2;
import static dev.fairway.ir.Type.I16X8;
import static dev.fairway.ir.Type.I32X4;
import static dev.fairway.ir.Type.I64X2;
import static dev.fairway.ir.Type.I8X16;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.VectorOperations;
import java.util.Arrays;
import java.util.Locale;
import run.endive.wasm.types.Instruction;
import run.endive.wasm.types.OpCode;

/** One SIMD instruction. Like the specification, this reads its name as a shape and an operation: {@code i16x8.add}. */
final class VectorInstructions {
    private static final int PREFIX = 0xFD;
    private static final int BITS = 128;

    private final FunctionBuilder f;
    private final VectorOperations v;
    private final OperandStack stack;
    private final MemoryInstructions memory;
    private final Instruction instruction;
    private final Type shape;
    private final String operation;

    VectorInstructions(FunctionBuilder f, OperandStack stack, MemoryInstructions memory, Instruction instruction) {
        this.f = f;
        this.stack = stack;
        this.memory = memory;
        this.instruction = instruction;
        v = f.vectors();
        String[] name = instruction.opcode().name().toUpperCase(Locale.ROOT).split("_", 2);
        shape = name[0].equals("V128") ? I8X16 : Type.valueOf(name[0]);
        operation = name[1];
    }

    static boolean isOne(OpCode op) {
        return op.opcode() >> Byte.SIZE == PREFIX;
    }

    void translate() {
        if (operation.startsWith("STORE")) {
            Type lanes = accessedLanes();
            memory.store(instruction, operation.equals("STORE") ? pop() : v.extract(stack.pop(lanes), immediate(3)));
        } else {
            stack.push(operation.startsWith("LOAD") ? load() : compute());
        }
    }

    private Value pop() {
        return stack.pop(shape);
    }

    private int immediate(int index) {
        return (int) instruction.operand(index);
    }

    private static Type integers(int laneBits) {
        return switch (laneBits) {
            case 8 -> I8X16;
            case 16 -> I16X8;
            case 32 -> I32X4;
            default -> I64X2;
        };
    }

    /** Returns the shape of the integers that have half as many bits as the result's lanes. */
    private Type narrower() {
        return integers(shape.lane().bits() / 2);
    }

    private Value splat(Type type, long lane) {
        Value wide = f.i64(lane);
        return v.splat(type.lane() == Type.I64 ? wide : f.trunc(wide, type.lane()), type);
    }

    /** Takes the first number in the name of a load or a store. */
    private Type accessedLanes() {
        String digits = operation.replaceFirst("\\D*(\\d*).*", "$1");
        return digits.isEmpty() ? shape : integers(Integer.parseInt(digits));
    }

    private Value load() {
        Type lanes = accessedLanes();
        String kind = operation.substring(operation.indexOf('_') + 1);
        return switch (kind) {
            case "LOAD" -> memory.load(instruction, shape);
            case "SPLAT" -> v.splat(memory.load(instruction, lanes.lane()), lanes);
            case "ZERO" -> v.insert(splat(lanes, 0), 0, memory.load(instruction, lanes.lane()));
            case "LANE" -> {
                Value vector = stack.pop(lanes);
                yield v.insert(vector, immediate(3), memory.load(instruction, lanes.lane()));
            }
            default -> {
                Value half = v.insert(splat(I64X2, 0), 0, memory.load(instruction, Type.I64));
                yield extend(lanes == I64X2 ? half : f.bitcast(half, lanes), 0);
            }
        };
    }

    private boolean isSigned() {
        return operation.endsWith("_S");
    }

    private Value extend(Value vector, int half) {
        return isSigned() ? v.sext(vector, half) : v.zext(vector, half);
    }

    private Value compute() {
        int half = operation.contains("_HIGH_") ? 1 : 0;
        if (operation.startsWith("EXTEND")) {
            return extend(stack.pop(narrower()), half);
        }
        if (operation.startsWith("EXTMUL")) {
            return widenedProduct(stack.pop(narrower()), stack.pop(narrower()), half);
        }
        if (operation.startsWith("EXTADD")) {
            return isSigned() ? v.saddPairs(stack.pop(narrower())) : v.uaddPairs(stack.pop(narrower()));
        }
        if (operation.startsWith("NARROW")) {
            Type wider = integers(shape.lane().bits() * 2);
            Value high = stack.pop(wider);
            return isSigned() ? v.snarrow(stack.pop(wider), high) : v.unarrow(stack.pop(wider), high);
        }
        return switch (operation) {
            case "SPLAT" -> v.splat(popLane(), shape);
            case "EXTRACT_LANE" -> v.extract(pop(), immediate(0));
            case "EXTRACT_LANE_S" -> f.sext(v.extract(pop(), immediate(0)), Type.I32);
            case "EXTRACT_LANE_U" -> f.zext(v.extract(pop(), immediate(0)), Type.I32);
            case "REPLACE_LANE" -> {
                Value lane = popLane();
                yield v.insert(pop(), immediate(0), lane);
            }
            case "SHL", "SHR_S", "SHR_U" -> {
                Value count = stack.pop(Type.I32);
                yield operation.equals("SHL")
                        ? f.shl(pop(), count)
                        : isSigned() ? f.ashr(pop(), count) : f.lshr(pop(), count);
            }
            case "BITSELECT" -> {
                Value mask = pop();
                Value ifClear = pop();
                yield f.select(mask, pop(), ifClear);
            }
            case "DOT_I16X8_S" -> v.dot(stack.pop(I16X8), stack.pop(I16X8));
            case "NOT" -> f.xor(pop(), splat(shape, -1));
            case "ANY_TRUE" -> v.any(pop());
            case "ALL_TRUE" -> f.not(v.any(f.eq(pop(), splat(shape, 0))));
            case "BITMASK" -> v.bitmask(pop());
            case "POPCNT" -> f.popcount(pop());
            case "ABS" -> shape.lane().isFloat() ? f.fabs(pop()) : v.abs(pop());
            case "NEG" -> shape.lane().isFloat() ? f.fneg(pop()) : f.sub(splat(shape, 0), pop());
            case "SQRT" -> f.sqrt(pop());
            case "CEIL" -> f.ceil(pop());
            case "FLOOR" -> f.floor(pop());
            case "TRUNC" -> f.truncate(pop());
            case "NEAREST" -> f.nearest(pop());
            default -> convertOrCombine();
        };
    }

    private Value popLane() {
        Type lane = shape.lane();
        return lane.bits() < Integer.SIZE ? f.trunc(stack.pop(Type.I32), lane) : stack.pop(lane);
    }

    private Value convertOrCombine() {
        return switch (operation) {
            case "CONVERT_I32X4_S" -> f.sitof(stack.pop(I32X4), shape);
            case "CONVERT_I32X4_U" -> f.uitof(stack.pop(I32X4), shape);
            case "CONVERT_LOW_I32X4_S" -> v.sitofWide(stack.pop(I32X4), 0);
            case "CONVERT_LOW_I32X4_U" -> {
                // As the low bits of 2^52, an integer is a float already.
                Value bias = v.splat(f.f64(0x1p52), F64X2);
                yield f.fsub(f.bitcast(f.or(v.zext(stack.pop(I32X4), 0), f.bitcast(bias, I64X2)), F64X2), bias);
            }
            case "TRUNC_SAT_F32X4_S" -> f.ftosi(stack.pop(F32X4), shape);
            case "TRUNC_SAT_F32X4_U" -> f.ftoui(stack.pop(F32X4), shape);
            case "TRUNC_SAT_F64X2_S_ZERO" ->
                v.ftosiNarrow(clamp(Integer.MIN_VALUE, Integer.MAX_VALUE), v.splat(f.f64(0), F64X2));
            case "TRUNC_SAT_F64X2_U_ZERO" -> {
                Value biased = f.fadd(f.truncate(clamp(0, 0xFFFF_FFFFL)), v.splat(f.f64(0x1p52), F64X2));
                yield v.trunc(f.bitcast(biased, I64X2), splat(I64X2, 0));
            }
            case "DEMOTE_LOW_F64X2_ZERO" -> v.fnarrow(stack.pop(F64X2), v.splat(f.f64(0), F64X2));
            case "PROMOTE_LOW_F32X4" -> v.fext(stack.pop(F32X4), 0);
            default -> {
                Value last = pop();
                yield shape.lane().isFloat() ? combineFloats(pop(), last) : combineIntegers(pop(), last);
            }
        };
    }

    /** Pops doubles, and limits them to a range. A NaN becomes zero. */
    private Value clamp(double least, double greatest) {
        Value doubles = stack.pop(F64X2);
        Value numbers = f.select(f.foeq(doubles, doubles), doubles, v.splat(f.f64(0), F64X2));
        return pseudoMin(pseudoMax(numbers, v.splat(f.f64(least), F64X2)), v.splat(f.f64(greatest), F64X2));
    }

    private Value pseudoMin(Value a, Value b) {
        return f.select(f.folt(b, a), b, a);
    }

    private Value pseudoMax(Value a, Value b) {
        return f.select(f.folt(a, b), b, a);
    }

    private Value widenedProduct(Value a, Value b, int half) {
        Value left = extend(a, half);
        Value right = extend(b, half);
        return left.type() != I64X2 ? f.mul(left, right) : isSigned() ? v.smulLow(left, right) : v.umulLow(left, right);
    }

    private Value combineFloats(Value a, Value b) {
        return switch (operation) {
            case "EQ" -> f.foeq(a, b);
            case "NE" -> f.fune(a, b);
            case "LT" -> f.folt(a, b);
            case "GT" -> f.fogt(a, b);
            case "LE" -> f.fole(a, b);
            case "GE" -> f.foge(a, b);
            case "ADD" -> f.fadd(a, b);
            case "SUB" -> f.fsub(a, b);
            case "MUL" -> f.fmul(a, b);
            case "DIV" -> f.fdiv(a, b);
            case "MIN" -> f.fmin(a, b);
            case "MAX" -> f.fmax(a, b);
            case "PMIN" -> pseudoMin(a, b);
            case "PMAX" -> pseudoMax(a, b);
            default -> throw new FairwayException(instruction.opcode() + " is not covered");
        };
    }

    private Value combineIntegers(Value a, Value b) {
        return switch (operation) {
            case "EQ" -> f.eq(a, b);
            case "NE" -> f.ne(a, b);
            case "LT_S" -> f.slt(a, b);
            case "LT_U" -> f.ult(a, b);
            case "GT_S" -> f.sgt(a, b);
            case "GT_U" -> f.ugt(a, b);
            case "LE_S" -> f.sle(a, b);
            case "LE_U" -> f.ule(a, b);
            case "GE_S" -> f.sge(a, b);
            case "GE_U" -> f.uge(a, b);
            case "AND" -> f.and(a, b);
            case "ANDNOT" -> f.and(a, f.xor(b, splat(shape, -1)));
            case "OR" -> f.or(a, b);
            case "XOR" -> f.xor(a, b);
            case "ADD" -> f.add(a, b);
            case "SUB" -> f.sub(a, b);
            case "MUL" -> f.mul(a, b);
            case "ADD_SAT_S" -> v.saddSat(a, b);
            case "ADD_SAT_U" -> v.uaddSat(a, b);
            case "SUB_SAT_S" -> v.ssubSat(a, b);
            case "SUB_SAT_U" -> v.usubSat(a, b);
            case "MIN_S" -> f.smin(a, b);
            case "MIN_U" -> f.umin(a, b);
            case "MAX_S" -> f.smax(a, b);
            case "MAX_U" -> f.umax(a, b);
            case "AVGR_U" -> v.average(a, b);
            case "Q15MULR_SAT_S" -> v.snarrow(roundedProduct(a, b, 0), roundedProduct(a, b, 1));
            case "SWIZZLE" -> v.swizzle(a, b);
            case "SHUFFLE" -> {
                int[] indices = new int[BITS / Byte.SIZE];
                Arrays.setAll(
                        indices, i -> (byte) (instruction.operand(i / Long.BYTES) >> (i % Long.BYTES * Byte.SIZE)));
                yield v.shuffle(a, b, indices);
            }
            default -> throw new FairwayException(instruction.opcode() + " is not covered");
        };
    }

    /** Multiplies fixed-point numbers with 15 bits after the point. */
    private Value roundedProduct(Value a, Value b, int half) {
        return f.ashr(f.add(widenedProduct(a, b, half), splat(I32X4, 1 << 14)), f.i32(15));
    }
}
