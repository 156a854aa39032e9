package dev.fairway.llvm.code;

import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.MemoryAccess.Mode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.type.LlvmType;
import dev.fairway.llvm.type.TypeReader;

/** Reads the instructions that touch memory. Each method starts at its opcode. */
final class MemoryReader {
    private final Lowering lowering;
    private final LlvmEmitter emitter;
    private final LlvmLexer lexer;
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

    LlvmValue readAlloca(boolean inEntry) {
        lexer.advance();
        LlvmType type = types.readSized();
        boolean hasCount = lexer.at(LlvmToken.COMMA) && (lexer.isFollowedBy('i') || lexer.isFollowedBy('%'));
        if (hasCount) {
            lexer.advance();
        }
        LlvmValue count = hasCount ? operands.integer() : inEntry ? null : emitter.integer(LlvmType.I32, 1);
        int stated = attachments.read().alignment();
        int alignment = stated == 0 ? emitter.layout().alignmentOf(type) : stated;
        return new LlvmValue(
                LlvmType.POINTER,
                count == null
                        ? emitter.slot(emitter.layout().sizeOf(type), alignment)
                        : lowering.memory().allocate(type, count, alignment, inEntry));
    }

    LlvmValue readLoad() {
        Mode mode = readMode();
        LlvmType type = types.readValueType();
        Node address = readAddress(mode);
        AliasClass region = attachments.read().region();
        return mode == Mode.ATOMIC
                ? lowering.atomics().load(type, address)
                : lowering.memory().load(type, address, region, mode);
    }

    LlvmValue readStore() {
        Mode mode = readMode();
        LlvmType type = types.readValueType();
        if (type.staysInMemory() && mode == Mode.PLAIN && ConstantReader.atZero(lexer)) {
            lexer.advance();
            emitter.clear(readAddress(mode), type);
            return LlvmValue.NOTHING;
        }
        LlvmValue value = operands.value(type);
        Node address = readAddress(mode);
        AliasClass region = attachments.read().region();
        if (mode == Mode.ATOMIC) {
            lowering.atomics().store(address, value);
        } else {
            lowering.memory().store(address, value, region, mode);
        }
        return LlvmValue.NOTHING;
    }

    private Mode readMode() {
        lexer.advance();
        boolean isAtomic = lexer.accept(Keyword.ATOMIC);
        boolean isVolatile = lexer.accept(Keyword.VOLATILE);
        return isAtomic ? Mode.ATOMIC : isVolatile ? Mode.VOLATILE : Mode.PLAIN;
    }

    private Node readAddress(Mode mode) {
        lexer.expect(LlvmToken.COMMA);
        Node address = operands.pointer();
        if (mode == Mode.ATOMIC) {
            readOrdering();
        }
        return address;
    }

    LlvmValue readFence() {
        lexer.advance();
        emitter.append(new Intrinsic(readOrdering() ? Op.FENCE : Op.BARRIER));
        return LlvmValue.NOTHING;
    }

    LlvmValue readCompareAndSwap() {
        lexer.advance();
        lexer.accept(Keyword.WEAK);
        lexer.accept(Keyword.VOLATILE);
        Node address = operands.pointer();
        lexer.expect(LlvmToken.COMMA);
        LlvmValue expected = operands.typed();
        lexer.expect(LlvmToken.COMMA);
        LlvmValue value = operands.typed(expected.type());
        readOrdering();
        readOrdering();
        return lowering.atomics().compareAndSwap(address, expected, value);
    }

    LlvmValue readUpdate() {
        lexer.advance();
        lexer.accept(Keyword.VOLATILE);
        String operation = lexer.nameOf(lexer.expectName(LlvmToken.WORD));
        Node address = operands.pointer();
        lexer.expect(LlvmToken.COMMA);
        LlvmValue operand = operands.typed();
        readOrdering();
        return lowering.atomics().update(operation, address, operand);
    }

    LlvmValue readVariableArgument() {
        lexer.advance();
        Node list = operands.pointer();
        lexer.expect(LlvmToken.COMMA);
        return lowering.variableArguments().next(list, types.readValueType());
    }

    /** Takes a scope and an ordering, and tells whether other threads are concerned. */
    private boolean readOrdering() {
        boolean betweenThreads = true;
        if (lexer.accept(Keyword.SYNCSCOPE)) {
            lexer.expect(LlvmToken.OPEN_PAREN);
            betweenThreads = !lexer.expectString().equals("singlethread");
            lexer.expect(LlvmToken.CLOSE_PAREN);
        }
        switch (lexer.keyword()) {
            case UNORDERED, MONOTONIC, ACQUIRE, RELEASE, ACQ_REL, SEQ_CST -> lexer.advance();
            default -> throw lexer.expected("an ordering, such as 'seq_cst'");
        }
        return betweenThreads;
    }
}
