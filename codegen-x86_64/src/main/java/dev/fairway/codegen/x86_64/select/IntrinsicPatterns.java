package dev.fairway.codegen.x86_64.select;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;

import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Packed;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Xmm;
import dev.fairway.codegen.x86_64.op.ControlOps;
import dev.fairway.codegen.x86_64.op.IntrinsicOps;
import dev.fairway.codegen.x86_64.op.Memory;
import dev.fairway.codegen.x86_64.op.MemoryOps;
import dev.fairway.codegen.x86_64.op.VectorOps;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.unit.TlsModel;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The target intrinsics, each named after its instruction; and the addresses of thread-local variables. */
final class IntrinsicPatterns extends Patterns {
    /** A mnemonic on vectors, and the immediate if it has one. */
    private static final Pattern ON_VECTORS =
            Pattern.compile("(aes(?:enc|dec)(?:last)?|aesimc|sha(?:1|256)msg[12]|sha1nexte|sha256rnds2)"
                    + "|(pclmulqdq|aeskeygenassist|sha1rnds4)\\.(\\d{1,3})");

    private final Map<String, TlsModel> threadLocals;
    private final X87Patterns x87;

    IntrinsicPatterns(Kit kit) {
        super(kit);
        threadLocals = kit.context().threadLocals();
        x87 = new X87Patterns(kit);
    }

    void select(String name, Call call) {
        switch (name) {
            case "pause" -> inFixedRegisters(call, Bare.PAUSE, List.of(), List.of());
            case "cpuid" ->
                inFixedRegisters(
                        call, Bare.CPUID, List.of(Gpr.RAX, Gpr.RCX), List.of(Gpr.RAX, Gpr.RBX, Gpr.RCX, Gpr.RDX));
            case "xgetbv" -> inFixedRegisters(call, Bare.XGETBV, List.of(Gpr.RCX), List.of(Gpr.RAX, Gpr.RDX));
            case "rdtsc" -> inFixedRegisters(call, Bare.RDTSC, List.of(), List.of(Gpr.RAX, Gpr.RDX));
            case "rdtscp" -> inFixedRegisters(call, Bare.RDTSCP, List.of(), List.of(Gpr.RAX, Gpr.RDX, Gpr.RCX));
            case "stmxcsr", "ldmxcsr" -> {
                select.requireIntrinsic(call, Prototype.ofC(List.of(Type.PTR)));
                Memory place = addressing.use(call.argument(0));
                select.emit(
                        name.equals("stmxcsr")
                                ? new MemoryOps.SaveFloatControl(place)
                                : new IntrinsicOps.LoadFloatControl(place));
            }
            case "crc32.i8" -> crc32(call, Type.I8);
            case "crc32.i16" -> crc32(call, Type.I16);
            case "crc32.i32" -> crc32(call, I32);
            case "crc32.i64" -> crc32(call, I64);
            case "pdep.i32", "pext.i32", "pdep.i64", "pext.i64" -> {
                Type type = name.endsWith("32") ? I32 : I64;
                select.requireIntrinsic(call, Prototype.ofC(List.of(type, type), type));
                select.emit(new IntrinsicOps.MoveBits(
                        name.startsWith("pdep"),
                        Size.of(type),
                        result(call, 0),
                        select.use(call.argument(0)),
                        select.use(call.argument(1))));
            }
            default -> {
                Matcher parts = ON_VECTORS.matcher(name);
                if (parts.matches()) {
                    onVectors(call, parts.group(parts.group(1) != null ? 1 : 2), parts.group(3));
                } else {
                    x87.select(name, call);
                }
            }
        }
    }

    /** Takes an instruction whose operands are all i32. */
    private void inFixedRegisters(Call call, Bare instruction, List<Gpr> inputs, List<Gpr> outputs) {
        select.requireIntrinsic(
                call,
                Prototype.ofC(
                        Collections.nCopies(inputs.size(), I32),
                        Collections.nCopies(outputs.size(), I32).toArray(Type[]::new)));
        for (int i = 0; i < inputs.size(); i++) {
            select.useFixed(call.argument(i), inputs.get(i));
        }
        for (int i = 0; i < outputs.size(); i++) {
            select.defineFixed(select.resultOf(call, i), outputs.get(i));
        }
        select.clobber(Register.maskOf(outputs));
        select.emit(new ControlOps.Plain(instruction));
    }

    private void crc32(Call call, Type data) {
        select.requireIntrinsic(call, Prototype.ofC(List.of(I32, data), I32));
        Operand result = result(call, 0);
        select.emit(new IntrinsicOps.Crc32(
                Size.of(data),
                result,
                select.use(call.argument(0)).preferring(result),
                select.use(call.argument(1), Role.LATE_USE)));
    }

    private void onVectors(Call call, String mnemonic, @Nullable String immediate) {
        Packed instruction = Packed.valueOf(mnemonic.toUpperCase(Locale.ROOT));
        int count = instruction == Packed.SHA256RNDS2 ? 3 : instruction.form() == Packed.Form.UNARY ? 1 : 2;
        select.requireIntrinsic(call, Prototype.ofC(Collections.nCopies(count, Type.I64X2), Type.I64X2));
        Operand result = result(call, 0);
        Operand first = select.use(call.argument(0)).preferring(result);
        Operand last = count == 1 ? first : select.use(call.argument(1), Role.LATE_USE);
        if (count == 3) {
            select.clobber(Xmm.XMM0.mask());
            select.prepend(new VectorOps.Simd(Packed.MOVAPS, false, SystemV.SCRATCH, null, first, null));
            select.prepend(
                    new VectorOps.Simd(Packed.MOVAPS, false, Xmm.XMM0, null, select.use(call.argument(2)), null));
            select.prepend(new VectorOps.Simd(instruction, false, SystemV.SCRATCH, SystemV.SCRATCH, last, null));
            select.emit(new VectorOps.Simd(Packed.MOVAPS, false, result, null, SystemV.SCRATCH, null));
        } else {
            select.emit(new VectorOps.Simd(
                    instruction,
                    false,
                    result,
                    count == 1 ? null : first,
                    last,
                    immediate == null ? null : new Immediate(Integer.parseInt(immediate))));
        }
    }

    void threadAddress(Node node) {
        String symbol = ((SymbolAddress) node.input(0)).symbol();
        if (threadLocals.get(symbol) == TlsModel.INITIAL_EXEC) {
            select.emit(new IntrinsicOps.FixedThreadAddress(select.define(node), symbol));
            return;
        }
        select.function().frame().noteCall();
        select.useFrame();
        select.defineFixed(select.valueOf(node), Gpr.RAX);
        select.clobber(SystemV.CONVENTION.destroyedByCall());
        select.emit(new IntrinsicOps.DynamicThreadAddress(symbol)).markCall(null);
    }
}
