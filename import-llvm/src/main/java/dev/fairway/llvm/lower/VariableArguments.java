package dev.fairway.llvm.lower;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Store;
import dev.fairway.llvm.outline.Platform;
import dev.fairway.llvm.type.LlvmType;

/**
 * The platform's {@code va_list}: the one part of lowering that depends on the triple.
 *
 * <p>On x86-64 it is {@code {i32 integerOffset, i32 floatOffset, ptr stack, ptr savedRegisters}}. The saved registers
 * are six integers of 8 bytes, then eight floats of 16.
 */
public final class VariableArguments {
    private static final int X86_LIST_BYTES = 24;
    private static final int AARCH64_LIST_BYTES = 32;
    private static final int FLOAT_OFFSET = 4;
    private static final int STACK = 8;
    private static final int SAVED_REGISTERS = 16;
    private static final int END_OF_INTEGERS = 48;
    private static final int END_OF_FLOATS = 176;
    private static final int FLOAT_STRIDE = 16;

    private final Emitter emitter;
    private final Folder folder;
    private final Memory memory;

    VariableArguments(Emitter emitter, Memory memory) {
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
        int bytes = emitter.module().platform() == Platform.AARCH64 ? AARCH64_LIST_BYTES : X86_LIST_BYTES;
        memory.bulk(Op.COPY, destination, source, emitter.i64(bytes), false);
    }

    /** Does what the {@code va_arg} instruction does. Clang spells that out itself, so this serves other IR. */
    public Value next(Node list, LlvmType type) {
        if (emitter.module().platform() == Platform.AARCH64
                || type.partCount() != 1
                || type.isAggregate()
                || type.isVector()) {
            throw emitter.error(
                    "va_arg is supported for scalars of up to 64 bits on x86-64: read the va_list as clang does");
        }
        Node offsetField = folder.offset(list, type.isFloat() ? FLOAT_OFFSET : 0);
        Node stackField = folder.offset(list, STACK);
        Node offset = emitter.append(new Load(Type.I32, offsetField));
        Node onStack = emitter.append(new Load(Type.PTR, stackField));
        Node registers = emitter.append(new Load(Type.PTR, folder.offset(list, SAVED_REGISTERS)));
        Node inRegister = folder.compare(Predicate.ULT, offset, type.isFloat() ? END_OF_FLOATS : END_OF_INTEGERS);
        Node nextOffset = folder.binary(Op.ADD, offset, type.isFloat() ? FLOAT_STRIDE : Long.BYTES);
        emitter.append(new Store(offsetField, folder.select(inRegister, nextOffset, offset)));
        emitter.append(new Store(stackField, folder.select(inRegister, onStack, folder.offset(onStack, Long.BYTES))));
        Node saved = folder.binary(Op.OFFSET, registers, folder.convert(Op.ZEXT, Type.I64, offset));
        return memory.load(type, folder.select(inRegister, saved, onStack));
    }
}
