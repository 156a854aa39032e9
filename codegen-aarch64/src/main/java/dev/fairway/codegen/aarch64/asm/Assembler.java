package dev.fairway.codegen.aarch64.asm;

import dev.fairway.codegen.aarch64.asm.Opcode.Bare;
import dev.fairway.codegen.aarch64.asm.Opcode.BitField;
import dev.fairway.codegen.aarch64.asm.Opcode.Choice;
import dev.fairway.codegen.aarch64.asm.Opcode.Conversion;
import dev.fairway.codegen.aarch64.asm.Opcode.FloatBinary;
import dev.fairway.codegen.aarch64.asm.Opcode.FloatUnary;
import dev.fairway.codegen.aarch64.asm.Opcode.MoveWide;
import dev.fairway.codegen.aarch64.asm.Opcode.Multiply;
import dev.fairway.codegen.aarch64.asm.Opcode.OneRegister;
import dev.fairway.codegen.aarch64.asm.Opcode.OneSource;
import dev.fairway.codegen.aarch64.asm.Opcode.Ordered;
import dev.fairway.codegen.aarch64.asm.Opcode.TwoSource;
import dev.fairway.codegen.aarch64.asm.SecondOperand.Extended;
import dev.fairway.codegen.aarch64.asm.SecondOperand.Immediate;
import dev.fairway.codegen.aarch64.asm.SecondOperand.Shifted;
import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.Register;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Encodes instructions, one to a method call. An operand that does not fit its field is refused. */
public final class Assembler {
    static final int ADRP = 0x90000000;

    private final CodeBuffer code;

    public Assembler(CodeBuffer code) {
        this.code = code;
    }

    /** Returns the bytes of some instructions that refer to no symbol. */
    public static byte[] bytesOf(Consumer<Assembler> instructions) {
        CodeBuffer code = new CodeBuffer();
        instructions.accept(new Assembler(code));
        return code.finish("stub", code.here(), 0).bytes();
    }

    // Integers

    public void arithmetic(Arithmetic operation, Width width, Gpr to, Gpr left, SecondOperand right) {
        int bits = width.integerBit() | operation.ordinal() << 29;
        if (right instanceof Immediate immediate) {
            long value = immediate.value();
            require(Immediates.isArithmetic(value) && left != Gpr.ZR, right);
            put(bits | 0x11000000 | (int) (value > 0xFFF ? 1 << 12 | value >> 12 : value) << 10, to, left);
        } else if (right instanceof Extended extended) {
            require(extended.count() <= 4 && left != Gpr.ZR, right);
            bits |= 0x0B200000 | extended.extension().ordinal() << 13 | extended.count() << 10;
            put(bits, to, left, extended.register());
        } else if (right instanceof Gpr register && (to == Gpr.SP || left == Gpr.SP)) {
            arithmetic(operation, width, to, left, new Extended(register, Extension.UXTX, 0));
        } else {
            putShifted(bits | 0x0B000000, to, left, right);
        }
    }

    public void logic(Logic operation, Width width, Gpr to, Gpr left, SecondOperand right) {
        int bits = width.integerBit() | (operation.ordinal() >> 1) << 29;
        int inverts = operation.ordinal() & 1;
        if (right instanceof Immediate immediate) {
            int fields = Immediates.logical(width, immediate.value());
            require(fields != Immediates.NONE && inverts == 0, right);
            put(bits | 0x12000000 | fields << 10, to, left);
        } else {
            putShifted(bits | 0x0A000000 | inverts << 21, to, left, right);
        }
    }

    private void putShifted(int bits, Gpr to, Gpr left, SecondOperand right) {
        require(to != Gpr.SP && left != Gpr.SP, right);
        if (right instanceof Shifted shifted) {
            put(bits | shifted.shift().ordinal() << 22 | shifted.count() << 10, to, left, shifted.register());
        } else {
            put(bits, to, left, (Gpr) right);
        }
    }

    public void moveWide(MoveWide operation, Width width, Gpr to, int halfword, int shift) {
        put(operation.bits | width.integerBit() | (shift / 16) << 21 | (halfword & 0xFFFF) << 5 | to.index());
    }

    /** Moves a run of bits from one position to another. One of the two must be zero. */
    public void bitField(BitField operation, Width width, Gpr to, int toBit, Gpr from, int fromBit, int length) {
        require((toBit == 0 || fromBit == 0) && length > 0 && toBit + fromBit + length <= width.bits(), length);
        int rotation = (fromBit - toBit) & (width.bits() - 1);
        int bits = 0x13000000 | operation.ordinal() << 29 | width.integerBit() | width.ordinal() << 22;
        put(bits | rotation << 16 | (fromBit + length - 1) << 10, to, from);
    }

    /** Takes a register's worth of bits, from a position on, out of two registers side by side. */
    public void extract(Width width, Gpr to, Gpr high, Gpr low, int fromBit) {
        put(0x13800000 | width.integerBit() | width.ordinal() << 22 | fromBit << 10, to, high, low);
    }

    public void oneSource(OneSource operation, Width width, Gpr to, Gpr from) {
        put(operation.bits | width.integerBit() | (operation == OneSource.REV ? width.ordinal() << 10 : 0), to, from);
    }

    public void twoSource(TwoSource operation, Width width, Gpr to, Gpr left, Gpr right) {
        put(operation.bits | width.integerBit(), to, left, right);
    }

    public void multiply(Multiply operation, Width width, Gpr to, Gpr left, Gpr right, Gpr addend) {
        put(operation.bits | width.integerBit() | addend.index() << 10, to, left, right);
    }

    public void choose(Choice operation, Width width, Gpr to, Gpr ifTrue, Gpr ifFalse, Condition condition) {
        put(operation.bits | width.integerBit() | condition.ordinal() << 12, to, ifTrue, ifFalse);
    }

    /** Compares if a condition holds, and else sets the flags as given. A constant must lie within 31 of zero. */
    public void compareIf(Condition condition, Width width, Gpr left, SecondOperand right, int otherFlags) {
        int bits = 0x3A400000 | width.integerBit() | condition.ordinal() << 12 | left.index() << 5 | otherFlags;
        int subtracts = 1 << 30;
        if (right instanceof Immediate immediate) {
            long value = immediate.value();
            require(value > -32 && value < 32, right);
            put(bits | 1 << 11 | (value < 0 ? 0 : subtracts) | (int) Math.abs(value) << 16);
        } else {
            put(bits | subtracts | ((Gpr) right).index() << 16);
        }
    }

    // Floats

    public void floatUnary(FloatUnary operation, Width width, Fpr to, Fpr from) {
        int opcode = operation.code - (operation == FloatUnary.FCVT ? width.ordinal() : 0);
        put(0x1E204000 | width.floatBit() | opcode << 15, to, from);
    }

    public void floatBinary(FloatBinary operation, Width width, Fpr to, Fpr left, Fpr right) {
        put(0x1E200800 | width.floatBit() | operation.ordinal() << 12, to, left, right);
    }

    /** {@code fmadd}, which rounds once. */
    public void floatMultiplyAdd(Width width, Fpr to, Fpr left, Fpr right, Fpr addend) {
        put(0x1F000000 | width.floatBit() | number(addend) << 10, to, left, right);
    }

    /** Compares two floats, or one with zero if the second is null. */
    public void floatCompare(Width width, Fpr left, @Nullable Fpr right) {
        put(0x1E202000 | width.floatBit() | number(left) << 5 | (right == null ? 8 : number(right) << 16));
    }

    public void floatCompareIf(Condition condition, Width width, Fpr left, Fpr right, int otherFlags) {
        put(0x1E200400
                | width.floatBit()
                | number(right) << 16
                | condition.ordinal() << 12
                | number(left) << 5
                | otherFlags);
    }

    public void floatChoose(Width width, Fpr to, Fpr ifTrue, Fpr ifFalse, Condition condition) {
        put(0x1E200C00 | width.floatBit() | condition.ordinal() << 12, to, ifTrue, ifFalse);
    }

    public void floatImmediate(Width width, Fpr to, double value) {
        require(Immediates.isFloat(value), value);
        put(0x1E201000 | width.floatBit() | Immediates.floating(value) << 13 | number(to));
    }

    public void convert(Conversion operation, Width integer, Width floating, Register to, Register from) {
        put(operation.bits | integer.integerBit() | floating.floatBit(), to, from);
    }

    /** Sets all sixteen bytes of a register to one value. */
    public void fillBytes(Fpr to, int value) {
        put(0x4F00E400 | ((value >> 5) & 7) << 16 | (value & 31) << 5 | number(to));
    }

    /** Counts the ones in each of eight bytes. */
    public void countOnesInBytes(Fpr to, Fpr from) {
        put(0x0E205800, to, from);
    }

    /** Adds up eight bytes. */
    public void sumBytes(Fpr to, Fpr from) {
        put(0x0E31B800, to, from);
    }

    // Vectors

    /** Takes null for the second source of an instruction that has only one. */
    public void neon(
            Neon instruction, int laneBits, int number, Register to, Register first, @Nullable Register second) {
        put(instruction.encode(laneBits, number) | (second == null ? 0 : number(second) << 16), to, first);
    }

    /** Takes null for a second source that the instruction does not have. */
    public void crypto(Crypto instruction, Register to, Register first, @Nullable Register second) {
        put(instruction.bits | (second == null ? 0 : number(second) << 16), to, first);
    }

    // Memory

    public void access(Access access, Register value, Address address) {
        int scaledOffset = 1 << 24;
        if (address instanceof Address.Offset at && access.reachesScaled(at.offset())) {
            put(access.bits | scaledOffset | (int) (at.offset() >> access.scale()) << 10, value, at.base());
        } else if (address instanceof Address.Offset at) {
            putUnscaled(access.bits, value, at.base(), at.offset());
        } else if (address instanceof Address.Advancing at) {
            putUnscaled(access.bits | (at.isBefore() ? 3 : 1) << 10, value, at.base(), at.step());
        } else if (address instanceof Address.Indexed at) {
            int index = at.extension().ordinal() << 13 | (at.isScaled() && access.scale() > 0 ? 1 << 12 : 0);
            put(access.bits | 0x00200800 | index, value, at.base(), at.index());
        } else if (address instanceof Address.InPage at) {
            code.refer(AArch64Relocation.inPage(access), at.symbol(), at.addend());
            put(access.bits | scaledOffset, value, at.base());
        }
    }

    private void putUnscaled(int bits, Register value, Gpr base, long offset) {
        require(Immediates.isStep(offset), offset);
        put(bits | ((int) offset & 0x1FF) << 12, value, base);
    }

    /** Accesses two neighbours, at an offset or an advancing address. */
    public void accessPair(Access access, Register first, Register second, Address address) {
        long offset = address instanceof Address.Advancing at ? at.step() : ((Address.Offset) address).offset();
        int mode = address instanceof Address.Advancing at ? (at.isBefore() ? 3 : 1) : 2;
        require(access.pairReaches(offset), address);
        int field = (int) (offset >> access.scale()) & 0x7F;
        put(access.pairBits | mode << 23 | field << 15 | number(second) << 10, first, address.base());
    }

    public void ordered(Ordered operation, int bytes, Gpr value, Gpr address) {
        put(operation.bits | Integer.numberOfTrailingZeros(bytes) << 30, value, address);
    }

    /** Stores with release if the address is still watched, and leaves zero in {@code failed} if it was. */
    public void storeExclusive(int bytes, Gpr failed, Gpr value, Gpr address) {
        put(0x0800FC00 | Integer.numberOfTrailingZeros(bytes) << 30, value, address, failed);
    }

    // Symbols and labels

    public void pageOf(Gpr to, String symbol, long addend) {
        code.refer(AArch64Relocation.PAGE, symbol, addend);
        put(ADRP | to.index());
    }

    /** Gets the address of a symbol that lies within 4 GiB, in two instructions. */
    public void nearAddress(Gpr to, String symbol) {
        pageOf(to, symbol, 0);
        code.refer(AArch64Relocation.IN_PAGE, symbol, 0);
        arithmetic(Arithmetic.ADD, Width.W64, to, to, new Immediate(0));
    }

    /** Loads the address of a symbol from the offset table, in two instructions. */
    public void addressFromTable(Gpr to, String symbol) {
        code.refer(AArch64Relocation.TABLE_ENTRY_PAGE, symbol, 0);
        put(ADRP | to.index());
        code.refer(AArch64Relocation.TABLE_ENTRY_IN_PAGE, symbol, 0);
        access(Access.LDR_X, to, new Address.Offset(to, 0));
    }

    /** Loads a thread-local symbol's distance from the thread pointer, by the initial exec model. */
    public void threadOffsetFromTable(Gpr to, String symbol) {
        code.refer(AArch64Relocation.THREAD_OFFSET_PAGE, symbol, 0);
        put(ADRP | to.index());
        code.refer(AArch64Relocation.THREAD_OFFSET_IN_PAGE, symbol, 0);
        access(Access.LDR_X, to, new Address.Offset(to, 0));
    }

    /**
     * Gets that distance into {@code x0} from a descriptor. It overwrites only {@code x1} and the link register too.
     */
    public void threadOffsetFromDescriptor(String symbol) {
        code.refer(AArch64Relocation.DESCRIPTOR_PAGE, symbol, 0);
        put(ADRP | Gpr.X0.index());
        code.refer(AArch64Relocation.DESCRIPTOR_LOAD, symbol, 0);
        access(Access.LDR_X, Gpr.X1, new Address.Offset(Gpr.X0, 0));
        code.refer(AArch64Relocation.DESCRIPTOR_IN_PAGE, symbol, 0);
        arithmetic(Arithmetic.ADD, Width.W64, Gpr.X0, Gpr.X0, new Immediate(0));
        code.refer(AArch64Relocation.DESCRIPTOR_CALL, symbol, 0);
        oneRegister(OneRegister.BLR, Gpr.X1);
    }

    /** Gets an address in the main part into any register but {@link Gpr#SCRATCH}, which it may overwrite. */
    public void addressOf(Gpr to, CodeLabel label) {
        referToPool(new PoolReference(to, null), label);
    }

    /** {@code adr}: gets the address of the instruction that comes so many after this one. */
    public void addressAhead(Gpr to, int instructions) {
        code.put(Integer.BYTES, 0x10000000 | instructions << 5 | to.ordinal());
    }

    /** Loads a float from the main part. It may overwrite both general scratch registers. */
    public void loadConstant(Access load, Fpr to, CodeLabel label) {
        referToPool(new PoolReference(to, load), label);
    }

    private void referToPool(PoolReference reference, CodeLabel label) {
        code.announce(label, false);
        code.branch(reference, label);
    }

    // Control

    public void branch(BranchKind branch, CodeLabel target) {
        code.branch(branch, target);
    }

    public void call(String symbol) {
        code.refer(AArch64Relocation.CALL_26, symbol, 0);
        put(BranchKind.JUMP_BITS | 1 << 31);
    }

    public void jump(String symbol) {
        code.refer(AArch64Relocation.JUMP_26, symbol, 0);
        put(BranchKind.JUMP_BITS);
    }

    /** A jump that a loader may disarm while the assumption at a symbol holds. */
    public void jumpIfArmed(String assumption, CodeLabel target) {
        code.refer(AArch64Relocation.ASSUMPTION, assumption, 0);
        branch(BranchKind.ALWAYS, target);
    }

    public void oneRegister(OneRegister operation, Gpr register) {
        put(operation.bits | register.index() << operation.position);
    }

    public void bare(Bare operation) {
        put(operation.bits);
    }

    public void bind(CodeLabel label) {
        code.bind(label);
    }

    // Fields

    CodeBuffer code() {
        return code;
    }

    static int number(Register register) {
        return register.index() & 31;
    }

    private void put(int bits, Register to, Register first, Register second) {
        put(bits | number(second) << 16, to, first);
    }

    private void put(int bits, Register to, Register first) {
        put(bits | number(first) << 5 | number(to));
    }

    void put(int instruction) {
        code.put(Integer.BYTES, instruction);
    }

    private static void require(boolean fits, Object operand) {
        if (!fits) {
            throw new IllegalArgumentException("the instruction has no encoding with " + operand);
        }
    }
}
