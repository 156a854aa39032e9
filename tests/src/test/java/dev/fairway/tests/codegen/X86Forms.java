package dev.fairway.tests.codegen;

import static dev.fairway.codegen.x86_64.asm.Size.BYTE;
import static dev.fairway.codegen.x86_64.asm.Size.DWORD;
import static dev.fairway.codegen.x86_64.asm.Size.QWORD;
import static dev.fairway.codegen.x86_64.asm.Size.WORD;

import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.BitCount;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Rounding;
import dev.fairway.codegen.x86_64.asm.Shift;
import dev.fairway.codegen.x86_64.asm.SingleOperand;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.asm.X87Transfer;
import dev.fairway.codegen.x86_64.asm.Xmm;
import dev.fairway.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Calls each method of the assembler with many operands, and says in Intel syntax what each call should mean. */
final class X86Forms {
    private static final List<Gpr> GPRS = List.of(Gpr.values());
    private static final List<Xmm> XMMS = List.of(Xmm.values());

    /** One register of each kind that the encoding treats specially. */
    private static final List<Gpr> SOME_GPRS = List.of(Gpr.RAX, Gpr.RBX, Gpr.RSP, Gpr.RSI, Gpr.R8, Gpr.R15);

    private static final List<Xmm> SOME_XMMS = List.of(Xmm.XMM0, Xmm.XMM7, Xmm.XMM8, Xmm.XMM15);
    private static final List<Address> SOME_ADDRESSES = List.of(
            Address.of(Gpr.RAX, 0),
            Address.of(Gpr.RSP, 8),
            Address.of(Gpr.R13, 0),
            new Address.Computed(Gpr.RDI, Gpr.R12, 3, -129));

    /** Starts a mnemonic of AVX, and keeps llvm-mc from exchanging operands to get a shorter prefix. */
    private static final String AVX = "{vex3} v";

    private static final List<Size> WIDE = List.of(DWORD, QWORD);

    private final List<Form<Assembler>> forms = new ArrayList<>();

    static List<Form<Assembler>> all() {
        X86Forms all = new X86Forms();
        all.addresses();
        for (Size size : Size.values()) {
            all.inEverySize(size);
            all.withImmediates(size);
        }
        for (Size size : WIDE) {
            all.inWideSizes(size);
            all.conversions(size);
        }
        for (Size size : WIDE) {
            for (Gpr register : SOME_GPRS) {
                all.add(asm -> asm.step(size, register, false), "inc", text(size, register));
                all.add(asm -> asm.step(size, register, true), "dec", text(size, register));
            }
        }
        all.withOneRegister();
        all.floats();
        all.roundings(false);
        for (Gpr register : Gpr.values()) {
            all.add(asm -> asm.loadThreadPointer(register), "mov", name(register), "qword ptr fs:[0]");
            all.add(asm -> asm.stmxcsr(Address.of(register, 8)), "stmxcsr", "dword ptr [" + name(register) + " + 8]");
        }
        SOME_ADDRESSES.forEach(place -> all.add(asm -> asm.prefetcht0(place), "prefetcht0", text(BYTE, place)));
        for (Bare bare : Bare.values()) {
            all.add(asm -> asm.bare(bare), name(bare).replace('_', ' '));
        }
        all.add(asm -> asm.ldmxcsr(Address.of(Gpr.R13, 8)), "ldmxcsr", "dword ptr [r13 + 8]");
        for (X87Transfer transfer : X87Transfer.values()) {
            String[] parts = name(transfer).split("_", -1);
            String size = Map.of("32", "dword", "64", "qword", "80", "tbyte").get(parts[1]);
            all.add(asm -> asm.x87(transfer, Address.of(Gpr.R13, 8)), parts[0], size + " ptr [r13 + 8]");
        }
        for (Size size : Size.values()) {
            for (Gpr data : List.of(Gpr.RSI, Gpr.R12)) {
                all.add(
                        asm -> asm.crc32(size, Gpr.RBX, data),
                        "crc32",
                        size == QWORD ? "rbx" : "ebx",
                        text(size, data));
            }
        }
        for (Size size : WIDE) {
            for (String name : List.of("pdep", "pext")) {
                all.add(
                        asm -> asm.scatterOrGatherBits(name.equals("pdep"), size, Gpr.R9, Gpr.RAX, Gpr.R14),
                        name,
                        text(size, Gpr.R9),
                        text(size, Gpr.RAX),
                        text(size, Gpr.R14));
            }
        }
        return all.forms;
    }

    /** Returns the forms beyond SSE2, for an assembler that has AVX. */
    static List<Form<Assembler>> extensions() {
        X86Forms legacy = new X86Forms();
        WIDE.forEach(legacy::conversions);
        legacy.floats();
        X86Forms all = new X86Forms();
        legacy.forms.stream()
                .filter(form -> form.text().matches(".*(xmm|cvt).*"))
                .forEach(form -> all.forms.add(new Form<>(inAvx(form.text()), form.emit())));
        WIDE.forEach(all::bitExtensions);
        all.withThreeOperands();
        all.roundings(true);
        List.of(Type.F32, Type.F64).forEach(all::fusedMultiplyAdds);
        return all.forms;
    }

    /** An instruction that reads its destination, be it only for the upper lanes, names it twice. */
    private static String inAvx(String text) {
        boolean onlyWrites = text.matches("(mov[dq]|mov.ps|ucomis.|cvtt\\w+) .*|movs. .*\\[.*");
        return AVX + (onlyWrites ? text : text.replaceFirst(" (\\w+,)", " $1 $1"));
    }

    private void withThreeOperands() {
        pairs(
                List.of(Sse.values()),
                floatOperands(),
                (operation, right) -> pairs(SOME_XMMS, SOME_XMMS, (to, left) -> {
                    String operand = right instanceof Address memory ? address(memory) : name((Xmm) right);
                    if (operation.hasTwoSources(right)) {
                        add(
                                asm -> asm.avx(operation, to, left, right),
                                AVX + name(operation),
                                name(to),
                                name(left),
                                operand);
                    }
                }));
    }

    private void roundings(boolean hasAvx) {
        Map<Rounding, String> controls =
                Map.of(Rounding.NEAREST, "8", Rounding.DOWN, "9", Rounding.UP, "10", Rounding.TOWARDS_ZERO, "11");
        pairs(List.of(Rounding.values()), List.of(Type.F32, Type.F64), (direction, type) -> {
            String mnemonic = (hasAvx ? AVX : "") + "round" + scalar(type);
            pairs(SOME_XMMS, SOME_XMMS, (to, from) -> {
                String sources = hasAvx ? name(from) + ", " + name(from) : name(from);
                add(asm -> asm.round(direction, type, to, from), mnemonic, name(to), sources, controls.get(direction));
            });
        });
    }

    private void fusedMultiplyAdds(Type type) {
        for (RegisterOrMemory c : floatOperands()) {
            pairs(SOME_XMMS, SOME_XMMS, (a, b) -> {
                String[] operands = {name(a), name(b), text(Size.of(type), c)};
                add(asm -> asm.vfmadd132(type, a, b, c), "vfmadd132" + scalar(type), operands);
                add(asm -> asm.vfmadd231(type, a, b, c), "vfmadd231" + scalar(type), operands);
            });
        }
    }

    private static String scalar(Type type) {
        return type == Type.F32 ? "ss" : "sd";
    }

    private void bitExtensions(Size size) {
        pairs(SOME_GPRS, integerOperands(), (to, from) -> {
            String target = text(size, to);
            String source = text(size, from);
            for (BitCount operation : BitCount.values()) {
                add(asm -> asm.count(operation, size, to, from), name(operation), target, source);
            }
            add(asm -> asm.rorx(size, to, from, 31), "rorx", target, source, "31");
            for (Gpr third : SOME_GPRS) {
                add(asm -> asm.andn(size, to, third, from), "andn", target, text(size, third), source);
                for (Shift shift : List.of(Shift.SHL, Shift.SHR, Shift.SAR)) {
                    add(
                            asm -> asm.shiftx(shift, size, to, from, third),
                            name(shift) + "x",
                            target,
                            source,
                            text(size, third));
                }
            }
        });
    }

    /** Every base with every index and scale, and each size of displacement at both its ends. */
    private void addresses() {
        List<Gpr> optional = new ArrayList<>(GPRS);
        optional.add(null);
        for (Gpr base : optional) {
            for (Gpr index : optional) {
                for (int shift = 0; shift <= (index == null ? 0 : 3); shift++) {
                    for (int displacement : new int[] {0, 127, 128, -128, -129, Integer.MIN_VALUE}) {
                        Address address = new Address.Computed(base, index, shift, displacement);
                        if (index != Gpr.RSP && (base != null || shift > 0)) {
                            add(asm -> asm.mov(QWORD, Gpr.RCX, address), "mov", "rcx", text(QWORD, address));
                        }
                    }
                }
            }
        }
        pairs(GPRS, GPRS, (a, b) -> add(asm -> asm.mov(BYTE, a, b), "mov", BYTE, a, b));
        pairs(XMMS, XMMS, (a, b) -> add(asm -> asm.sse(Sse.MOVAPS, a, b), "movaps", name(a), name(b)));
    }

    private void inEverySize(Size size) {
        pairs(SOME_GPRS, integerOperands(), (register, other) -> {
            add(asm -> asm.mov(size, register, other), "mov", size, register, other);
            add(asm -> asm.test(size, other, register), "test", size, other, register);
            for (Arithmetic operation : Arithmetic.values()) {
                add(asm -> asm.arithmetic(operation, size, register, other), name(operation), size, register, other);
            }
            // With the accumulator, there is a shorter form that names the registers in a fixed order.
            if (other instanceof Address || (register != Gpr.RAX && other != Gpr.RAX)) {
                add(asm -> asm.xchg(size, other, register), "xchg", size, register, other);
            }
        });
        pairs(SOME_ADDRESSES, SOME_GPRS, (memory, register) -> {
            add(asm -> asm.store(size, memory, register), "mov", size, memory, register);
            add(asm -> asm.lockXadd(size, memory, register), "lock xadd", size, memory, register);
            add(asm -> asm.lockCmpxchg(size, memory, register), "lock cmpxchg", size, memory, register);
            for (Arithmetic each : Arithmetic.values()) {
                add(asm -> asm.arithmeticInMemory(each, size, memory, register), name(each), size, memory, register);
            }
        });
        pairs(List.of(SingleOperand.values()), integerOperands(), (operation, operand) -> {
            add(asm -> asm.single(operation, size, operand), name(operation), text(size, operand));
        });
        pairs(List.of(Shift.values()), SOME_GPRS, (shift, value) -> {
            add(asm -> asm.shiftByCl(shift, size, value), name(shift), text(size, value), "cl");
            for (int count : new int[] {1, 2, size.bytes() * 8 - 1}) {
                add(asm -> asm.shift(shift, size, value, count), name(shift), text(size, value), "" + count);
            }
        });
    }

    private void withImmediates(Size size) {
        pairs(integerOperands(), immediates(size), (operand, value) -> {
            add(asm -> asm.test(size, operand, value), "test", text(size, operand), "" + value);
            for (Arithmetic each : Arithmetic.values()) {
                add(asm -> asm.arithmetic(each, size, operand, value), name(each), text(size, operand), "" + value);
            }
            if (operand instanceof Address memory) {
                add(asm -> asm.store(size, memory, value), "mov", text(size, memory), "" + value);
            }
        });
    }

    private void inWideSizes(Size size) {
        pairs(SOME_GPRS, integerOperands(), (to, from) -> {
            add(asm -> asm.imul(size, to, from), "imul", size, to, from);
            add(asm -> asm.bsr(size, to, from), "bsr", size, to, from);
            for (int factor : immediates(size)) {
                add(asm -> asm.imul(size, to, from, factor), "imul", text(size, to), text(size, from), "" + factor);
            }
            for (Condition condition : Condition.values()) {
                add(asm -> asm.cmov(condition, size, to, from), "cmov" + name(condition), size, to, from);
            }
            if (from instanceof Gpr index) {
                add(asm -> asm.bt(size, to, index), "bt", size, to, index);
            } else {
                add(asm -> asm.lea(size, to, (Address) from), "lea", text(size, to), address((Address) from));
            }
        });
        GPRS.forEach(value -> add(asm -> asm.bswap(size, value), "bswap", text(size, value)));
    }

    private void conversions(Size size) {
        pairs(SOME_GPRS, integerOperands(), (to, from) -> {
            for (Size narrow : size == QWORD ? List.of(BYTE, WORD, DWORD) : List.of(BYTE, WORD)) {
                String mnemonic = narrow == DWORD ? "movsxd" : "movsx";
                add(asm -> asm.movsx(size, narrow, to, from), mnemonic, text(size, to), text(narrow, from));
                if (size == DWORD) {
                    add(asm -> asm.movzx(narrow, to, from), "movzx", text(size, to), text(narrow, from));
                }
            }
        });
        pairs(SOME_XMMS, SOME_GPRS, (xmm, gpr) -> {
            add(asm -> asm.movToXmm(size, xmm, gpr), size == QWORD ? "movq" : "movd", size, xmm, gpr);
            add(asm -> asm.movFromXmm(size, gpr, xmm), size == QWORD ? "movq" : "movd", size, gpr, xmm);
        });
        for (Type type : List.of(Type.F32, Type.F64)) {
            String scalar = scalar(type);
            pairs(SOME_XMMS, integerOperands(), (to, from) -> {
                add(asm -> asm.convertToFloat(type, size, to, from), "cvtsi2" + scalar, size, to, from);
            });
            pairs(SOME_GPRS, floatOperands(), (to, from) -> {
                String[] operands = {text(size, to), text(Size.of(type), from)};
                add(asm -> asm.truncateToInteger(size, type, to, from), "cvtt" + scalar + "2si", operands);
            });
        }
    }

    private void withOneRegister() {
        for (Gpr register : GPRS) {
            add(asm -> asm.push(register), "push", name(register));
            add(asm -> asm.pop(register), "pop", name(register));
            add(asm -> asm.jump(register), "jmp", name(register));
            add(asm -> asm.call(register), "call", name(register));
            for (Condition condition : Condition.values()) {
                add(asm -> asm.set(condition, register), "set" + name(condition), text(BYTE, register));
            }
            for (long value : new long[] {0, Integer.MAX_VALUE, 0xFFFFFFFFL}) {
                add(asm -> asm.mov(register, value), "mov", text(DWORD, register), "" + value);
            }
            for (long value : new long[] {-1, Integer.MIN_VALUE, Integer.MIN_VALUE - 1L, 1L << 32, Long.MIN_VALUE}) {
                add(asm -> asm.mov(register, value), "mov", name(register), "" + value);
            }
        }
    }

    private void floats() {
        pairs(
                List.of(Type.F32, Type.F64),
                floatOperands(),
                (type, right) -> SOME_XMMS.forEach(left -> add(
                        asm -> asm.compareToMask(type, left, right, 2),
                        "cmple" + scalar(type),
                        name(left),
                        text(Size.of(type), right))));
        for (Sse operation : Sse.values()) {
            pairs(SOME_XMMS, floatOperands(), (xmm, other) -> {
                String operand = other instanceof Address memory ? address(memory) : name((Xmm) other);
                add(asm -> asm.sse(operation, xmm, other), name(operation), name(xmm), operand);
                if (other instanceof Address memory && name(operation).startsWith("mov")) {
                    add(asm -> asm.store(operation, memory, xmm), name(operation), operand, name(xmm));
                }
            });
        }
    }

    private static List<Integer> immediates(Size size) {
        int max = size == BYTE ? Byte.MAX_VALUE : size == WORD ? Short.MAX_VALUE : Integer.MAX_VALUE;
        return size == BYTE ? List.of(0, -1, max, ~max) : List.of(0, -1, 127, 128, -128, -129, max, ~max);
    }

    private static List<RegisterOrMemory> integerOperands() {
        return Stream.<RegisterOrMemory>concat(SOME_GPRS.stream(), SOME_ADDRESSES.stream())
                .toList();
    }

    private static List<RegisterOrMemory> floatOperands() {
        return Stream.<RegisterOrMemory>concat(SOME_XMMS.stream(), SOME_ADDRESSES.stream())
                .toList();
    }

    private static <A, B> void pairs(List<A> firsts, List<B> seconds, BiConsumer<A, B> action) {
        firsts.forEach(first -> seconds.forEach(second -> action.accept(first, second)));
    }

    private void add(Consumer<Assembler> emit, String mnemonic, Size size, RegisterOrMemory a, RegisterOrMemory b) {
        add(emit, mnemonic, text(size, a), text(size, b));
    }

    private void add(Consumer<Assembler> emit, String mnemonic, String... operands) {
        forms.add(new Form<>(mnemonic + " " + String.join(", ", operands), emit));
    }

    static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static String text(Size size, RegisterOrMemory operand) {
        if (operand instanceof Address memory) {
            return name(size) + " ptr " + address(memory);
        }
        String full = name((Enum<?>) operand);
        if (operand instanceof Xmm || size == QWORD) {
            return full;
        }
        if (Character.isDigit(full.charAt(1))) {
            return full + name(size).charAt(0);
        }
        String word = full.substring(1);
        return size == DWORD ? "e" + word : size == WORD ? word : word.replace("x", "") + "l";
    }

    private static String address(Address memory) {
        Address.Computed address = (Address.Computed) memory;
        String base = address.base() == null ? "" : name(address.base()) + " + ";
        String index = address.index() == null ? "" : (1 << address.shift()) + "*" + name(address.index()) + " + ";
        return "[" + base + index + address.displacement() + "]";
    }
}
