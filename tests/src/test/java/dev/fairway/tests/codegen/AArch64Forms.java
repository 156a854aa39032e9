package dev.fairway.tests.codegen;

import static dev.fairway.codegen.aarch64.asm.Gpr.SP;
import static dev.fairway.codegen.aarch64.asm.Gpr.X1;
import static dev.fairway.codegen.aarch64.asm.Gpr.X18;
import static dev.fairway.codegen.aarch64.asm.Gpr.X30;
import static dev.fairway.codegen.aarch64.asm.Gpr.ZR;
import static dev.fairway.codegen.aarch64.asm.Width.W32;
import static dev.fairway.codegen.aarch64.asm.Width.W64;

import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Address;
import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.Assembler;
import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Extension;
import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Logic;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.SecondOperand.Extended;
import dev.fairway.codegen.aarch64.asm.SecondOperand.Immediate;
import dev.fairway.codegen.aarch64.asm.SecondOperand.Shifted;
import dev.fairway.codegen.aarch64.asm.Shift;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.lir.Register;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Calls each method of the assembler with many operands, and says in Arm's syntax what each call should mean. */
final class AArch64Forms {
    /** Each bit of a register's number is set in one of these and clear in another, in every position. */
    private static final List<Gpr> GPRS = List.of(X1, X30, X18, Gpr.X13);

    private static final List<Fpr> FPRS = List.of(Fpr.V0, Fpr.V31, Fpr.V18, Fpr.V13);

    private final List<Form<Assembler>> forms = new ArrayList<>();

    static List<Form<Assembler>> all() {
        AArch64Forms all = new AArch64Forms();
        for (int i = 0; i < GPRS.size(); i++) {
            Gpr a = GPRS.get(i);
            Gpr b = GPRS.get((i + 1) % GPRS.size());
            Gpr c = GPRS.get((i + 2) % GPRS.size());
            Fpr f = FPRS.get(i);
            Fpr g = FPRS.get((i + 1) % FPRS.size());
            for (Width width : Width.values()) {
                all.sums(width, a, b, c);
                all.integers(width, a, b, c, GPRS.get((i + 3) % GPRS.size()));
                all.floats(width, f, g, FPRS.get((i + 2) % FPRS.size()), a);
            }
            all.prefetches(i == 0 ? SP : b, c);
            for (Access access : EnumSet.complementOf(EnumSet.of(Access.PRFM))) {
                boolean isFloat = access.name().matches("..._[SDQ]");
                all.accesses(access, isFloat ? f : a, isFloat ? g : ZR, i == 0 ? SP : b, c);
            }
            all.others(a, b, c, f, g);
        }
        for (Width width : Width.values()) {
            all.logicalImmediates(width);
            all.floatImmediates(width);
            all.bitFields(width);
        }
        return all.forms;
    }

    private void sums(Width width, Gpr a, Gpr b, Gpr c) {
        String two = r(width, a) + ", " + r(width, b);
        for (Arithmetic operation : Arithmetic.values()) {
            boolean setsFlags = operation.name().endsWith("S");
            Gpr special = setsFlags ? ZR : SP;
            for (long value : new long[] {0, 1, 4095, 4096, 0xFFF000}) {
                add(asm -> asm.arithmetic(operation, width, a, b, new Immediate(value)), operation, two, "#" + value);
                add(
                        asm -> asm.arithmetic(operation, width, special, SP, new Immediate(value)),
                        operation,
                        r(width, special),
                        r(width, SP),
                        "#" + value);
            }
            add(asm -> asm.arithmetic(operation, width, a, ZR, c), operation, r(width, a), r(width, ZR), r(width, c));
            add(asm -> asm.arithmetic(operation, W64, special, SP, c), operation, r(W64, special), "sp", r(W64, c));
            for (Shift shift : List.of(Shift.LSL, Shift.LSR, Shift.ASR)) {
                add(
                        asm -> asm.arithmetic(operation, width, a, b, new Shifted(c, shift, width.bits() - 1)),
                        operation,
                        two,
                        r(width, c),
                        name(shift) + " #" + (width.bits() - 1));
            }
            for (Extension extension : Extension.values()) {
                for (int count : new int[] {0, 3, 4}) {
                    add(
                            asm -> asm.arithmetic(operation, width, a, b, new Extended(c, extension, count)),
                            operation,
                            two,
                            r(extension.bits() == 64 ? width : W32, c),
                            name(extension) + " #" + count);
                }
            }
        }
        for (Logic operation : Logic.values()) {
            add(asm -> asm.logic(operation, width, ZR, ZR, c), operation, r(width, ZR), r(width, ZR), r(width, c));
            for (Shift shift : Shift.values()) {
                add(
                        asm -> asm.logic(operation, width, a, b, new Shifted(c, shift, width.bits() - 3)),
                        operation,
                        two,
                        r(width, c),
                        name(shift) + " #" + (width.bits() - 3));
            }
        }
        for (Logic operation : List.of(Logic.AND, Logic.ORR, Logic.EOR, Logic.ANDS)) {
            add(asm -> asm.logic(operation, width, a, b, new Immediate(-16)), operation, two, "#-16");
        }
        add(asm -> asm.logic(Logic.AND, W64, SP, b, new Immediate(-16)), "and sp", r(W64, b), "#-16");
    }

    private void integers(Width width, Gpr a, Gpr b, Gpr c, Gpr d) {
        String two = r(width, a) + ", " + r(width, b);
        for (Opcode.OneSource operation : Opcode.OneSource.values()) {
            add(asm -> asm.oneSource(operation, width, a, b), operation, two);
        }
        for (Opcode.TwoSource operation : Opcode.TwoSource.values()) {
            if (width == W64 || !operation.name().endsWith("H")) {
                add(asm -> asm.twoSource(operation, width, a, b, c), operation, two, r(width, c));
            }
        }
        for (Opcode.Multiply operation : Opcode.Multiply.values()) {
            Width factors = operation.name().endsWith("L") ? W32 : width;
            if (width == W64 || !operation.name().endsWith("L")) {
                add(
                        asm -> asm.multiply(operation, width, a, b, c, d),
                        operation,
                        r(width, a),
                        r(factors, b),
                        r(factors, c),
                        r(width, d));
            }
        }
        for (Opcode.MoveWide operation : Opcode.MoveWide.values()) {
            for (int shift : width == W64 ? new int[] {0, 16, 32, 48} : new int[] {0, 16}) {
                add(
                        asm -> asm.moveWide(operation, width, a, 0x8001, shift),
                        operation,
                        r(width, a),
                        "#0x8001, lsl #" + shift);
            }
        }
        add(asm -> asm.extract(width, a, b, c, width.bits() - 1), "extr " + two, r(width, c), "#" + (width.bits() - 1));
        for (Condition condition : Condition.values()) {
            for (Opcode.Choice operation : Opcode.Choice.values()) {
                add(
                        asm -> asm.choose(operation, width, a, b, c, condition),
                        operation,
                        two,
                        r(width, c),
                        name(condition));
            }
            int flags = condition.ordinal();
            String rest = "#" + flags + ", " + name(condition);
            add(asm -> asm.compareIf(condition, width, a, b, flags), "ccmp " + two, rest);
            add(
                    asm -> asm.compareIf(condition, width, a, new Immediate(31), flags),
                    "ccmp " + r(width, a),
                    "#31",
                    rest);
            add(
                    asm -> asm.compareIf(condition, width, a, new Immediate(-31), flags),
                    "ccmn " + r(width, a),
                    "#31",
                    rest);
        }
    }

    private void floats(Width width, Fpr f, Fpr g, Fpr h, Gpr a) {
        String two = r(width, f) + ", " + r(width, g);
        for (Opcode.FloatUnary operation : Opcode.FloatUnary.values()) {
            Width result = operation != Opcode.FloatUnary.FCVT ? width : width == W32 ? W64 : W32;
            add(asm -> asm.floatUnary(operation, width, f, g), operation, r(result, f), r(width, g));
        }
        for (Opcode.FloatBinary operation : Opcode.FloatBinary.values()) {
            add(asm -> asm.floatBinary(operation, width, f, g, h), operation, two, r(width, h));
        }
        add(asm -> asm.floatMultiplyAdd(width, f, g, h, f), "fmadd " + two, r(width, h), r(width, f));
        add(asm -> asm.floatMultiplyAdd(width, f, g, g, h), "fmadd " + two, r(width, g), r(width, h));
        add(asm -> asm.floatCompare(width, f, g), "fcmp " + two);
        add(asm -> asm.floatCompare(width, f, null), "fcmp " + r(width, f), "#0.0");
        for (Condition condition : Condition.values()) {
            add(
                    asm -> asm.floatCompareIf(condition, width, f, g, condition.ordinal()),
                    "fccmp " + two,
                    "#" + condition.ordinal(),
                    name(condition));
            add(asm -> asm.floatChoose(width, f, g, h, condition), "fcsel " + two, r(width, h), name(condition));
        }
        for (Opcode.Conversion operation : Opcode.Conversion.values()) {
            String mnemonic = name(operation).replaceAll("_.*", "");
            for (Width integer : mnemonic.equals("fmov") ? List.of(width) : List.of(W32, W64)) {
                if (operation.name().matches(".CVTF|.*FLOAT")) {
                    add(
                            asm -> asm.convert(operation, integer, width, f, a),
                            mnemonic + " " + r(width, f),
                            r(integer, a));
                } else {
                    add(
                            asm -> asm.convert(operation, integer, width, a, f),
                            mnemonic + " " + r(integer, a),
                            r(width, f));
                }
            }
        }
    }

    private void accesses(Access access, Register value, Register second, Gpr base, Gpr index) {
        String mnemonic = name(access).replaceAll("_.", "");
        String letter =
                access.name().contains("_") ? name(access).substring(4) : mnemonic.startsWith("ldrs") ? "x" : "w";
        String start = mnemonic + " " + r(letter, value);
        String at = "[" + r(W64, base);
        int size = access.bytes();
        for (int offset : new int[] {0, 1, -1, -256, 255, size, 4095 * size}) {
            add(asm -> asm.access(access, value, new Address.Offset(base, offset)), start, at, "#" + offset + "]");
        }
        for (int step : new int[] {-256, 255}) {
            add(
                    asm -> asm.access(access, value, new Address.Advancing(base, step, true)),
                    start,
                    at,
                    "#" + step + "]!");
            add(
                    asm -> asm.access(access, value, new Address.Advancing(base, step, false)),
                    start,
                    at + "]",
                    "#" + step);
        }
        for (Extension extension : List.of(Extension.UXTW, Extension.SXTW, Extension.UXTX)) {
            for (boolean isScaled : new boolean[] {false, true}) {
                String scale = isScaled && size > 1 ? " #" + access.scale() : "";
                String how = extension != Extension.UXTX
                        ? ", " + name(extension) + scale
                        : scale.isEmpty() ? "" : ", lsl" + scale;
                add(
                        asm -> asm.access(access, value, new Address.Indexed(base, index, extension, isScaled)),
                        start,
                        at,
                        r(extension == Extension.UXTX ? W64 : W32, index) + how + "]");
            }
        }
        String pair = start.replaceFirst("r", "p") + ", " + r(letter, second);
        for (int offset : size < 4 ? new int[0] : new int[] {-64 * size, 63 * size}) {
            add(
                    asm -> asm.accessPair(access, value, second, new Address.Offset(base, offset)),
                    pair,
                    at,
                    "#" + offset + "]");
            add(
                    asm -> asm.accessPair(access, value, second, new Address.Advancing(base, offset, true)),
                    pair,
                    at,
                    "#" + offset + "]!");
            add(
                    asm -> asm.accessPair(access, value, second, new Address.Advancing(base, offset, false)),
                    pair,
                    at + "]",
                    "#" + offset);
        }
    }

    private void prefetches(Gpr base, Gpr index) {
        BiConsumer<Address, String> form = (address, rest) -> add(
                asm -> asm.access(Access.PRFM, Access.PLDL1KEEP, address),
                (address instanceof Address.Offset at && at.offset() % 8 != 0 ? "prfum" : "prfm") + " pldl1keep",
                "[" + r(W64, base),
                rest + "]");
        for (int offset : new int[] {0, 8, 4095 * 8, -255, 255}) {
            form.accept(new Address.Offset(base, offset), "#" + offset);
        }
        form.accept(new Address.Indexed(base, index, Extension.UXTX, false), r(W64, index));
        form.accept(new Address.Indexed(base, index, Extension.SXTW, true), r(W32, index) + ", sxtw #3");
    }

    private void others(Gpr a, Gpr b, Gpr c, Fpr f, Fpr g) {
        for (int bytes : new int[] {1, 2, 4, 8}) {
            String suffix = bytes == 1 ? "b " : bytes == 2 ? "h " : " ";
            String rest = r(bytes == 8 ? W64 : W32, a) + ", [" + r(W64, b) + "]";
            for (Opcode.Ordered operation : Opcode.Ordered.values()) {
                add(asm -> asm.ordered(operation, bytes, a, b), name(operation) + suffix + rest);
            }
            add(asm -> asm.storeExclusive(bytes, c, a, b), "stlxr" + suffix + r(W32, c), rest);
        }
        for (int value : new int[] {0, 0x5A, 0xA5, 0xFF}) {
            add(asm -> asm.fillBytes(f, value), "movi " + name(f) + ".16b", "#" + value);
        }
        add(asm -> asm.countOnesInBytes(f, g), "cnt " + name(f) + ".8b", name(g) + ".8b");
        add(asm -> asm.sumBytes(f, g), "addv " + r("b", f), name(g) + ".8b");
        for (Opcode.OneRegister operation : Opcode.OneRegister.values()) {
            String text = switch (operation) {
                case BR, BLR -> name(operation) + " %s";
                case READ_CACHE_TYPE -> "mrs %s, ctr_el0";
                case READ_THREAD_POINTER -> "mrs %s, tpidr_el0";
                case READ_COUNTER -> "mrs %s, cntvct_el0";
                case READ_COUNTER_FREQUENCY -> "mrs %s, cntfrq_el0";
                case READ_FLOAT_CONTROL -> "mrs %s, fpcr";
                case DC_CVAU, IC_IVAU -> name(operation).replace('_', ' ') + ", %s";
            };
            add(asm -> asm.oneRegister(operation, a), text.formatted(r(W64, a)));
        }
        for (Opcode.Bare operation : Opcode.Bare.values()) {
            add(
                    asm -> asm.bare(operation),
                    operation == Opcode.Bare.UDF ? "udf #0" : name(operation).replace('_', ' '));
        }
    }

    /** Adds every logical immediate that there is. */
    private void logicalImmediates(Width width) {
        for (long value : allLogicalImmediates(width)) {
            add(
                    asm -> asm.logic(Logic.EOR, width, X1, X30, new Immediate(value)),
                    "eor " + r(width, X1),
                    r(width, X30),
                    "#0x" + Long.toHexString(value));
        }
    }

    static List<Long> allLogicalImmediates(Width width) {
        List<Long> values = new ArrayList<>();
        for (int size = 2; size <= width.bits(); size *= 2) {
            for (int ones = 1; ones < size; ones++) {
                long repeated = 0;
                for (int start = 0; start < Long.SIZE; start += size) {
                    repeated |= ((1L << ones) - 1) << start;
                }
                for (int rotation = 0; rotation < size; rotation++) {
                    values.add(Long.rotateLeft(repeated, rotation) & width.mask());
                }
            }
        }
        return values;
    }

    private void floatImmediates(Width width) {
        for (int sixteenths = -31; sixteenths <= 31; sixteenths = sixteenths == -16 ? 16 : sixteenths + 1) {
            for (int exponent = -3; exponent <= 4; exponent++) {
                double value = Math.scalb(sixteenths / 16.0, exponent);
                add(asm -> asm.floatImmediate(width, Fpr.V9, value), "fmov " + r(width, Fpr.V9), "#" + value);
            }
        }
    }

    private void bitFields(Width width) {
        String two = r(width, X1) + ", " + r(width, X30);
        for (Opcode.BitField operation : Opcode.BitField.values()) {
            String stem = name(operation).replace("m", "");
            boolean keeps = operation == Opcode.BitField.BFM;
            for (int bit : new int[] {0, 1, 17, width.bits() - 1}) {
                for (int length : new int[] {1, width.bits() - bit}) {
                    String where = "#" + bit + ", #" + length;
                    add(
                            asm -> asm.bitField(operation, width, X1, 0, X30, bit, length),
                            stem + (keeps ? "xil " : "x ") + two,
                            where);
                    add(
                            asm -> asm.bitField(operation, width, X1, bit, X30, 0, length),
                            stem + (keeps ? "i " : "iz ") + two,
                            where);
                }
            }
        }
    }

    private static String r(Width width, Register register) {
        return r(register instanceof Fpr ? (width == W64 ? "d" : "s") : width == W64 ? "x" : "w", register);
    }

    private static String r(String letter, Register register) {
        if (register == SP) {
            return letter.equals("x") ? "sp" : "wsp";
        }
        return letter + (register == ZR ? "zr" : register.toString().substring(1));
    }

    static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private void add(Consumer<Assembler> emit, Enum<?> mnemonic, String... operands) {
        add(emit, name(mnemonic) + " " + String.join(", ", operands));
    }

    private void add(Consumer<Assembler> emit, String... parts) {
        forms.add(new Form<>(String.join(", ", parts), emit));
    }
}
