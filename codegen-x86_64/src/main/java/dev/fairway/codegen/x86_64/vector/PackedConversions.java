package dev.fairway.codegen.x86_64.vector;

import static dev.fairway.codegen.x86_64.asm.Packed.CVTDQ2PD;
import static dev.fairway.codegen.x86_64.asm.Packed.CVTPD2PS;
import static dev.fairway.codegen.x86_64.asm.Packed.CVTPS2PD;
import static dev.fairway.codegen.x86_64.asm.Packed.CVTTPD2DQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PACKSSDW;
import static dev.fairway.codegen.x86_64.asm.Packed.PACKSSWB;
import static dev.fairway.codegen.x86_64.asm.Packed.PACKUSDW;
import static dev.fairway.codegen.x86_64.asm.Packed.PACKUSWB;
import static dev.fairway.codegen.x86_64.asm.Packed.PERMQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PMADDUBSW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMADDWD;
import static dev.fairway.codegen.x86_64.asm.Packed.PMOVSXBW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMOVSXDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PMOVSXWD;
import static dev.fairway.codegen.x86_64.asm.Packed.PMOVZXBW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMOVZXDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PMOVZXWD;
import static dev.fairway.codegen.x86_64.asm.Packed.PSHUFD;
import static dev.fairway.codegen.x86_64.asm.Packed.PUNPCKLQDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.SHUFPS;

import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Packed;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The patterns that change the type of lanes. */
final class PackedConversions extends PackedNodes {
    PackedConversions(Vectors make, Set<Feature> features) {
        super(make, features);
    }

    @Nullable
    Node lower(VectorNode node) {
        Node x = node.input(0);
        Node y = node.input(node.inputCount() - 1);
        Type type = node.type();
        Type lane = x.type().lane();
        return switch (node.kind()) {
            case FTOSI -> lane == Type.F32 ? saturatingToInteger(x) : null;
            case SEXT -> extend(node, forLanes(x, PMOVSXBW, PMOVSXWD, PMOVSXDQ));
            case ZEXT -> extend(node, forLanes(x, PMOVZXBW, PMOVZXWD, PMOVZXDQ));
            case FEXT -> op(CVTPS2PD, type, halfOf(x, node.index()));
            case SITOF_WIDE -> op(CVTDQ2PD, type, halfOf(x, node.index()));
            case TRUNC -> truncate(type, x, y);
            case SNARROW -> pack(forLanes(x, null, PACKSSWB, PACKSSDW), type, x, y);
            case UNARROW -> pack(forLanes(x, null, PACKUSWB, PACKUSDW), type, x, y);
            case FNARROW -> narrowFloats(CVTPD2PS, type, x, y);
            case FTOSI_NARROW -> narrowFloats(CVTTPD2DQ, type, x, y);
            case UADD_PAIRS ->
                lane == Type.I8 && has(PMADDUBSW) ? op(PMADDUBSW, type, x, make.splat(x.type(), 1)) : null;
            case SADD_PAIRS ->
                lane == Type.I16
                        ? op(PMADDWD, type, x, make.splat(x.type(), 1))
                        : lane == Type.I8 && has(PMADDUBSW) ? op(PMADDUBSW, type, make.splat(x.type(), 1), x) : null;
            default -> null;
        };
    }

    /**
     * The least integer, which stands for all that does not fit, becomes the greatest above the range, and 0 for NaN.
     */
    private Node saturatingToInteger(Node x) {
        Node isAbove = make.compare(Predicate.FOGE, x, make.splatFloat(x.type(), 0x1p31));
        return make.of(
                VectorOp.AND,
                make.of(VectorOp.XOR, make.of(VectorOp.FTOSI_OR_MIN, x), isAbove),
                make.compare(Predicate.FORD, x, x));
    }

    /** The upper half of 128 bits is sooner interleaved than moved down. */
    private @Nullable Node extend(VectorNode node, @Nullable Packed instruction) {
        return instruction == null || (!isWide(node) && node.index() == 1)
                ? null
                : op(instruction, node.type(), halfOf(node.input(0), node.index()));
    }

    /**
     * Returns a vector that starts with a half of another. That of a load or of two halves will be found for nothing.
     */
    private Node halfOf(Node x, int half) {
        Node source = Vectors.withoutCast(x);
        boolean isComputed = !(source instanceof Load || VectorNode.is(source, VectorOp.CONCAT));
        return isWide(x) && !(half == 0 && isComputed)
                ? make.at(VectorOp.HALF, half, x)
                : half == 0 ? x : op(PSHUFD, selectors(i -> i | 2), x);
    }

    /** Packing saturates, so the lanes are first brought into a range that it leaves alone. */
    private Node truncate(Type type, Node x, Node y) {
        int bits = type.lane().bits();
        if (bits == Integer.SIZE) {
            return inOrder(op(SHUFPS, type, selectors(i -> 2 * i), x, y));
        }
        Packed unsigned = forLanes(x, null, PACKUSWB, PACKUSDW);
        if (unsigned == null || (Vectors.isMask(x) && Vectors.isMask(y))) {
            return inOrder(
                    op(bits == Byte.SIZE ? PACKSSWB : PACKSSDW, type, signExtended(x, bits), signExtended(y, bits)));
        }
        return inOrder(op(unsigned, type, zeroExtended(x, bits), zeroExtended(y, bits)));
    }

    private Node signExtended(Node x, int bits) {
        return Vectors.isMask(x) ? x : make.of(VectorOp.ASHR, make.of(VectorOp.SHL, x, bits), bits);
    }

    private Node zeroExtended(Node x, int bits) {
        boolean isClear = VectorNode.is(x, VectorOp.LSHR)
                && x.input(1) instanceof Constant count
                && count.value() >= bits
                && count.value() < 2L * bits;
        return isClear ? x : make.of(VectorOp.AND, x, (1L << bits) - 1);
    }

    private @Nullable Node pack(@Nullable Packed instruction, Type type, Node x, Node y) {
        return instruction == null ? null : inOrder(op(instruction, type, x, y));
    }

    /** Each 128 bits are packed by themselves, which leaves the middle quarters of 256 exchanged. */
    private Node inOrder(Node packed) {
        return isWide(packed) ? op(PERMQ, selectors(i -> i / 2 + i % 2 * 2), packed) : packed;
    }

    private Node narrowFloats(Packed instruction, Type type, Node x, Node y) {
        Node low = op(instruction, Lanes.half(type), x);
        Node high = op(instruction, Lanes.half(type), y);
        return isWide(x) ? make.of(VectorOp.CONCAT, low, high) : op(PUNPCKLQDQ, low, high);
    }
}
