package dev.fairway.llvm.lower;

import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.llvm.type.LlvmType;

/** What {@code getelementptr} does, index by index. All constant indices add up to one last offset. */
public final class ElementAddress {
    private final Lowering lowering;
    private final LlvmEmitter emitter;
    private final boolean inBounds;
    private LlvmType type;
    private Node address;
    private long offset;

    /** The first index steps over whole values of the type, and the others into it. */
    private boolean isInside;

    public ElementAddress(Lowering lowering, LlvmType pointee, Node base, boolean inBounds) {
        this.lowering = lowering;
        this.emitter = lowering.emitter();
        this.type = pointee;
        this.address = base;
        this.inBounds = inBounds;
    }

    public void index(long index) {
        if (isAtStruct()) {
            lowering.aggregates().requireMember(type, index);
            offset += emitter.layout().offsetOf(type, index);
            type = type.member(index);
        } else {
            offset += index * descend();
        }
    }

    public void index(LlvmValue index) {
        if (index.node() instanceof Constant known && (index.type().isNative() || isAtStruct())) {
            index(known.value());
        } else if (isAtStruct()) {
            throw emitter.error("an index into " + type + " must be a constant");
        } else {
            long stride = descend();
            Node steps =
                    lowering.integers().resize(Op.SEXT, index, LlvmType.I64).node();
            Node bytes = stride == 1 ? steps : emitter.folder().binary(Op.MUL, steps, emitter.i64(stride), inBounds);
            address = emitter.folder().binary(Op.OFFSET, address, bytes);
        }
    }

    private boolean isAtStruct() {
        return isInside && type.kind() == LlvmType.Kind.STRUCT;
    }

    /** Goes on to the elements that the next index counts, and returns their distance. */
    private long descend() {
        if (!isInside) {
            isInside = true;
            return emitter.layout().sizeOf(type);
        }
        if (!type.isAggregate() && !type.isVector()) {
            throw emitter.error("there are too many indices: " + type + " has no members");
        }
        long stride = emitter.layout().offsetOf(type, 1);
        type = type.member(0);
        return stride;
    }

    public Node result() {
        return emitter.folder().offset(address, offset);
    }
}
