package dev.fairway.codegen.aarch64.select;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.aarch64.asm.Crypto;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.op.ControlOps;
import dev.fairway.codegen.aarch64.op.IntrinsicOps;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.unit.TlsModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The target intrinsics, each named after its instruction or register; and the addresses of thread-local variables. */
final class IntrinsicPatterns extends Patterns {
    private final Map<String, TlsModel> threadLocals;

    IntrinsicPatterns(FunctionContext context) {
        super(context);
        threadLocals = context.threadLocals();
    }

    void select(String name, Call call) {
        switch (name) {
            case "yield", "isb" -> {
                select.requireIntrinsic(call, Prototype.ofC(List.of()));
                select.emit(new ControlOps.Plain(name.equals("isb") ? Opcode.Bare.ISB : Opcode.Bare.YIELD));
            }
            case "cntvct_el0", "cntfrq_el0" -> {
                select.requireIntrinsic(call, Prototype.ofC(List.of(), Type.I64));
                select.emit(new ControlOps.WithRegister(
                        name.equals("cntvct_el0")
                                ? Opcode.OneRegister.READ_COUNTER
                                : Opcode.OneRegister.READ_COUNTER_FREQUENCY,
                        result(call)));
            }
            default ->
                cipher(
                        call,
                        Stream.of(Crypto.values())
                                .filter(each ->
                                        each.name().toLowerCase(Locale.ROOT).equals(name))
                                .findFirst()
                                .orElse(null));
        }
    }

    private void cipher(Call call, @Nullable Crypto known) {
        select.requireIntrinsic(call, known == null ? null : known.prototype());
        Crypto instruction = requireNonNull(known);
        Operand result = result(call);
        List<Operand> sources =
                new ArrayList<>(List.of(select.use(call.argument(0)).preferring(result)));
        for (int i = 1; i < call.argumentCount(); i++) {
            sources.add(select.use(
                    call.argument(i), instruction.overwritesFirst() ? Operand.Role.LATE_USE : Operand.Role.USE));
        }
        select.emit(new IntrinsicOps.Cipher(instruction, result, sources));
    }

    private Operand result(Call call) {
        return select.add(Operand.inRegister(select.resultOf(call, 0), Operand.Role.DEFINITION));
    }

    void threadAddress(Node node) {
        String symbol = ((SymbolAddress) node.input(0)).symbol();
        TlsModel model = requireNonNull(threadLocals.get(symbol));
        if (model == TlsModel.DYNAMIC) {
            select.function().frame().noteCall();
            select.useFrame();
            select.clobber(Gpr.X0.mask() | Gpr.X1.mask());
        }
        Operand result =
                model == TlsModel.DYNAMIC ? select.defineFixed(select.valueOf(node), Gpr.X0) : select.define(node);
        select.emit(new IntrinsicOps.ThreadAddress(model, result, symbol));
    }
}
