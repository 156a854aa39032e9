package dev.fairway.codegen.x86_64.asm;

/** The instructions that count bits. Each needs a {@link Feature}. */
public enum BitCount {
    POPCNT(0xB8),
    TZCNT(0xBC),
    LZCNT(0xBD);

    final int opcode;

    BitCount(int opcode) {
        this.opcode = opcode;
    }
}
