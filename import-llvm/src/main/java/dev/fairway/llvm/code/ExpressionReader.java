package dev.fairway.llvm.code;

import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.llvm.lower.ElementAddress;
import dev.fairway.llvm.lower.Integers;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import dev.fairway.llvm.type.TypeReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads the operations that may be instructions or constant expressions. The two differ in spelling alone: a constant
 * expression has parentheses, and a type before every operand. What {@link VectorInstructions} cannot do to a whole
 * vector is done lane by lane.
 */
final class ExpressionReader {
    private final Lowering lowering;
    private final LlvmEmitter emitter;

    private final Integers integers;
    private final LlvmLexer lexer;
    private final TypeReader types;
    private final Operands operands;
    private final boolean isConstant;

    ExpressionReader(Lowering lowering, Operands operands, boolean isConstant) {
        this.lowering = lowering;
        this.emitter = lowering.emitter();

        this.integers = lowering.integers();
        this.lexer = operands.lexer;
        this.types = operands.types;
        this.operands = operands;
        this.isConstant = isConstant;
    }

    /** Returns null, and takes nothing, if the current token starts no such operation. */
    @Nullable
    LlvmValue read() {
        Keyword opcode = lexer.keyword();
        LlvmValue value = switch (opcode) {
            case GETELEMENTPTR -> readAddress();
            case ADD -> readInteger(Op.ADD);
            case SUB -> readInteger(Op.SUB);
            case MUL -> readInteger(Op.MUL);
            case SHL -> readInteger(Op.SHL);
            case LSHR -> readInteger(Op.LSHR);
            case ASHR -> readInteger(Op.ASHR);
            case AND -> readInteger(Op.AND);
            case OR -> readInteger(Op.OR);
            case XOR -> readInteger(Op.XOR);
            case SDIV -> readInteger(Op.SDIV);
            case UDIV -> readInteger(Op.UDIV);
            case SREM -> readInteger(Op.SREM);
            case UREM -> readInteger(Op.UREM);
            case FADD, FSUB, FMUL, FDIV, FREM -> readFloat(opcode);
            case FNEG -> readNegation();
            case ICMP -> readIntegerComparison();
            case FCMP -> readFloatComparison();
            case TRUNC,
                    ZEXT,
                    SEXT,
                    FPTRUNC,
                    FPEXT,
                    FPTOSI,
                    FPTOUI,
                    SITOFP,
                    UITOFP,
                    PTRTOINT,
                    PTRTOADDR,
                    INTTOPTR,
                    BITCAST,
                    ADDRSPACECAST -> readCast(opcode);
            case SELECT -> readSelect();
            case FREEZE -> readFreeze();
            case EXTRACTVALUE, INSERTVALUE -> readMemberOperation(opcode);
            case EXTRACTELEMENT, INSERTELEMENT, SHUFFLEVECTOR -> readLaneOperation(opcode);
            default -> null;
        };
        if (value != null && isConstant) {
            lexer.expect(LlvmToken.CLOSE_PAREN);
        }
        return value;
    }

    /**
     * Takes an opcode and its flags, and tells whether they rule out signed overflow or a remainder, or let floats be
     * regrouped.
     */
    static boolean readOpcode(LlvmLexer lexer) {
        boolean isExact = false;
        while (true) {
            lexer.advance();
            switch (lexer.keyword()) {
                case NSW, NUSW, INBOUNDS, EXACT, FAST, REASSOC -> isExact = true;
                case NUW, DISJOINT, NNEG, SAMESIGN, NNAN, NINF, NSZ, ARCP, CONTRACT, AFN -> {}
                default -> {
                    return isExact;
                }
            }
        }
    }

    private boolean open() {
        boolean isExact = readOpcode(lexer);
        openOperands();
        return isExact;
    }

    private void openOperands() {
        if (isConstant) {
            if (lexer.accept(Keyword.INRANGE)) {
                lexer.skip();
            }
            lexer.expect(LlvmToken.OPEN_PAREN);
        }
    }

    private LlvmValue readFirst(LlvmType.Kind kind) {
        int position = lexer.position();
        LlvmValue value = operands.typed();
        if (value.type().lane().kind() != kind) {
            String wanted = kind == LlvmType.Kind.INTEGER ? "an integer" : "a float";
            throw lexer.error(position, "expected " + wanted + ", found " + value.type());
        }
        return value;
    }

    private LlvmValue readSecond(LlvmValue first) {
        lexer.expect(LlvmToken.COMMA);
        return isConstant ? operands.typed(first.type()) : operands.value(first.type());
    }

    /** Takes the result for whole vectors, if there is one. */
    private LlvmValue lanewise(
            LlvmType result,
            @Nullable LlvmValue whole,
            LlvmValue left,
            LlvmValue right,
            BinaryOperator<LlvmValue> operation) {
        return whole != null
                ? whole
                : result.isVector()
                        ? emitter.ofLanes(result, i -> operation.apply(emitter.lane(left, i), emitter.lane(right, i)))
                        : operation.apply(left, right);
    }

    private LlvmValue readInteger(Op op) {
        boolean isExact = open();
        LlvmValue first = readFirst(LlvmType.Kind.INTEGER);
        LlvmValue second = readSecond(first);
        return first.type().isVector()
                ? lanewise(
                        first.type(),
                        lowering.vectors().lanewise(op, first, second),
                        first,
                        second,
                        (left, right) -> integer(op, left, right, isExact))
                : integer(op, first, second, isExact);
    }

    private LlvmValue integer(Op op, LlvmValue left, LlvmValue right, boolean isExact) {
        if (op.shape() != Op.Shape.DIVISION) {
            return integers.binary(op, left, right, isExact);
        }
        return isExact ? integers.divideExactly(op, left, right) : integers.divide(op, left, right);
    }

    private LlvmValue readFloat(Keyword opcode) {
        boolean mayRegroup = open();
        LlvmValue first = readFirst(LlvmType.Kind.FLOAT);
        LlvmValue second = readSecond(first);
        Op op = switch (opcode) {
            case FADD -> Op.FADD;
            case FSUB -> Op.FSUB;
            case FMUL -> Op.FMUL;
            case FDIV -> Op.FDIV;
            default -> null;
        };
        return lanewise(
                first.type(),
                op == null ? null : lowering.vectors().lanewise(op, first, second),
                first,
                second,
                (left, right) -> op == null
                        ? lowering.floats().libm("fmod", left.type(), left, right)
                        : lowering.floats().binary(op, left, right, mayRegroup));
    }

    private LlvmValue readNegation() {
        open();
        LlvmValue value = readFirst(LlvmType.Kind.FLOAT);
        return lanewise(
                value.type(),
                lowering.vectors().lanewise(Op.FNEG, value),
                value,
                value,
                (lane, unused) -> lowering.floats().unary(Op.FNEG, lane));
    }

    private LlvmValue readIntegerComparison() {
        readOpcode(lexer);
        Predicate predicate = Predicates.expectInteger(lexer);
        openOperands();
        int position = lexer.position();
        LlvmValue first = operands.typed();
        if (!first.type().lane().isInteger() && first.type().lane() != LlvmType.POINTER) {
            throw lexer.error(position, "expected an integer or a pointer, found " + first.type());
        }
        LlvmValue second = readSecond(first);
        return first.type().isVector()
                ? lanewise(
                        types.withLanes(first.type(), LlvmType.I1),
                        lowering.vectors().compare(predicate, first, second),
                        first,
                        second,
                        (left, right) -> compare(predicate, left, right))
                : compare(predicate, first, second);
    }

    private LlvmValue compare(Predicate predicate, LlvmValue left, LlvmValue right) {
        return new LlvmValue(LlvmType.I1, integers.compare(predicate, left, right));
    }

    private LlvmValue readFloatComparison() {
        readOpcode(lexer);
        boolean isAlwaysTrue = lexer.accept(Keyword.TRUE);
        Predicate predicate = isAlwaysTrue || lexer.accept(Keyword.FALSE) ? null : Predicates.expectFloat(lexer);
        openOperands();
        LlvmValue first = readFirst(LlvmType.Kind.FLOAT);
        LlvmValue second = readSecond(first);
        return lanewise(
                types.withLanes(first.type(), LlvmType.I1),
                predicate == null ? null : lowering.vectors().compare(predicate, first, second),
                first,
                second,
                (left, right) -> new LlvmValue(
                        LlvmType.I1,
                        predicate == null
                                ? emitter.graph().bool(isAlwaysTrue)
                                : lowering.floats().compare(predicate, left, right)));
    }

    private LlvmValue readCast(Keyword opcode) {
        int position = lexer.position();
        open();
        LlvmValue value = operands.typed();
        lexer.expect(Keyword.TO);
        LlvmType type = types.readValueType();
        if (!Casts.isValid(opcode, value.type(), type)) {
            throw lexer.error(position, opcode + " cannot turn " + value.type() + " into " + type);
        }
        return Casts.apply(lowering, opcode, value, type);
    }

    private LlvmValue readAddress() {
        boolean inBounds = open();
        LlvmType pointee = types.readSized();
        lexer.expect(LlvmToken.COMMA);
        if (lexer.at(LlvmToken.OPEN_ANGLE) && isVectorNext()) {
            throw lexer.error(Unsupported.VECTOR.refusal("a vector of addresses"));
        }
        ElementAddress address = new ElementAddress(lowering, pointee, operands.pointer(), inBounds);
        while (lexer.acceptListComma()) {
            lexer.accept(Keyword.INRANGE);
            LlvmType type = operands.integerType();
            if (type.isNative() && lexer.at(LlvmToken.INTEGER)) {
                address.index(Constant.normalize(type.part(0), lexer.number()));
                lexer.advance();
            } else {
                address.index(operands.value(type));
            }
        }
        return new LlvmValue(LlvmType.POINTER, address.result());
    }

    private boolean isVectorNext() {
        int position = lexer.position();
        boolean isVector = types.read().isVector();
        lexer.seek(position);
        return isVector;
    }

    private LlvmValue readSelect() {
        open();
        int position = lexer.position();
        LlvmValue condition = operands.typed();
        lexer.expect(LlvmToken.COMMA);
        LlvmValue ifTrue = operands.typed();
        lexer.expect(LlvmToken.COMMA);
        LlvmValue ifFalse = operands.typed(ifTrue.type());
        if (condition.type() == LlvmType.I1) {
            return integers.select(condition.node(), ifTrue, ifFalse);
        }
        if (condition.type() != types.withLanes(ifTrue.type(), LlvmType.I1)) {
            throw lexer.error(position, "expected the type i1, found " + condition.type());
        }
        LlvmValue whole = lowering.vectors().select(condition, ifTrue, ifFalse);
        return whole != null
                ? whole
                : emitter.ofLanes(
                        ifTrue.type(),
                        i -> integers.select(condition.parts()[i], emitter.lane(ifTrue, i), emitter.lane(ifFalse, i)));
    }

    private LlvmValue readFreeze() {
        open();
        LlvmValue value = operands.typed();
        if (isConstant || value.type().staysInMemory()) {
            return value;
        }
        Node[] parts = new Node[value.parts().length];
        Arrays.setAll(parts, i -> emitter.append(new Intrinsic(Op.FREEZE, value.parts()[i])));
        return new LlvmValue(value.type(), parts);
    }

    private LlvmValue readMemberOperation(Keyword opcode) {
        open();
        LlvmValue aggregate = operands.typed();
        lexer.expect(LlvmToken.COMMA);
        if (opcode == Keyword.EXTRACTVALUE) {
            return lowering.aggregates().extract(aggregate, readPath());
        }
        LlvmValue member = operands.typed();
        lexer.expect(LlvmToken.COMMA);
        return lowering.aggregates().insert(aggregate, member, readPath());
    }

    private List<Long> readPath() {
        List<Long> path = new ArrayList<>();
        do {
            path.add(lexer.expectCount());
        } while (lexer.acceptListComma());
        return path;
    }

    private LlvmValue readLaneOperation(Keyword opcode) {
        open();
        LlvmValue vector = readVector();
        lexer.expect(LlvmToken.COMMA);
        if (opcode == Keyword.EXTRACTELEMENT) {
            return lowering.aggregates().extractLane(vector, operands.integer());
        }
        LlvmValue second =
                operands.typed(opcode == Keyword.INSERTELEMENT ? vector.type().lane() : vector.type());
        lexer.expect(LlvmToken.COMMA);
        return opcode == Keyword.INSERTELEMENT
                ? lowering.aggregates().insertLane(vector, second, operands.integer())
                : lowering.aggregates().shuffle(vector, second, readVector());
    }

    private LlvmValue readVector() {
        int position = lexer.position();
        LlvmValue value = operands.typed();
        if (!value.type().isVector()) {
            throw lexer.error(position, "expected a vector, found " + value.type());
        }
        return value;
    }
}
