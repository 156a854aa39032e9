package dev.fairway.llvm.lower;

import dev.fairway.ir.graph.Node;
import dev.fairway.llvm.type.LlvmType;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** A value of LLVM's, and the nodes that carry it. {@link LlvmType} says what the parts are. */
@SuppressWarnings("ArrayRecordComponent")
public record Value(LlvmType type, Node... parts) {
    /** What an instruction with no result gives. */
    public static final Value NOTHING = new Value(LlvmType.VOID);

    /** Returns the node of a value that has one part. */
    public Node node() {
        return parts[0];
    }

    /** Returns one lane of a vector. A scalar stands for itself in every lane. */
    public Value lane(int index) {
        return type.isVector() ? new Value(type.lane(), parts[index]) : this;
    }

    /** Returns the member that starts at a part. */
    Value slice(LlvmType member, int firstPart) {
        return new Value(member, Arrays.copyOfRange(parts, firstPart, firstPart + member.partCount()));
    }

    /** Puts a vector or an aggregate together from its members. */
    public static Value concatenate(LlvmType type, List<Value> members) {
        Node[] parts = new Node[type.partCount()];
        int next = 0;
        for (Value member : members) {
            System.arraycopy(member.parts, 0, parts, next, member.parts.length);
            next += member.parts.length;
        }
        return new Value(type, parts);
    }

    /** Makes a vector lane by lane. */
    public static Value ofLanes(LlvmType vector, IntFunction<Value> lane) {
        Node[] parts = new Node[vector.partCount()];
        Arrays.setAll(parts, index -> lane.apply(index).node());
        return new Value(vector, parts);
    }
}
