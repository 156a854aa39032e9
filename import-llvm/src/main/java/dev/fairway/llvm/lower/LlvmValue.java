package dev.fairway.llvm.lower;

import dev.fairway.ir.graph.Node;
import dev.fairway.llvm.type.LlvmType;
import java.util.Arrays;
import java.util.List;

/** A value of LLVM's, and the nodes that carry it. {@link LlvmType} says what the parts are. */
@SuppressWarnings("ArrayRecordComponent")
public record LlvmValue(LlvmType type, Node... parts) {
    /** What an instruction with no result gives. */
    public static final LlvmValue NOTHING = new LlvmValue(LlvmType.VOID);

    /** Returns the node of a value that has one part. */
    public Node node() {
        return parts[0];
    }

    /** Returns the member that starts at a part. */
    LlvmValue slice(LlvmType member, int firstPart) {
        return new LlvmValue(member, Arrays.copyOfRange(parts, firstPart, firstPart + member.partCount()));
    }

    /** Puts a vector or an aggregate together from its members. */
    public static LlvmValue concatenate(LlvmType type, List<LlvmValue> members) {
        Node[] parts = new Node[type.partCount()];
        int next = 0;
        for (LlvmValue member : members) {
            System.arraycopy(member.parts, 0, parts, next, member.parts.length);
            next += member.parts.length;
        }
        return new LlvmValue(type, parts);
    }
}
