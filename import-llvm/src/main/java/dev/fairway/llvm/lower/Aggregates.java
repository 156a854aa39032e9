package dev.fairway.llvm.lower;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.llvm.type.DataLayout;
import dev.fairway.llvm.type.LlvmType;
import java.util.Arrays;
import java.util.List;

/** The members of aggregates and the lanes of vectors, as values. */
public final class Aggregates {
    private final LlvmEmitter emitter;
    private final Folder folder;
    private final Integers integers;
    private final MemoryLowering memory;
    private final VectorValues vectors;

    private record Member(LlvmType type, long offset) {}

    Aggregates(LlvmEmitter emitter, Integers integers, MemoryLowering memory, VectorValues vectors) {
        this.vectors = vectors;
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.integers = integers;
        this.memory = memory;
    }

    public LlvmValue construct(LlvmType type, List<LlvmValue> members) {
        if (!type.staysInMemory()) {
            return type.isVector() ? emitter.ofLanes(type, members::get) : LlvmValue.concatenate(type, members);
        }
        Node copy = emitter.slotFor(type);
        for (int i = 0; i < members.size(); i++) {
            memory.store(folder.offset(copy, emitter.layout().offsetOf(type, i)), members.get(i));
        }
        return new LlvmValue(type, copy);
    }

    public LlvmValue extract(LlvmValue aggregate, List<Long> path) {
        Member member = find(aggregate.type(), path);
        if (!aggregate.type().staysInMemory()) {
            return aggregate.slice(member.type(), firstPart(aggregate.type(), member));
        }
        Node address = folder.offset(aggregate.node(), member.offset());
        return member.type().staysInMemory()
                ? new LlvmValue(member.type(), address)
                : memory.load(member.type(), address);
    }

    public LlvmValue insert(LlvmValue aggregate, LlvmValue value, List<Long> path) {
        LlvmType type = aggregate.type();
        Member member = find(type, path);
        if (member.type() != value.type()) {
            throw emitter.error("that member of " + type + " is " + member.type() + ", not " + value.type());
        }
        if (type.staysInMemory()) {
            LlvmValue copy = memory.load(type, aggregate.node());
            memory.store(folder.offset(copy.node(), member.offset()), value);
            return copy;
        }
        Node[] parts = aggregate.parts().clone();
        System.arraycopy(value.parts(), 0, parts, firstPart(type, member), value.parts().length);
        return new LlvmValue(type, parts);
    }

    private Member find(LlvmType aggregate, List<Long> path) {
        LlvmType type = aggregate;
        long offset = 0;
        for (long index : path) {
            requireMember(type, index);
            offset += emitter.layout().offsetOf(type, index);
            type = type.member(index);
        }
        return new Member(type, offset);
    }

    private static int firstPart(LlvmType aggregate, Member member) {
        for (DataLayout.Leaf leaf : DataLayout.leavesOf(aggregate)) {
            if (leaf.offset() >= member.offset()) {
                return leaf.firstPart();
            }
        }
        return aggregate.partCount();
    }

    void requireMember(LlvmType type, long index) {
        if (!type.isAggregate() || index < 0 || index >= type.count()) {
            throw emitter.error(type + " has no member " + index);
        }
    }

    public LlvmValue extractLane(LlvmValue vector, LlvmValue index) {
        Node wanted = laneNumber(index);
        if (wanted instanceof Constant known) {
            return emitter.lane(vector, (int)
                    Long.remainderUnsigned(known.value(), vector.type().count()));
        }
        LlvmValue result = emitter.lane(vector, 0);
        for (int i = 1; i < vector.type().count(); i++) {
            result = integers.select(folder.compare(Predicate.EQ, wanted, i), emitter.lane(vector, i), result);
        }
        return result;
    }

    public LlvmValue insertLane(LlvmValue vector, LlvmValue lane, LlvmValue index) {
        Node wanted = laneNumber(index);
        if (vector.type().hasVectorParts() && wanted instanceof Constant known) {
            Node[] parts = vector.parts().clone();
            int at = (int) Long.remainderUnsigned(known.value(), vector.type().count());
            int lanes = parts[0].type().lanes();
            parts[at / lanes] = emitter.vectors().at(VectorOp.INSERT, at % lanes, parts[at / lanes], lane.node());
            return new LlvmValue(vector.type(), parts);
        }
        return emitter.ofLanes(vector.type(), i -> {
            if (wanted instanceof Constant known) {
                return known.value() == i ? lane : emitter.lane(vector, i);
            }
            return integers.select(folder.compare(Predicate.EQ, wanted, i), lane, emitter.lane(vector, i));
        });
    }

    public LlvmValue shuffle(LlvmValue first, LlvmValue second, LlvmValue mask) {
        int count = (int) first.type().count();
        int[] indices = new int[(int) mask.type().count()];
        Arrays.setAll(indices, i -> {
            if (!(emitter.lane(mask, i).node() instanceof Constant lane)
                    || lane.value() < 0
                    || lane.value() >= 2L * count) {
                throw emitter.error("the mask of a shuffle holds constants below " + 2 * count);
            }
            return (int) lane.value();
        });
        return vectors.shuffle(first, second, indices.length, i -> indices[i]);
    }

    private Node laneNumber(LlvmValue index) {
        return index.node() instanceof Constant known
                ? emitter.i64(known.unsigned())
                : integers.unsigned(index, LlvmType.I64).node();
    }
}
