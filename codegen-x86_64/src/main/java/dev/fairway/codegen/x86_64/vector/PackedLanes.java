package dev.fairway.codegen.x86_64.vector;

import static dev.fairway.codegen.x86_64.asm.Packed.EXTRACTF128;
import static dev.fairway.codegen.x86_64.asm.Packed.INSERTF128;
import static dev.fairway.codegen.x86_64.asm.Packed.INSERTPS;
import static dev.fairway.codegen.x86_64.asm.Packed.MOVAPS;
import static dev.fairway.codegen.x86_64.asm.Packed.MOVD;
import static dev.fairway.codegen.x86_64.asm.Packed.MOVD_STORE;
import static dev.fairway.codegen.x86_64.asm.Packed.MOVMSKPD;
import static dev.fairway.codegen.x86_64.asm.Packed.MOVMSKPS;
import static dev.fairway.codegen.x86_64.asm.Packed.MOVQ;
import static dev.fairway.codegen.x86_64.asm.Packed.MOVQ_STORE;
import static dev.fairway.codegen.x86_64.asm.Packed.PACKSSWB;
import static dev.fairway.codegen.x86_64.asm.Packed.PADDUSB;
import static dev.fairway.codegen.x86_64.asm.Packed.PBROADCASTB;
import static dev.fairway.codegen.x86_64.asm.Packed.PBROADCASTD;
import static dev.fairway.codegen.x86_64.asm.Packed.PBROADCASTQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PBROADCASTW;
import static dev.fairway.codegen.x86_64.asm.Packed.PEXTRB;
import static dev.fairway.codegen.x86_64.asm.Packed.PEXTRD;
import static dev.fairway.codegen.x86_64.asm.Packed.PEXTRQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PEXTRW;
import static dev.fairway.codegen.x86_64.asm.Packed.PINSRB;
import static dev.fairway.codegen.x86_64.asm.Packed.PINSRD;
import static dev.fairway.codegen.x86_64.asm.Packed.PINSRQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PINSRW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMOVMSKB;
import static dev.fairway.codegen.x86_64.asm.Packed.PSHUFB;
import static dev.fairway.codegen.x86_64.asm.Packed.PSHUFD;
import static dev.fairway.codegen.x86_64.asm.Packed.PUNPCKLQDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.SHUFPS;
import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Packed;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The patterns that move values into lanes and out of them. */
final class PackedLanes extends PackedNodes {
    private final PackedShuffles shuffles;

    PackedLanes(Vectors make, Set<Feature> features) {
        super(make, features);
        shuffles = new PackedShuffles(make, features);
    }

    @Nullable
    Node lower(VectorNode node) {
        Node x = node.input(0);
        Node y = node.input(node.inputCount() - 1);
        Type type = node.type();
        return switch (node.kind()) {
            case SHUFFLE -> shuffles.lower(x, y, node.indices());
            // Any index above 15 gets the sign bit, for which the instruction gives zero.
            case SWIZZLE ->
                !has(PSHUFB)
                        ? null
                        : VectorNode.is(y, VectorOp.AND) && VectorConstant.isSplatOf(y.input(1), (byte) 0x8F)
                                ? op(PSHUFB, x, y.input(0))
                                : op(PSHUFB, x, op(PADDUSB, y, make.splat(type, 0x70)));
            case SPLAT -> splat(node, x);
            case EXTRACT -> isWide(x) ? null : extract(x, node.index());
            case INSERT -> isWide(x) ? null : insert(x, node.index(), y);
            case HALF -> node.index() == 0 ? op(MOVAPS, type, x) : op(EXTRACTF128, type, 1, x);
            case CONCAT -> op(INSERTF128, type, 1, x, y);
            case BITMASK -> signBits(x);
            case ANY -> any(x);
            default -> null;
        };
    }

    private @Nullable Node splat(VectorNode node, Node scalar) {
        Packed broadcast = forLanes(node, PBROADCASTB, PBROADCASTW, PBROADCASTD, PBROADCASTQ);
        int words = scalar.type().bytes() / Integer.BYTES;
        if (broadcast != null) {
            return op(broadcast, node.type(), scalar);
        }
        return words == 0 ? null : op(PSHUFD, node.type(), selectors(i -> i % words), inFirstLane(scalar));
    }

    private Node inFirstLane(Node scalar) {
        return scalar.type().isFloat() ? scalar : op(scalar.type() == Type.I64 ? MOVQ : MOVD, Type.I64X2, scalar);
    }

    private @Nullable Node extract(Node x, int index) {
        Type lane = x.type().lane();
        Packed instruction = lane.isFloat() ? null : forLanes(x, PEXTRB, PEXTRW, PEXTRD, PEXTRQ);
        if (index == 0) {
            return op(lane.isFloat() ? MOVAPS : lane == Type.I64 ? MOVQ_STORE : MOVD_STORE, lane, x);
        }
        if (instruction != null) {
            return op(instruction, lane, index, x);
        }
        int words = lane.bytes() / Integer.BYTES;
        return words == 0 ? null : extract(op(PSHUFD, selectors(i -> index * words + i % words), x), 0);
    }

    private @Nullable Node insert(Node x, int index, Node scalar) {
        Type lane = scalar.type();
        Packed instruction =
                lane.isFloat() ? forLanes(x, null, null, INSERTPS) : forLanes(x, PINSRB, PINSRW, PINSRD, PINSRQ);
        if (lane.bits() == Long.SIZE && instruction == null) {
            return index == 0
                    ? op(SHUFPS, x.type(), selectors(i -> i), inFirstLane(scalar), x)
                    : op(PUNPCKLQDQ, x.type(), firstLaneOf(x), inFirstLane(scalar));
        }
        return instruction == null ? null : op(instruction, lane.isFloat() ? index << 4 : index, x, scalar);
    }

    /** A splat need not be made for its first lane alone. */
    private Node firstLaneOf(Node x) {
        return VectorNode.is(x, VectorOp.SPLAT) ? inFirstLane(x.input(0)) : x;
    }

    private Node signBits(Node x) {
        if (x.type().lane() != Type.I16) {
            return op(requireNonNull(forLanes(x, PMOVMSKB, null, MOVMSKPS, MOVMSKPD)), Type.I32, x);
        }
        Node bytes = isWide(x)
                ? op(PACKSSWB, make.at(VectorOp.HALF, 0, x), make.at(VectorOp.HALF, 1, x))
                : op(PACKSSWB, x, make.splat(x.type(), 0));
        return op(PMOVMSKB, Type.I32, bytes);
    }

    private Node any(Node x) {
        Node opposite = make.complemented(x);
        if (opposite == null && Vectors.isMask(x)) {
            return make.scalars().compare(Predicate.NE, op(PMOVMSKB, Type.I32, x), 0);
        }
        Node zeros = opposite != null && Vectors.isMask(opposite)
                ? opposite
                : make.compare(Predicate.EQ, make.asIntegers(Byte.SIZE, x), 0);
        return make.scalars()
                .compare(
                        Predicate.NE,
                        op(PMOVMSKB, Type.I32, zeros),
                        (1L << x.type().bytes()) - 1);
    }
}
