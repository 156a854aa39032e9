package dev.fairway.llvm.lower;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Store;
import dev.fairway.llvm.outline.TargetTriple;
import dev.fairway.llvm.type.LlvmType;

/**
 * The platform's {@code va_list}. It has an offset into the saved registers of each kind, which are 8 bytes apart for
 * integers and 16 for floats, and a pointer to the arguments on the stack, for when the offset has reached its end.
 *
 * <pre>
 * x86-64    {i32 integerOffset, i32 floatOffset, ptr stack, ptr registers}
 * AArch64   {ptr stack, ptr endOfIntegers, ptr endOfFloats, i32 integerOffset, i32 floatOffset}
 * </pre>
 */
public final class VariableArguments {
    private static final int FLOAT_STRIDE = 16;

    /** The fields for one kind of register: its offset, and the address to which that is added. */
    private record Bank(int offsetField, int baseField, int endOffset) {}

    private record Layout(int bytes, int stackField, Bank integers, Bank floats) {}

    private static final Layout SYSTEM_V = new Layout(24, 8, new Bank(0, 16, 48), new Bank(4, 16, 176));
    private static final Layout AAPCS = new Layout(32, 0, new Bank(24, 8, 0), new Bank(28, 16, 0));

    private final LlvmEmitter emitter;
    private final Folder folder;
    private final MemoryLowering memory;

    VariableArguments(LlvmEmitter emitter, MemoryLowering memory) {
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.memory = memory;
    }

    void start(Node list) {
        if (!emitter.graph().prototype().variadic()) {
            throw emitter.error("va_start needs a variadic function");
        }
        emitter.append(new Intrinsic(Op.VA_START, list));
    }

    void copy(Node destination, Node source) {
        memory.bulk(Op.COPY, destination, source, emitter.i64(layout().bytes()), false);
    }

    /** Does what the {@code va_arg} instruction does. Clang spells that out itself, so this serves other IR. */
    public LlvmValue next(Node list, LlvmType type) {
        if (type.partCount() != 1 || type.isAggregate() || type.isVector()) {
            throw emitter.error("va_arg is supported for scalars of up to 64 bits: read the va_list as clang does");
        }
        Layout layout = layout();
        Bank bank = type.isFloat() ? layout.floats() : layout.integers();
        Node offsetField = folder.offset(list, bank.offsetField());
        Node stackField = folder.offset(list, layout.stackField());
        Node offset = emitter.append(new Load(Type.I32, offsetField));
        Node onStack = emitter.append(new Load(Type.PTR, stackField));
        Node registers = emitter.append(new Load(Type.PTR, folder.offset(list, bank.baseField())));
        boolean signed = layout.equals(AAPCS);
        Node inRegister = folder.compare(signed ? Predicate.SLT : Predicate.ULT, offset, bank.endOffset());
        Node nextOffset = folder.binary(Op.ADD, offset, type.isFloat() ? FLOAT_STRIDE : Long.BYTES);
        emitter.append(new Store(offsetField, folder.select(inRegister, nextOffset, offset)));
        emitter.append(new Store(stackField, folder.select(inRegister, onStack, folder.offset(onStack, Long.BYTES))));
        Node saved = folder.binary(Op.OFFSET, registers, folder.convert(signed ? Op.SEXT : Op.ZEXT, Type.I64, offset));
        return memory.load(type, folder.select(inRegister, saved, onStack));
    }

    private Layout layout() {
        return emitter.module().requirePlatform() == TargetTriple.AARCH64 ? AAPCS : SYSTEM_V;
    }
}
