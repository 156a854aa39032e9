package dev.fairway.codegen.x86_64.asm;

import static dev.fairway.codegen.x86_64.asm.Encoder.BYTE_OPERAND;
import static dev.fairway.codegen.x86_64.asm.Encoder.BYTE_REGISTER;
import static dev.fairway.codegen.x86_64.asm.Encoder.WIDE;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.x86_64.link.X86Relocation;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Lanes;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One method for each form of instruction, with the destination first. None picks a different instruction,
 * but with AVX, all that use SSE registers take its encoding: some processors are slow to change between the two.
 */
public final class Assembler {
    private static final int OPERAND_SIZE_PREFIX = 0x66;
    private static final int LOCK_PREFIX = 0xF0;
    private static final int SUPPRESS_INEXACT = 8;
    private static final int MAX_LOOP_PADDING = 15;

    /** The recommended no-operation instructions, of one byte and up. */
    private static final List<byte[]> NOPS = Stream.of(
                    "90",
                    "6690",
                    "0f1f00",
                    "0f1f4000",
                    "0f1f440000",
                    "660f1f440000",
                    "0f1f8000000000",
                    "0f1f840000000000",
                    "660f1f840000000000")
            .map(HexFormat.of()::parseHex)
            .toList();

    private final CodeBuffer code;
    private final Encoder encoder;
    private final boolean hasAvx;
    private final boolean avoidsBoundaries;

    public Assembler(CodeBuffer code) {
        this(code, Set.of());
    }

    public Assembler(CodeBuffer code, Set<Feature> features) {
        this.hasAvx = features.contains(Feature.AVX);
        this.avoidsBoundaries = features.contains(Feature.SLOW_JUMPS_AT_BOUNDARIES);
        this.code = code;
        this.encoder = new Encoder(code);
    }

    // Moves

    public void mov(Size size, Gpr to, RegisterOrMemory from) {
        withRegister(size, 0x8B, to, from);
    }

    public void store(Size size, Address to, Gpr from) {
        withRegister(size, 0x89, from, to);
    }

    public void store(Size size, Address to, int immediate) {
        withDigit(size, 0xC7, 0, to, size.immediateBytes(), immediate);
    }

    /** Sets all 64 bits, in the shortest way that leaves the flags alone. */
    public void mov(Gpr to, long immediate) {
        if (immediate >>> Integer.SIZE == 0) {
            encoder.encodeInOpcode(0, 0xB8, to);
            code.put(Integer.BYTES, immediate);
        } else if (immediate == (int) immediate) {
            withDigit(Size.QWORD, 0xC7, 0, to, Integer.BYTES, immediate);
        } else {
            encoder.encodeInOpcode(WIDE, 0xB8, to);
            code.put(Long.BYTES, immediate);
        }
    }

    /** Zero-extends a byte or a word to the whole register. */
    public void movzx(Size fromSize, Gpr to, RegisterOrMemory from) {
        boolean isByte = fromSize == Size.BYTE;
        plain(0, isByte ? BYTE_OPERAND : 0, isByte ? 0x0FB6 : 0x0FB7, to, from);
    }

    /** Sign-extends to a double or a quad word. */
    public void movsx(Size toSize, Size fromSize, Gpr to, RegisterOrMemory from) {
        int opcode = fromSize == Size.BYTE ? 0x0FBE : fromSize == Size.WORD ? 0x0FBF : 0x63;
        plain(0, width(toSize) | (fromSize == Size.BYTE ? BYTE_OPERAND : 0), opcode, to, from);
    }

    public void lea(Size size, Gpr to, Address from) {
        withRegister(size, 0x8D, to, from);
    }

    /** With a memory operand, this is atomic. */
    public void xchg(Size size, RegisterOrMemory first, Gpr second) {
        withRegister(size, 0x87, second, first);
    }

    public void cmov(Condition condition, Size size, Gpr to, RegisterOrMemory from) {
        withRegister(size, 0x0F40 + condition.ordinal(), to, from);
    }

    public void set(Condition condition, Gpr to) {
        encoder.encode(0, BYTE_OPERAND, 0x0F90 + condition.ordinal(), 0, to, 0, 0);
    }

    public void prefetcht0(Address address) {
        withDigit(Size.DWORD, 0x0F18, 1, address, 0, 0);
    }

    public void push(Gpr register) {
        encoder.encodeInOpcode(0, 0x50, register);
    }

    public void pop(Gpr register) {
        encoder.encodeInOpcode(0, 0x58, register);
    }

    // Integer arithmetic

    public void arithmetic(Arithmetic operation, Size size, Gpr left, RegisterOrMemory right) {
        withRegister(size, operation.code << 3 | 3, left, right);
    }

    public void arithmeticInMemory(Arithmetic operation, Size size, Address left, Gpr right) {
        withRegister(size, operation.code << 3 | 1, right, left);
    }

    public void arithmetic(Arithmetic operation, Size size, RegisterOrMemory left, int right) {
        boolean isShort = size != Size.BYTE && right == (byte) right;
        if (left == Gpr.RAX && !isShort) {
            withAccumulator(size, operation.code << 3 | 5, right);
            return;
        }
        withDigit(size, isShort ? 0x83 : 0x81, operation.code, left, isShort ? 1 : size.immediateBytes(), right);
    }

    /** {@code inc} or {@code dec}. */
    public void step(Size size, Gpr value, boolean isDown) {
        withDigit(size, 0xFF, isDown ? 1 : 0, value, 0, 0);
    }

    public void test(Size size, RegisterOrMemory left, Gpr right) {
        withRegister(size, 0x85, right, left);
    }

    public void test(Size size, RegisterOrMemory left, int right) {
        if (left == Gpr.RAX) {
            withAccumulator(size, 0xA9, right);
        } else {
            withDigit(size, 0xF7, 0, left, size.immediateBytes(), right);
        }
    }

    /** Copies a bit to the carry flag. The index is taken modulo the width. */
    public void bt(Size size, Gpr bits, Gpr index) {
        withRegister(size, 0x0FA3, index, bits);
    }

    public void single(SingleOperand operation, Size size, RegisterOrMemory operand) {
        withDigit(size, 0xF7, operation.code, operand, 0, 0);
    }

    public void imul(Size size, Gpr left, RegisterOrMemory right) {
        withRegister(size, 0x0FAF, left, right);
    }

    public void imul(Size size, Gpr to, RegisterOrMemory left, int right) {
        boolean isShort = right == (byte) right;
        encoder.encode(0, width(size), isShort ? 0x6B : 0x69, to.ordinal(), left, isShort ? 1 : Integer.BYTES, right);
    }

    public void shift(Shift operation, Size size, Gpr value, int count) {
        withDigit(size, count == 1 ? 0xD1 : 0xC1, operation.code, value, count == 1 ? 0 : 1, count);
    }

    public void shiftByCl(Shift operation, Size size, Gpr value) {
        withDigit(size, 0xD3, operation.code, value, 0, 0);
    }

    public void bsr(Size size, Gpr to, RegisterOrMemory from) {
        withRegister(size, 0x0FBD, to, from);
    }

    public void bswap(Size size, Gpr value) {
        encoder.encodeInOpcode(width(size), 0x0FC8, value);
    }

    public void lockXadd(Size size, Address memory, Gpr value) {
        code.put8(LOCK_PREFIX);
        withRegister(size, 0x0FC1, value, memory);
    }

    public void lockCmpxchg(Size size, Address memory, Gpr value) {
        code.put8(LOCK_PREFIX);
        withRegister(size, 0x0FB1, value, memory);
    }

    // Extensions for bits

    public void count(BitCount operation, Size size, Gpr to, RegisterOrMemory from) {
        plain(0xF3, width(size), 0x0F00 + operation.opcode, to, from);
    }

    public void andn(Size size, Gpr to, Gpr inverted, RegisterOrMemory other) {
        encoder.encodeVex(0, width(size), 0x0F38F2, to.ordinal(), inverted.ordinal(), other, 0, 0);
    }

    /** {@code shlx}, {@code shrx} or {@code sarx}. */
    public void shiftx(Shift operation, Size size, Gpr to, RegisterOrMemory value, Gpr count) {
        encoder.encodeVex(operation.prefix, width(size), 0x0F38F7, to.ordinal(), count.ordinal(), value, 0, 0);
    }

    public void rorx(Size size, Gpr to, RegisterOrMemory value, int count) {
        encoder.encodeVex(0xF2, width(size), 0x0F3AF0, to.ordinal(), 0, value, 1, count);
    }

    /** Adds the low bytes of a register to a CRC-32C. */
    public void crc32(Size size, Gpr sum, Gpr data) {
        if (size == Size.WORD) {
            code.put8(OPERAND_SIZE_PREFIX);
        }
        plain(0xF2, size == Size.BYTE ? BYTE_OPERAND : width(size), size == Size.BYTE ? 0x0F38F0 : 0x0F38F1, sum, data);
    }

    /** {@code pdep}, or else {@code pext}. */
    public void scatterOrGatherBits(boolean scatters, Size size, Gpr to, Gpr value, Gpr mask) {
        encoder.encodeVex(scatters ? 0xF2 : 0xF3, width(size), 0x0F38F5, to.ordinal(), value.ordinal(), mask, 0, 0);
    }

    // Floating point

    public void x87(X87Transfer instruction, Address place) {
        withDigit(Size.DWORD, instruction.opcode, instruction.digit, place, 0, 0);
    }

    public void sse(Sse operation, Xmm left, RegisterOrMemory right) {
        vector(
                operation.prefix,
                0,
                0x0F00 + operation.opcode,
                left,
                hasAvx && operation.hasTwoSources(right) ? left.ordinal() : 0,
                right);
    }

    /** Takes an operation that {@linkplain Sse#hasTwoSources has two sources}. */
    public void avx(Sse operation, Xmm to, Xmm left, RegisterOrMemory right) {
        encoder.encodeVex(operation.prefix, 0, 0x0F00 + operation.opcode, to.ordinal(), left.ordinal(), right, 0, 0);
    }

    /** {@code cmpss} or {@code cmpsd}. */
    public void compareToMask(Type type, Xmm left, RegisterOrMemory right, int predicate) {
        if (hasAvx) {
            encoder.encodeVex(Sse.move(type).prefix, 0, 0x0FC2, left.ordinal(), left.ordinal(), right, 1, predicate);
        } else {
            encoder.encode(Sse.move(type).prefix, 0, 0x0FC2, left.ordinal(), right, 1, predicate);
        }
    }

    /** {@code roundss} or {@code roundsd}. With AVX, the upper lanes come from the source too. */
    public void round(Rounding direction, Type type, Xmm to, Xmm from) {
        int opcode = type == Type.F32 ? 0x0F3A0A : 0x0F3A0B;
        int control = SUPPRESS_INEXACT | direction.ordinal();
        if (hasAvx) {
            encoder.encodeVex(OPERAND_SIZE_PREFIX, 0, opcode, to.ordinal(), from.ordinal(), from, 1, control);
        } else {
            encoder.encode(OPERAND_SIZE_PREFIX, 0, opcode, to.ordinal(), from, 1, control);
        }
    }

    /** {@code factor = factor * other + addend}. */
    public void vfmadd132(Type type, Xmm factor, Xmm addend, RegisterOrMemory other) {
        fused(0x0F3899, type, factor, addend, other);
    }

    /** {@code addend = left * right + addend}. */
    public void vfmadd231(Type type, Xmm addend, Xmm left, RegisterOrMemory right) {
        fused(0x0F38B9, type, addend, left, right);
    }

    private void fused(int opcode, Type type, Xmm first, Xmm second, RegisterOrMemory third) {
        int options = width(Size.of(type.lane())) | (type.bits() == Lanes.WIDE ? Encoder.VECTOR_256 : 0);
        int scalarOrPacked = type.isVector() ? opcode - 1 : opcode;
        encoder.encodeVex(OPERAND_SIZE_PREFIX, options, scalarOrPacked, first.ordinal(), second.ordinal(), third, 0, 0);
    }

    /** Takes one of the four moves. */
    public void store(Sse move, Address to, Xmm from) {
        vector(move.prefix, 0, 0x0F01 + move.opcode, from, 0, to);
    }

    /** {@code movd} or {@code movq}. */
    public void movToXmm(Size size, Xmm to, Gpr from) {
        vector(OPERAND_SIZE_PREFIX, width(size), 0x0F6E, to, 0, from);
    }

    public void movFromXmm(Size size, Gpr to, Xmm from) {
        vector(OPERAND_SIZE_PREFIX, width(size), 0x0F7E, from, 0, to);
    }

    /** {@code cvtsi2ss} or {@code cvtsi2sd}. */
    public void convertToFloat(Type toType, Size fromSize, Xmm to, RegisterOrMemory from) {
        vector(Sse.move(toType).prefix, width(fromSize), 0x0F2A, to, to.ordinal(), from);
    }

    /** {@code cvttss2si} or {@code cvttsd2si}. */
    public void truncateToInteger(Size toSize, Type fromType, Gpr to, RegisterOrMemory from) {
        vector(Sse.move(fromType).prefix, width(toSize), 0x0F2C, to, 0, from);
    }

    // Vectors

    /**
     * Without AVX, a left operand must be the result's register.
     *
     * @param left null if there is only one source
     * @param immediate ignored if the instruction has none
     */
    public void packed(
            Packed instruction,
            boolean isWide,
            RegisterOrMemory to,
            @Nullable Xmm left,
            RegisterOrMemory last,
            int immediate) {
        boolean isShift = instruction.form() == Packed.Form.SHIFT;
        boolean stores = instruction.form() == Packed.Form.STORE;
        int register = isShift ? instruction.digit : ((Enum<?>) (stores ? last : to)).ordinal();
        RegisterOrMemory operand = stores ? to : last;
        int options = (instruction.isQuad() ? WIDE : 0) | (isWide ? Encoder.VECTOR_256 : 0);
        int immediateBytes = instruction.hasImmediate() ? 1 : 0;
        if (hasAvx && instruction.hasVexForm()) {
            int extra = isShift ? ((Xmm) to).ordinal() : left == null ? 0 : left.ordinal();
            encoder.encodeVex(
                    instruction.prefix,
                    options,
                    instruction.opcode,
                    register,
                    extra,
                    operand,
                    immediateBytes,
                    immediate);
        } else {
            encoder.encode(
                    instruction.prefix, options, instruction.opcode, register, operand, immediateBytes, immediate);
        }
    }

    /** Copies a vector, unless it is there already. One of the two places is a register. */
    public void moveVector(boolean isWide, RegisterOrMemory to, RegisterOrMemory from) {
        if (to != from) {
            packed(
                    to instanceof Xmm ? from instanceof Xmm ? Packed.MOVAPS : Packed.MOVUPS : Packed.MOVUPS_STORE,
                    isWide,
                    to,
                    null,
                    from,
                    0);
        }
    }

    // Control

    /** Loads the word at {@code fs:0}, which the ABI has hold its own address. */
    public void loadThreadPointer(Gpr to) {
        code.put8(0x64);
        code.put8(0x48 | (to.ordinal() >> 3) << 2);
        code.put8(0x8B);
        code.put8(0x04 | (to.ordinal() & 7) << 3);
        code.put8(0x25); // no base and no index
        code.put(Integer.BYTES, 0);
    }

    /** Gets a thread-local address into {@code rax}. The padding is what lets a linker rewrite the two instructions. */
    public void callForThreadAddress(String symbol, String resolver) {
        code.put8(OPERAND_SIZE_PREFIX);
        lea(Size.QWORD, Gpr.RDI, new Address.Symbolic(X86Relocation.THREAD_INDEX_32, symbol, 0));
        code.put(3, 0x486666);
        call(resolver);
    }

    public void ldmxcsr(Address from) {
        withDigit(Size.DWORD, 0x0FAE, 2, from, 0, 0);
    }

    public void stmxcsr(Address to) {
        withDigit(Size.DWORD, 0x0FAE, 3, to, 0, 0);
    }

    public void bare(Bare instruction) {
        for (byte each : instruction.bytes()) {
            code.put8(each);
        }
    }

    public void bind(CodeLabel label) {
        code.bind(label);
    }

    public void jump(CodeLabel target) {
        code.branch(new JumpForm(null), target);
    }

    public void jump(Condition condition, CodeLabel target) {
        code.branch(new JumpForm(condition), target);
    }

    /** A long jump that a loader may disarm while the assumption at a symbol holds. */
    public void jumpIfArmed(String assumption, CodeLabel target) {
        code.refer(X86Relocation.ASSUMPTION, assumption, 0);
        new JumpForm(null).writeFar(code, target);
    }

    public void jump(Gpr target) {
        withDigit(Size.DWORD, 0xFF, 4, target, 0, 0);
    }

    public void call(Gpr target) {
        withDigit(Size.DWORD, 0xFF, 2, target, 0, 0);
    }

    public void call(String symbol) {
        transfer(0xE8, symbol);
    }

    public void jump(String symbol) {
        transfer(0xE9, symbol);
    }

    private void transfer(int opcode, String symbol) {
        code.put8(opcode);
        code.refer(X86Relocation.CALL_32, symbol, -Integer.BYTES);
        code.put(Integer.BYTES, 0);
    }

    public void alignWithNops() {
        code.align(MAX_LOOP_PADDING, Assembler::writeNops);
    }

    /** Starts a jump and its fused test, which some processors need within a line. Bind the result after them. */
    public CodeLabel keepOffBoundaries() {
        CodeLabel end = new CodeLabel();
        if (avoidsBoundaries) {
            code.keepWithinLine(end, Assembler::writeNops);
        }
        return end;
    }

    private static void writeNops(ByteBuffer buffer, int count) {
        for (int left = count; left > 0; left -= NOPS.size()) {
            buffer.put(NOPS.get(Math.min(left, NOPS.size()) - 1));
        }
    }

    private void vector(int prefix, int options, int opcode, Enum<?> register, int extra, RegisterOrMemory operand) {
        if (hasAvx) {
            encoder.encodeVex(prefix, options, opcode, register.ordinal(), extra, operand, 0, 0);
        } else {
            plain(prefix, options, opcode, register, operand);
        }
    }

    private void plain(int prefix, int options, int opcode, Enum<?> register, RegisterOrMemory operand) {
        encoder.encode(prefix, options, opcode, register.ordinal(), operand, 0, 0);
    }

    /** Takes the opcode for words and wider. Where there is one for bytes, it is the one before. */
    private void withRegister(Size size, int opcode, Gpr register, RegisterOrMemory operand) {
        int options = size == Size.BYTE ? BYTE_REGISTER | BYTE_OPERAND : width(size);
        plain(prefix(size), options, size == Size.BYTE ? opcode - 1 : opcode, register, operand);
    }

    /** These forms need no ModRM byte. */
    private void withAccumulator(Size size, int opcode, int immediate) {
        if (size == Size.WORD) {
            code.put8(OPERAND_SIZE_PREFIX);
        }
        encoder.encodeInOpcode(width(size), size == Size.BYTE ? opcode - 1 : opcode, Gpr.RAX);
        code.put(size.immediateBytes(), immediate);
    }

    private void withDigit(
            Size size, int opcode, int digit, RegisterOrMemory operand, int immediateBytes, long immediate) {
        int options = size == Size.BYTE ? BYTE_OPERAND : width(size);
        int sized = size == Size.BYTE ? opcode - 1 : opcode;
        encoder.encode(prefix(size), options, sized, digit, operand, immediateBytes, immediate);
    }

    private static int prefix(Size size) {
        return size == Size.WORD ? OPERAND_SIZE_PREFIX : 0;
    }

    private static int width(Size size) {
        return size == Size.QWORD ? WIDE : 0;
    }
}
