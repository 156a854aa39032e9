package dev.fairway.llvm.code;

import dev.fairway.ir.graph.Node;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.outline.Outline;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import dev.fairway.llvm.type.TypeReader;

/** Reads the operands of instructions or of constant expressions. */
abstract class Operands {
    final LlvmLexer lexer;
    final TypeReader types;

    Operands(Outline module) {
        this.lexer = module.lexer();
        this.types = module.types();
    }

    /** Reads a value whose type is known. */
    abstract LlvmValue value(LlvmType type);

    /** Reads a type and a value. */
    final LlvmValue typed() {
        return value(types.readValueType());
    }

    /** Reads a type, which must be this one, and a value. */
    final LlvmValue typed(LlvmType wanted) {
        expectType(wanted);
        return value(wanted);
    }

    final void expectType(LlvmType wanted) {
        int position = lexer.position();
        LlvmType type = types.read();
        if (type != wanted) {
            throw lexer.error(position, "expected the type " + wanted + ", found " + type);
        }
    }

    final Node pointer() {
        return typed(LlvmType.POINTER).node();
    }

    final LlvmValue integer() {
        return value(integerType());
    }

    final LlvmType integerType() {
        int position = lexer.position();
        LlvmType type = types.readValueType();
        if (type.isVector()) {
            throw lexer.error(position, Unsupported.VECTOR.refusal("a vector in this place"));
        }
        if (!type.isInteger()) {
            throw lexer.error(position, "expected an integer, found " + type);
        }
        return type;
    }
}
