package dev.fairway.llvm.code;

import dev.fairway.ir.Type;
import dev.fairway.llvm.lower.Aggregates;
import dev.fairway.llvm.lower.Intrinsics;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.outline.LlvmGlobal;
import dev.fairway.llvm.outline.Outline;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.type.LlvmType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Reads constants into nodes. A constant expression is read as the instruction of the same name would be. */
final class ConstantReader extends Operands {
    private final Outline module;
    private final LlvmEmitter emitter;
    private final Aggregates aggregates;
    private final ExpressionReader expressions;

    ConstantReader(Lowering lowering) {
        super(lowering.emitter().module());
        this.module = lowering.emitter().module();
        this.emitter = lowering.emitter();
        this.aggregates = lowering.aggregates();
        this.expressions = new ExpressionReader(lowering, this, true);
    }

    @Override
    LlvmValue value(LlvmType type) {
        int position = lexer.position();
        LlvmValue value = switch (lexer.token()) {
            case INTEGER -> readInteger(type);
            case FLOAT -> {
                require(type.isFloat(), type);
                yield type.isNative()
                        ? new LlvmValue(type, emitter.graph().constant(type.part(0), Literals.expectFloat(lexer, type)))
                        : new LlvmValue(
                                type,
                                emitter.integer(LlvmType.integer(type.bits()), Literals.expectBits(lexer, type))
                                        .parts());
            }
            case GLOBAL -> readAddress();
            case WORD -> readWord(type);
            default -> readAggregate(type);
        };
        if (value.type() != type) {
            throw lexer.error(position, "expected a value of type " + type + ", found one of type " + value.type());
        }
        return value;
    }

    private void require(boolean fits, LlvmType type) {
        if (!fits) {
            throw lexer.expected("a value of type " + type);
        }
    }

    private LlvmValue readInteger(LlvmType type) {
        require(type.isInteger(), type);
        LlvmValue value = type.partCount() == 1
                ? emitter.integer(type, lexer.number())
                : emitter.integer(type, lexer.bigNumber());
        lexer.advance();
        return value;
    }

    private LlvmValue readAddress() {
        int position = lexer.position();
        String symbol = module.expectGlobal().symbol();
        if (symbol.startsWith(Intrinsics.PREFIX)) {
            throw lexer.error(position, "@" + symbol + " has no address");
        }
        return new LlvmValue(LlvmType.POINTER, emitter.graph().symbol(symbol));
    }

    /** Tells whether the next value is all zeros, or may be taken to be. */
    static boolean atZero(LlvmLexer lexer) {
        return lexer.at(Keyword.ZEROINITIALIZER) || lexer.at(Keyword.UNDEF) || lexer.at(Keyword.POISON);
    }

    private LlvmValue readWord(LlvmType type) {
        if (atZero(lexer) || lexer.at(Keyword.NULL)) {
            boolean isNull = lexer.at(Keyword.NULL);
            lexer.advance();
            return emitter.zero(isNull ? LlvmType.POINTER : type);
        }
        if (lexer.at(Keyword.TRUE) || lexer.at(Keyword.FALSE)) {
            boolean isTrue = lexer.at(Keyword.TRUE);
            lexer.advance();
            return new LlvmValue(LlvmType.I1, emitter.graph().bool(isTrue));
        }
        if (lexer.accept(Keyword.DSO_LOCAL_EQUIVALENT) || lexer.accept(Keyword.NO_CFI)) {
            return readAddress();
        }
        lexer.enter();
        LlvmValue value = switch (lexer.keyword()) {
            case BLOCKADDRESS -> readBlockAddress();
            case SPLAT -> readSplat(type);
            case C -> readString(type);
            default -> expressions.read();
        };
        lexer.leave();
        if (value == null) {
            throw lexer.expected("a value of type " + type);
        }
        return value;
    }

    private LlvmValue readBlockAddress() {
        lexer.advance();
        lexer.expect(LlvmToken.OPEN_PAREN);
        LlvmGlobal function = module.expectGlobal();
        lexer.expect(LlvmToken.COMMA);
        int number = function.blockAddress(lexer.expectName(LlvmToken.LOCAL));
        lexer.expect(LlvmToken.CLOSE_PAREN);
        return new LlvmValue(LlvmType.POINTER, emitter.graph().constant(Type.PTR, number));
    }

    private LlvmValue readSplat(LlvmType type) {
        require(type.isVector(), type);
        lexer.advance();
        lexer.expect(LlvmToken.OPEN_PAREN);
        LlvmValue lane = typed(type.lane());
        lexer.expect(LlvmToken.CLOSE_PAREN);
        return emitter.ofLanes(type, unused -> lane);
    }

    private LlvmValue readString(LlvmType type) {
        List<LlvmValue> members = new ArrayList<>();
        for (byte each : expectString(type)) {
            members.add(emitter.integer(LlvmType.I8, each));
        }
        return aggregates.construct(type, members);
    }

    /** Takes {@code c"..."}. */
    byte[] expectString(LlvmType type) {
        int position = lexer.position();
        lexer.expect(Keyword.C);
        byte[] bytes = lexer.expectBytes();
        if (type.kind() != LlvmType.Kind.ARRAY || type.member(0) != LlvmType.I8 || type.count() != bytes.length) {
            throw lexer.error(position, "this string is [" + bytes.length + " x i8], not " + type);
        }
        return bytes;
    }

    private LlvmValue readAggregate(LlvmType type) {
        List<LlvmValue> members = new ArrayList<>();
        readMembers(type, index -> members.add(value(type.member(index))));
        return aggregates.construct(type, members);
    }

    /** Takes the brackets, commas and types of an aggregate or a vector, and leaves each value to the caller. */
    void readMembers(LlvmType type, LongConsumer readValue) {
        boolean isStruct = type.kind() == LlvmType.Kind.STRUCT;
        boolean hasAngles = type.isVector() || (isStruct && type.isPacked());
        require(type.isAggregate() || type.isVector(), type);
        require(
                lexer.accept(
                        hasAngles ? LlvmToken.OPEN_ANGLE : isStruct ? LlvmToken.OPEN_BRACE : LlvmToken.OPEN_BRACKET),
                type);
        if (isStruct && hasAngles) {
            lexer.expect(LlvmToken.OPEN_BRACE);
        }
        lexer.enter();
        for (long index = 0; index < type.count(); index++) {
            if (index > 0 && !lexer.accept(LlvmToken.COMMA)) {
                throw lexer.expected("',' and the rest of the " + type.count() + " members of " + type);
            }
            expectType(type.member(index));
            readValue.accept(index);
        }
        lexer.leave();
        if (!type.isVector()) {
            lexer.expect(isStruct ? LlvmToken.CLOSE_BRACE : LlvmToken.CLOSE_BRACKET);
        }
        if (hasAngles) {
            lexer.expect(LlvmToken.CLOSE_ANGLE);
        }
    }
}
