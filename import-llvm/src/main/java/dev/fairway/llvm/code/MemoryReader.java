package dev.fairway.llvm.code;

import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.MemoryAccess.Mode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Region;
import dev.fairway.llvm.lower.Emitter;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.lower.Value;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.Lexer;
import dev.fairway.llvm.syntax.Token;
import dev.fairway.llvm.type.LlvmType;
import dev.fairway.llvm.type.TypeReader;

/** Reads the instructions that touch memory. Each method starts at its opcode. */
final class MemoryReader {
    private final Lowering lowering;
    private final Emitter emitter;
    private final Lexer lexer;
    private final TypeReader types;
    private final Operands operands;
    private final Attachments attachments;

    MemoryReader(Lowering lowering, Operands operands, Attachments attachments) {
        this.lowering = lowering;
        this.emitter = lowering.emitter();
        this.lexer = operands.lexer;
        this.types = operands.types;
        this.operands = operands;
        this.attachments = attachments;
    }

    Value readAlloca(boolean inEntry) {
        lexer.advance();
        LlvmType type = types.readSized();
        boolean hasCount = lexer.at(Token.COMMA) && (lexer.isFollowedBy('i') || lexer.isFollowedBy('%'));
        if (hasCount) {
            lexer.advance();
        }
        Value count = hasCount ? operands.integer() : emitter.integer(LlvmType.I32, 1);
        int stated = attachments.read().alignment();
        int alignment = stated == 0 ? emitter.layout().alignmentOf(type) : stated;
        return new Value(LlvmType.POINTER, lowering.memory().allocate(type, count, alignment, inEntry));
    }

    Value readLoad() {
        Mode mode = readMode();
        LlvmType type = types.readValueType();
        Node address = readAddress(mode);
        Region region = attachments.read().region();
        return mode == Mode.ATOMIC
                ? lowering.atomics().load(type, address)
                : lowering.memory().load(type, address, region, mode);
    }

    Value readStore() {
        Mode mode = readMode();
        LlvmType type = types.readValueType();
        if (type.staysInMemory() && mode == Mode.PLAIN && ConstantReader.atZero(lexer)) {
            lexer.advance();
            emitter.clear(readAddress(mode), type);
            return Value.NOTHING;
        }
        Value value = operands.value(type);
        Node address = readAddress(mode);
        Region region = attachments.read().region();
        if (mode == Mode.ATOMIC) {
            lowering.atomics().store(address, value);
        } else {
            lowering.memory().store(address, value, region, mode);
        }
        return Value.NOTHING;
    }

    private Mode readMode() {
        lexer.advance();
        boolean isAtomic = lexer.accept(Keyword.ATOMIC);
        boolean isVolatile = lexer.accept(Keyword.VOLATILE);
        return isAtomic ? Mode.ATOMIC : isVolatile ? Mode.VOLATILE : Mode.PLAIN;
    }

    private Node readAddress(Mode mode) {
        lexer.expect(Token.COMMA);
        Node address = operands.pointer();
        if (mode == Mode.ATOMIC) {
            readOrdering();
        }
        return address;
    }

    Value readFence() {
        lexer.advance();
        emitter.append(new Intrinsic(readOrdering() ? Op.FENCE : Op.BARRIER));
        return Value.NOTHING;
    }

    Value readCompareAndSwap() {
        lexer.advance();
        lexer.accept(Keyword.WEAK);
        lexer.accept(Keyword.VOLATILE);
        Node address = operands.pointer();
        lexer.expect(Token.COMMA);
        Value expected = operands.typed();
        lexer.expect(Token.COMMA);
        Value value = operands.typed(expected.type());
        readOrdering();
        readOrdering();
        return lowering.atomics().compareAndSwap(address, expected, value);
    }

    Value readUpdate() {
        lexer.advance();
        lexer.accept(Keyword.VOLATILE);
        String operation = lexer.nameOf(lexer.expectName(Token.WORD));
        Node address = operands.pointer();
        lexer.expect(Token.COMMA);
        Value operand = operands.typed();
        readOrdering();
        return lowering.atomics().update(operation, address, operand);
    }

    Value readVariableArgument() {
        lexer.advance();
        Node list = operands.pointer();
        lexer.expect(Token.COMMA);
        return lowering.variableArguments().next(list, types.readValueType());
    }

    /** Takes a scope and an ordering, and tells whether other threads are concerned. */
    private boolean readOrdering() {
        boolean betweenThreads = true;
        if (lexer.accept(Keyword.SYNCSCOPE)) {
            lexer.expect(Token.OPEN_PAREN);
            betweenThreads = !lexer.expectString().equals("singlethread");
            lexer.expect(Token.CLOSE_PAREN);
        }
        switch (lexer.keyword()) {
            case UNORDERED, MONOTONIC, ACQUIRE, RELEASE, ACQ_REL, SEQ_CST -> lexer.advance();
            default -> throw lexer.expected("an ordering, such as 'seq_cst'");
        }
        return betweenThreads;
    }
}
