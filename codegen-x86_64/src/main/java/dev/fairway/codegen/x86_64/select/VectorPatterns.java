package dev.fairway.codegen.x86_64.select;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Packed;
import dev.fairway.codegen.x86_64.op.FloatOps;
import dev.fairway.codegen.x86_64.op.Memory;
import dev.fairway.codegen.x86_64.op.VectorOps.Simd;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.VectorNode;

/** The operands of the instructions that vector lowering chose, and the loads and stores of vectors. */
final class VectorPatterns extends Patterns {
    private final boolean hasAvx;

    VectorPatterns(Kit kit) {
        super(kit);
        hasAvx = features.contains(Feature.AVX);
    }

    void instruction(VectorNode node) {
        Packed instruction = (Packed) requireNonNull(node.detail());
        Node first = node.input(0);
        Node last = node.input(node.inputCount() - 1);
        boolean isWide = instruction != Packed.MOVAPS && (isWide(node) || isWide(first) || isWide(last));
        MachineOperand control = node.indices().length == 0 ? null : new Immediate(node.index());
        Operand result = select.define(node);
        select.emit(
                switch (instruction.form()) {
                    case UNARY ->
                        new Simd(
                                instruction,
                                isWide,
                                result,
                                null,
                                node.type().isVector() && instruction != Packed.MOVAPS
                                        ? vector(first, Role.USE)
                                        : overwrittenRegister(first, result),
                                control);
                    case SHIFT, STORE ->
                        new Simd(instruction, isWide, result, null, overwrittenRegister(first, result), control);
                    case BROADCAST -> new Simd(instruction, isWide, result, null, broadcastSource(first, result), null);
                    case BLEND ->
                        new Simd(
                                instruction,
                                isWide,
                                result,
                                select.use(first),
                                vector(node.input(1), Role.USE),
                                select.use(last));
                    case FUSED ->
                        new FloatOps.MultiplyAdd(
                                node.type(),
                                result,
                                select.use(first),
                                vector(node.input(1), Role.USE),
                                overwritten(last, result));
                    case COMMUTATIVE -> {
                        boolean exchange =
                                first.isLeaf() || (hasAvx && select.canFoldLoad(first) && !select.canFoldLoad(last));
                        Operand left = overwrittenRegister(exchange ? last : first, result);
                        MachineOperand right = vector(exchange ? first : last, Role.USE);
                        if (!hasAvx && right instanceof Operand register) {
                            register.preferring(result);
                        }
                        yield new Simd(instruction, isWide, result, left, right, control);
                    }
                    case BINARY, INSERT -> {
                        Operand left = overwrittenRegister(first, result);
                        Role role = hasAvx || first == last ? Role.USE : Role.LATE_USE;
                        boolean loadsLane = instruction.form() == Packed.Form.INSERT && select.canFoldLoad(last);
                        yield new Simd(
                                instruction,
                                isWide,
                                result,
                                left,
                                loadsLane ? exactSource(last, role) : vector(last, role),
                                control);
                    }
                });
    }

    private static boolean isWide(Node node) {
        return node.type().bits() == Lanes.WIDE;
    }

    /** Names an input that may be in memory if it is a vector. Only AVX takes an address that is not aligned. */
    private MachineOperand vector(Node node, Role role) {
        if (!node.type().isVector()) {
            return select.use(node, role);
        }
        return hasAvx ? exactSource(node, role) : select.useAnywhere(node, role);
    }

    private Operand overwrittenRegister(Node node, Operand result) {
        Operand input = select.use(node);
        boolean sharesClass = input.value().registerClass() == result.value().registerClass();
        return sharesClass
                        && (!hasAvx || input.value().bytes() != result.value().bytes())
                ? input.preferring(result)
                : input;
    }

    private MachineOperand broadcastSource(Node scalar, Operand result) {
        if (select.canFoldLoad(scalar)) {
            return exactSource(scalar, Role.USE);
        }
        if (scalar.type().isInteger()) {
            select.prepend(new Simd(
                    scalar.type() == Type.I64 ? Packed.MOVQ : Packed.MOVD,
                    false,
                    result,
                    null,
                    select.use(scalar),
                    null));
            return result;
        }
        return select.use(scalar);
    }

    void load(Load load) {
        select.emit(
                new Simd(Packed.MOVUPS, isWide(load), select.define(load), null, addressing.use(load.address()), null));
    }

    void store(Store store) {
        select.emit(new Simd(
                Packed.MOVUPS_STORE,
                isWide(store.value()),
                addressing.use(store.address()),
                null,
                select.use(store.value()),
                null));
    }

    void maskedAccess(Intrinsic access) {
        Node mask = access.input(1);
        boolean isSingle = mask.type().lane() == Type.I32;
        Memory memory = addressing.use(access.operand());
        select.emit(
                access.hasValue()
                        ? new Simd(
                                isSingle ? Packed.MASKMOVPS : Packed.MASKMOVPD,
                                isWide(mask),
                                select.define(access),
                                select.use(mask),
                                memory,
                                null)
                        : new Simd(
                                isSingle ? Packed.MASKMOVPS_STORE : Packed.MASKMOVPD_STORE,
                                isWide(mask),
                                memory,
                                select.use(mask),
                                select.use(access.input(2)),
                                null));
    }
}
