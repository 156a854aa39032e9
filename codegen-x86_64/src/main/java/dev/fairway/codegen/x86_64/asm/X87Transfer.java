package dev.fairway.codegen.x86_64.asm;

/** The instructions that push a float from memory onto the x87 stack, or pop one into memory, by its bits there. */
public enum X87Transfer {
    FLD_64(0xDD, 0),
    FLD_80(0xDB, 5),
    FSTP_32(0xD9, 3),
    FSTP_64(0xDD, 3),
    FSTP_80(0xDB, 7);

    final int opcode;
    final int digit;

    X87Transfer(int opcode, int digit) {
        this.opcode = opcode;
        this.digit = digit;
    }
}
