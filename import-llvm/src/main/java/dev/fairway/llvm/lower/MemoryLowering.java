package dev.fairway.llvm.lower;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess.Mode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.DataLayout;
import dev.fairway.llvm.type.DataLayout.Leaf;
import dev.fairway.llvm.type.LlvmType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Loads, stores and allocation for every type. An access touches exactly the bytes that LLVM's does: an i24 is read as
 * an i16 and an i8, and the padding of a small aggregate is left alone.
 */
public final class MemoryLowering {
    private static final int STACK_ALIGNMENT = 16;

    private final LlvmEmitter emitter;
    private final Folder folder;
    private final Integers integers;

    MemoryLowering(LlvmEmitter emitter, Integers integers) {
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.integers = integers;
    }

    LlvmValue load(LlvmType type, Node address) {
        return load(type, address, AliasClass.ANY, Mode.PLAIN);
    }

    public LlvmValue load(LlvmType type, Node address, AliasClass region, Mode mode) {
        if (type.isNative()) {
            return new LlvmValue(type, emitter.append(new Load(type.part(0), address, region, mode)));
        }
        if (type.isInteger() || type.isFloat()) {
            return loadInPieces(type, address, region, mode);
        }
        if (type.hasVectorParts()) {
            Type piece = pieceOf(type);
            Vectors make = emitter.vectors();
            Node[] parts = new Node[type.partCount()];
            Arrays.setAll(
                    parts,
                    i -> emitter.append(
                            new Load(piece, folder.offset(address, (long) i * piece.bytes()), region, mode)));
            parts[0] = piece.isVector()
                    ? parts[0]
                    : make.bitcast(type.part(0), make.splat(Type.vector(piece, Lanes.NARROW), parts[0]));
            return new LlvmValue(type, parts);
        }
        if (type.staysInMemory()) {
            Node copy = emitter.slotFor(type);
            copy(copy, address, type, mode);
            return new LlvmValue(type, copy);
        }
        List<LlvmValue> members = new ArrayList<>();
        for (Leaf member : membersOf(type)) {
            members.add(load(member.type(), folder.offset(address, member.offset()), region, mode));
        }
        return LlvmValue.concatenate(type, members);
    }

    private LlvmValue loadInPieces(LlvmType type, Node address, AliasClass region, Mode mode) {
        Node[] parts = new Node[type.partCount()];
        int bytes = DataLayout.bytesOf(type);
        for (int at = 0; at < bytes; at += pieceFor(bytes - at).bytes()) {
            Node piece = emitter.append(new Load(pieceFor(bytes - at), folder.offset(address, at), region, mode));
            int index = at / Long.BYTES;
            int shift = at % Long.BYTES * Byte.SIZE;
            Node sized = folder.resize(Op.ZEXT, type.part(0), piece);
            parts[index] = shift == 0 ? sized : folder.binary(Op.OR, parts[index], folder.binary(Op.SHL, sized, shift));
        }
        return type.bits() % Byte.SIZE == 0 ? new LlvmValue(type, parts) : integers.wrap(type, parts);
    }

    void store(Node address, LlvmValue value) {
        store(address, value, AliasClass.ANY, Mode.PLAIN);
    }

    public void store(Node address, LlvmValue value, AliasClass region, Mode mode) {
        LlvmType type = value.type();
        if (type.isNative()) {
            emitter.append(new Store(address, value.node(), region, mode));
        } else if (type.isInteger() || type.isFloat()) {
            storeInPieces(address, value, region, mode);
        } else if (type.hasVectorParts()) {
            Type piece = pieceOf(type);
            Vectors make = emitter.vectors();
            for (int i = 0; i < type.partCount(); i++) {
                Node part = piece.isVector()
                        ? value.parts()[i]
                        : make.at(VectorOp.EXTRACT, 0, make.bitcast(Type.vector(piece, Lanes.NARROW), value.node()));
                emitter.append(new Store(folder.offset(address, (long) i * piece.bytes()), part, region, mode));
            }
        } else if (type.staysInMemory()) {
            copy(address, value.node(), type, mode);
        } else {
            for (Leaf member : membersOf(type)) {
                store(
                        folder.offset(address, member.offset()),
                        value.slice(member.type(), member.firstPart()),
                        region,
                        mode);
            }
        }
    }

    private void storeInPieces(Node address, LlvmValue value, AliasClass region, Mode mode) {
        int bytes = DataLayout.bytesOf(value.type());
        for (int at = 0; at < bytes; at += pieceFor(bytes - at).bytes()) {
            Node part = value.parts()[at / Long.BYTES];
            int shift = at % Long.BYTES * Byte.SIZE;
            Node piece = folder.resize(
                    Op.ZEXT, pieceFor(bytes - at), shift == 0 ? part : folder.binary(Op.LSHR, part, shift));
            emitter.append(new Store(folder.offset(address, at), piece, region, mode));
        }
    }

    /** A short vector moves as a float, which stays in the registers of vectors. */
    private static Type pieceOf(LlvmType vector) {
        return vector.bits() >= Lanes.NARROW ? vector.part(0) : vector.bits() == Long.SIZE ? Type.F64 : Type.F32;
    }

    private static Type pieceFor(int bytesLeft) {
        return bytesLeft >= 8 ? Type.I64 : bytesLeft >= 4 ? Type.I32 : bytesLeft >= 2 ? Type.I16 : Type.I8;
    }

    private List<Leaf> membersOf(LlvmType type) {
        if (!type.isVector()) {
            return DataLayout.leavesOf(type);
        }
        if (type.lane().bits() % Byte.SIZE != 0) {
            throw emitter.error(Unsupported.VECTOR.refusal("a vector " + type + " in memory"));
        }
        return IntStream.range(0, type.partCount())
                .mapToObj(i -> new Leaf(type.lane(), emitter.layout().offsetOf(type, i), i))
                .toList();
    }

    private void copy(Node destination, Node source, LlvmType type, Mode mode) {
        bulk(Op.COPY, destination, source, emitter.i64(emitter.layout().sizeOf(type)), mode != Mode.PLAIN);
    }

    /** Copies, moves or fills. A volatile one becomes an opaque call, which no phase removes. */
    void bulk(Op op, Node destination, Node source, Node length, boolean isVolatile) {
        if (!isVolatile) {
            emitter.append(new BulkMemory(op, destination, source, length));
        } else if (op == Op.FILL) {
            emitter.call(
                    "memset",
                    Set.of(),
                    List.of(Type.PTR),
                    destination,
                    folder.convert(Op.ZEXT, Type.I32, source),
                    length);
        } else {
            emitter.call("memmove", Set.of(), List.of(Type.PTR), destination, source, length);
        }
    }

    /** Copies or fills with no call. Barriers keep a volatile one from being removed. */
    void bulkInline(Op op, Node destination, Node source, Node length, boolean isVolatile) {
        if (isVolatile) {
            expose(destination);
            emitter.append(new Intrinsic(Op.BARRIER));
        }
        emitter.append(new BulkMemory(op, destination, source, length, true));
        if (isVolatile) {
            emitter.append(new Intrinsic(Op.BARRIER));
        }
    }

    /** Makes room for some elements: in the frame if that happens once and the size is known, else below it. */
    public Node allocate(LlvmType type, LlvmValue count, int alignment, boolean runsOnce) {
        long size = emitter.layout().sizeOf(type);
        if (runsOnce && count.parts().length == 1 && count.node() instanceof Constant known) {
            boolean overflows = known.unsigned() < 0 || Math.multiplyHigh(size, known.unsigned()) != 0;
            return emitter.slot(overflows ? Long.MAX_VALUE : size * known.unsigned(), alignment);
        }
        Node bytes =
                folder.binary(Op.MUL, integers.unsigned(count, LlvmType.I64).node(), size);
        if (alignment <= STACK_ALIGNMENT) {
            return emitter.append(new Intrinsic(Op.STACK_ALLOCATE, bytes));
        }
        return alignUp(
                emitter.append(new Intrinsic(Op.STACK_ALLOCATE, folder.binary(Op.ADD, bytes, alignment))), alignment);
    }

    Node alignUp(Node pointer, int alignment) {
        Node address = folder.convert(Op.BITCAST, Type.I64, pointer);
        return folder.binary(Op.OFFSET, pointer, folder.binary(Op.AND, folder.negate(address), alignment - 1));
    }

    /** Lets a pointer escape, so that what it points to counts as read by any later barrier. */
    public void expose(Node pointer) {
        emitter.append(new Store(emitter.slotFor(LlvmType.POINTER), pointer, AliasClass.ANY, Mode.VOLATILE));
    }
}
