package dev.fairway.codegen.vector;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;

/** Does a vector operation lane by lane. */
final class Scalarization {
    private Scalarization() {}

    /** Takes an operation that has a {@linkplain VectorOp#scalar scalar form}, and as many lanes as its operands. */
    static Node of(VectorNode node, Vectors make) {
        Folder fold = make.scalars();
        Op op = requireNonNull(node.kind().scalar(), () -> "no way to lower " + node.kind() + " " + node.type());
        Node[] lanes = new Node[node.type().lanes()];
        for (int i = 0; i < lanes.length; i++) {
            Node first = make.at(VectorOp.EXTRACT, i, node.input(0));
            Node last = make.at(VectorOp.EXTRACT, i, node.input(node.inputCount() - 1));
            lanes[i] = switch (node.kind().form()) {
                case UNARY -> fold.unary(op, first);
                case TERNARY ->
                    fold.make(new FusedMultiplyAdd(first, make.at(VectorOp.EXTRACT, i, node.input(1)), last));
                case CONVERT -> fold.convert(op, node.type().lane(), first);
                default -> fold.binary(op, first, last);
            };
        }
        return make.build(node.type(), lanes);
    }

    /** Sends the lanes that are not wanted to a slot of their own, and so needs no branch. */
    static void maskedAccess(Intrinsic access, Vectors make) {
        Folder fold = make.scalars();
        Node mask = access.input(1);
        Type lane = mask.type().lane();
        Node elsewhere = fold.graph().newSlot(lane.bytes(), lane.bytes());
        Node[] lanes = new Node[mask.type().lanes()];
        for (int i = 0; i < lanes.length; i++) {
            Node isWanted = fold.compare(Predicate.SLT, make.at(VectorOp.EXTRACT, i, mask), 0);
            Node address = fold.select(isWanted, fold.offset(access.operand(), (long) i * lane.bytes()), elsewhere);
            lanes[i] = access.insertBefore(
                    access.hasValue()
                            ? new Load(lane, address)
                            : new Store(address, make.at(VectorOp.EXTRACT, i, access.input(2))));
        }
        if (access.hasValue()) {
            fold.graph()
                    .replaceUses(
                            access,
                            make.of(
                                    VectorOp.AND,
                                    make.build(mask.type(), lanes),
                                    make.compare(Predicate.SLT, mask, 0)));
        }
        fold.graph().delete(access);
    }
}
