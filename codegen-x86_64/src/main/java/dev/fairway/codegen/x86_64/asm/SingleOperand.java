package dev.fairway.codegen.x86_64.asm;

/** The integer operations with one explicit operand. The last four work on {@code rdx:rax}. */
public enum SingleOperand {
    NOT(2),
    NEG(3),
    MUL(4),
    IMUL(5),
    DIV(6),
    IDIV(7);

    final int code;

    SingleOperand(int code) {
        this.code = code;
    }
}
