package dev.fairway.codegen.aarch64.asm;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I64X2;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Prototype;
import java.util.List;

/** The instructions for checksums and ciphers. Only a program's own intrinsics ask for them. */
public enum Crypto {
    CRC32B(0x1AC04000, I32, I32, I32),
    CRC32H(0x1AC04400, I32, I32, I32),
    CRC32W(0x1AC04800, I32, I32, I32),
    CRC32X(0x9AC04C00, I32, I32, I64),
    CRC32CB(0x1AC05000, I32, I32, I32),
    CRC32CH(0x1AC05400, I32, I32, I32),
    CRC32CW(0x1AC05800, I32, I32, I32),
    CRC32CX(0x9AC05C00, I32, I32, I64),
    /** Multiplies the first lanes. */
    PMULL(0x0EE0E000, I64X2, I64X2, I64X2),
    AESMC(0x4E286800, I64X2, I64X2),
    AESIMC(0x4E287800, I64X2, I64X2),
    // The rest overwrite their first source.
    AESE(0x4E284800, I64X2, I64X2, I64X2),
    AESD(0x4E285800, I64X2, I64X2, I64X2),
    SHA256SU0(0x5E282800, I64X2, I64X2, I64X2),
    SHA256SU1(0x5E006000, I64X2, I64X2, I64X2, I64X2),
    SHA256H(0x5E004000, I64X2, I64X2, I64X2, I64X2),
    SHA256H2(0x5E005000, I64X2, I64X2, I64X2, I64X2);

    final int bits;

    @SuppressWarnings("ImmutableEnumChecker") // It holds only immutable lists.
    private final Prototype prototype;

    Crypto(int bits, Type result, Type... sources) {
        this.bits = bits;
        this.prototype = Prototype.ofC(List.of(sources), result);
    }

    public Prototype prototype() {
        return prototype;
    }

    public boolean overwritesFirst() {
        return compareTo(AESE) >= 0;
    }
}
