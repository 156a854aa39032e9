package dev.fairway.llvm.lower;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I64X2;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.llvm.outline.TargetTriple;
import dev.fairway.llvm.type.LlvmType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The intrinsics of a processor that become {@linkplain LlvmEmitter#intrinsic target intrinsics}: those that ask it
 * about itself, and those for checksums and ciphers, which would be far too slow if they were spelled out.
 */
final class CpuIntrinsics {
    /** The mnemonic of an instruction that works on each 128 bits by themselves. */
    private static final Pattern CIPHER =
            Pattern.compile("x86\\.(?:aesni\\.)?(aes(?:enc|dec)(?:last)?|aesimc|aeskeygenassist|pclmulqdq"
                    + "|sha(?:1|256)msg[12]|sha1nexte|sha1rnds4|sha256rnds2)(?:\\.256|\\.512)?"
                    + "|aarch64\\.crypto\\.(aes(?:[ed]|i?mc)|sha256(?:h2?|su[01]))");

    private static final int YIELD_HINT = 1;

    private final LlvmEmitter emitter;
    private final Integers integers;

    private final VectorValues vectors;

    CpuIntrinsics(LlvmEmitter emitter, Integers integers, VectorValues vectors) {
        this.emitter = emitter;
        this.integers = integers;

        this.vectors = vectors;
    }

    /** Returns null for an intrinsic that is none of these. */
    @Nullable
    LlvmValue lower(IntrinsicCall call) {
        String name = call.name();
        return switch (name) {
            case "x86.sse2.pause" -> perform("pause");
            case "aarch64.hint" -> call.constant(0) == YIELD_HINT ? perform("yield") : null;
            case "aarch64.isb" -> perform("isb");
            case "x86.sse.stmxcsr", "x86.sse.ldmxcsr" -> perform(name.substring("x86.sse.".length()), call.pointer(0));
            case "x86.rdtsc" -> readCounter();
            case "x86.rdtscp" -> {
                Node[] words = emitter.intrinsic("rdtscp", false, List.of(I32, I32, I32));
                yield new LlvmValue(
                        emitter.module().types().pair(LlvmType.I64, LlvmType.I32),
                        join(words).node(),
                        words[2]);
            }
            case "x86.xgetbv" ->
                join(emitter.intrinsic(
                        "xgetbv",
                        false,
                        List.of(I32, I32),
                        call.argument(0, LlvmType.I32).node()));
            case "x86.sse42.crc32.32.8", "x86.sse42.crc32.32.16", "x86.sse42.crc32.32.32", "x86.sse42.crc32.64.64" ->
                checksum("crc32." + call.integer(1).type(), call);
            case "aarch64.crc32b",
                    "aarch64.crc32h",
                    "aarch64.crc32w",
                    "aarch64.crc32x",
                    "aarch64.crc32cb",
                    "aarch64.crc32ch",
                    "aarch64.crc32cw",
                    "aarch64.crc32cx" -> checksum(name.substring(name.indexOf('.') + 1), call);
            case "x86.bmi.pdep.32", "x86.bmi.pdep.64", "x86.bmi.pext.32", "x86.bmi.pext.64" -> {
                LlvmType type = call.integer(0).type();
                yield new LlvmValue(
                        type,
                        emitter.intrinsic(
                                (name.contains("pdep") ? "pdep." : "pext.") + type,
                                true,
                                List.of(type.part(0)),
                                call.like(0).node(),
                                call.like(1).node()));
            }
            case "x86.bmi.bzhi.32", "x86.bmi.bzhi.64" -> lowBits(call.integer(0), call.like(1));
            case "x86.bmi.bextr.32", "x86.bmi.bextr.64" -> {
                LlvmValue start = integers.binary(Op.AND, call.like(1), 0xFF);
                LlvmValue moved = integers.select(
                        isBelowWidth(start),
                        integers.binary(Op.LSHR, call.integer(0), start),
                        emitter.zero(start.type()));
                yield lowBits(moved, integers.binary(Op.LSHR, call.like(1), Byte.SIZE));
            }
            case "x86.addcarry.32", "x86.addcarry.64" -> withCarry(Op.ADD, call);
            case "x86.subborrow.32", "x86.subborrow.64" -> withCarry(Op.SUB, call);
            case "aarch64.neon.pmull64" -> {
                Node[] factors = IntStream.range(0, 2)
                        .mapToObj(i -> vectors.make.splat(
                                I64X2, call.argument(i, LlvmType.I64).node()))
                        .toArray(Node[]::new);
                yield vectors.of(call.result(), emitter.intrinsic("pmull", true, List.of(I64X2), factors));
            }
            default -> {
                Matcher cipher = CIPHER.matcher(name);
                yield cipher.matches() ? cipher(cipher.group(cipher.group(1) != null ? 1 : 2), call) : null;
            }
        };
    }

    LlvmValue readCounter() {
        return emitter.module().platform() == TargetTriple.AARCH64
                ? new LlvmValue(LlvmType.I64, emitter.intrinsic("cntvct_el0", false, List.of(I64)))
                : join(emitter.intrinsic("rdtsc", false, List.of(I32, I32)));
    }

    private LlvmValue perform(String name, Node... arguments) {
        emitter.intrinsic(name, false, List.of(), arguments);
        return LlvmValue.NOTHING;
    }

    /** Takes a low and a high i32. */
    private LlvmValue join(Node[] halves) {
        Folder folder = emitter.folder();
        Node high = folder.binary(Op.SHL, folder.convert(Op.ZEXT, I64, halves[1]), Integer.SIZE);
        return new LlvmValue(LlvmType.I64, folder.binary(Op.OR, high, folder.convert(Op.ZEXT, I64, halves[0])));
    }

    private LlvmValue checksum(String name, IntrinsicCall call) {
        Node[] sum = emitter.intrinsic(
                name,
                true,
                List.of(I32),
                integers.unsigned(call.integer(0), LlvmType.I32).node(),
                call.integer(1).node());
        return integers.unsigned(new LlvmValue(LlvmType.I32, sum), call.integerResult());
    }

    private Node isBelowWidth(LlvmValue count) {
        return integers.compare(
                Predicate.ULT, count, emitter.integer(count.type(), count.type().bits()));
    }

    /** Keeps as many bits as the lowest byte of a count says. */
    private LlvmValue lowBits(LlvmValue value, LlvmValue control) {
        LlvmValue count = integers.binary(Op.AND, control, 0xFF);
        LlvmValue mask = integers.binary(Op.SUB, integers.binary(Op.SHL, emitter.integer(value.type(), 1), count), 1);
        return integers.select(isBelowWidth(count), integers.binary(Op.AND, value, mask), value);
    }

    /** Takes a carry and two numbers, and gives a carry and a number. */
    private LlvmValue withCarry(Op op, IntrinsicCall call) {
        LlvmType type = call.integer(1).type();
        call.require(type.isNative());
        LlvmType wide = LlvmType.integer(2 * type.bits());
        LlvmValue carry = new LlvmValue(
                LlvmType.I1,
                emitter.folder()
                        .compare(Predicate.NE, call.argument(0, LlvmType.I8).node(), 0));
        LlvmValue exact = integers.binary(
                op,
                integers.binary(
                        op, integers.unsigned(call.integer(1), wide), integers.unsigned(call.argument(2, type), wide)),
                integers.unsigned(carry, wide));
        LlvmValue carried = integers.binary(
                Op.AND, integers.unsigned(integers.binary(Op.LSHR, exact, type.bits()), LlvmType.I8), 1);
        return new LlvmValue(
                emitter.module().types().pair(LlvmType.I8, type),
                carried.node(),
                integers.unsigned(exact, type).node());
    }

    /** An immediate joins the name, so that no phase can make a variable of it. */
    private LlvmValue cipher(String mnemonic, IntrinsicCall call) {
        int last = call.arguments().size() - 1;
        int bits = call.vector(0).type().bits();
        call.require(bits >= Lanes.NARROW && call.result().bits() == bits);
        boolean hasImmediate = !call.argument(last).type().isVector();
        String name = hasImmediate ? mnemonic + "." + call.constant(last) : mnemonic;
        return vectors.inPieces(call, Lanes.NARROW, piece -> {
            Node[] sources = IntStream.range(0, hasImmediate ? last : last + 1)
                    .mapToObj(i -> vectors.as(LlvmType.I64, piece.like(i)).node())
                    .toArray(Node[]::new);
            return vectors.of(piece.result(), emitter.intrinsic(name, true, List.of(I64X2), sources));
        });
    }
}
