package dev.fairway.llvm.code;

import dev.fairway.ir.graph.Op;
import dev.fairway.llvm.lower.Floats;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.lower.VectorInstructions;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.type.LlvmType;
import org.jspecify.annotations.Nullable;

/** Which types each cast joins, and which conversion it stands for. */
final class Casts {
    private Casts() {}

    static boolean isValid(Keyword opcode, LlvmType source, LlvmType target) {
        LlvmType from = source.lane();
        LlvmType to = target.lane();
        if (opcode == Keyword.BITCAST) {
            return source.bits() > 0
                    && source.bits() == target.bits()
                    && (from == LlvmType.POINTER) == (to == LlvmType.POINTER);
        }
        return source.count() == target.count()
                && switch (opcode) {
                    case TRUNC -> from.isInteger() && to.isInteger() && from.bits() > to.bits();
                    case ZEXT, SEXT -> from.isInteger() && to.isInteger() && from.bits() < to.bits();
                    case FPTRUNC -> from.isFloat() && to.isFloat() && from.bits() > to.bits();
                    case FPEXT -> from.isFloat() && to.isFloat() && from.bits() < to.bits();
                    case FPTOSI, FPTOUI -> from.isFloat() && to.isInteger();
                    case SITOFP, UITOFP -> from.isInteger() && to.isFloat();
                    case PTRTOINT, PTRTOADDR -> from == LlvmType.POINTER && to.isInteger();
                    case INTTOPTR -> from.isInteger() && to == LlvmType.POINTER;
                    default -> from == LlvmType.POINTER && to == LlvmType.POINTER;
                };
    }

    static LlvmValue apply(Lowering lowering, Keyword opcode, LlvmValue value, LlvmType type) {
        LlvmValue whole = value.type().isVector() ? applyToAllLanes(lowering.vectors(), opcode, value, type) : null;
        if (whole != null) {
            return whole;
        }
        if (type.isVector() && opcode != Keyword.BITCAST) {
            return lowering.emitter()
                    .ofLanes(
                            type,
                            i -> apply(lowering, opcode, lowering.emitter().lane(value, i), type.lane()));
        }
        Floats floats = lowering.floats();
        return switch (opcode) {
            case TRUNC, ZEXT -> lowering.integers().unsigned(value, type);
            case SEXT -> lowering.integers().resize(Op.SEXT, value, type);
            case FPTRUNC, FPEXT -> floats.resize(value, type);
            case FPTOSI, FPTOUI -> floats.toInteger(opcode == Keyword.FPTOSI, value, type);
            case SITOFP, UITOFP -> floats.fromInteger(opcode == Keyword.SITOFP, value, type);
            default -> lowering.conversions().bitcast(value, type);
        };
    }

    private static @Nullable LlvmValue applyToAllLanes(
            VectorInstructions vectors, Keyword opcode, LlvmValue value, LlvmType type) {
        Op op = switch (opcode) {
            case TRUNC -> Op.TRUNC;
            case ZEXT -> Op.ZEXT;
            case SEXT -> Op.SEXT;
            case FPTRUNC, FPEXT -> Op.FLOAT_RESIZE;
            case FPTOSI -> Op.FLOAT_TO_SINT;
            case FPTOUI -> Op.FLOAT_TO_UINT;
            case SITOFP -> Op.SINT_TO_FLOAT;
            case UITOFP -> Op.UINT_TO_FLOAT;
            case BITCAST -> Op.BITCAST;
            default -> null;
        };
        return op == null ? null : vectors.convert(op, value, type);
    }
}
