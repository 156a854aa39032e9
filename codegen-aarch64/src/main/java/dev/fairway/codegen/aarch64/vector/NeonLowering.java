package dev.fairway.codegen.aarch64.vector;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.aarch64.asm.Neon;
import dev.fairway.codegen.vector.VectorLowering;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sends each vector operation to its pattern, and has those for arithmetic, comparisons and conversions. */
public final class NeonLowering extends NeonNodes implements VectorLowering.Patterns {
    private final NeonLanes lanes;

    public NeonLowering(Vectors make) {
        super(make);
        lanes = new NeonLanes(make);
    }

    @Override
    public int registerBits() {
        return Lanes.NARROW;
    }

    @Override
    public boolean hasMaskedAccess(Type type) {
        return false;
    }

    @Override
    public @Nullable Node lower(VectorNode node) {
        Node x = node.input(0);
        Node y = node.input(node.inputCount() - 1);
        Type type = node.type();
        int bits = laneBits(x);
        Neon direct = direct(node.kind(), bits);
        if (direct != null) {
            return op(direct, type, bits, 0, node.inputs());
        }
        return switch (node.kind()) {
            case ADD -> add(x, y);
            case SUB ->
                VectorConstant.isSplatOf(x, 0)
                        ? op(Neon.NEG, y)
                        : isOwn(y, VectorOp.MUL) && bits < Long.SIZE
                                ? op(Neon.MLS, x, y.input(0), y.input(1))
                                : op(Neon.SUB, x, y);
            case MUL -> multiply(null, x, y);
            case SMUL_LOW, UMUL_LOW ->
                op(
                        node.kind() == VectorOp.SMUL_LOW ? Neon.SMULL : Neon.UMULL,
                        type,
                        Integer.SIZE,
                        0,
                        op(Neon.XTN, type, Integer.SIZE, 0, x),
                        op(Neon.XTN, type, Integer.SIZE, 0, y));
            case AND ->
                isInverse(y)
                        ? op(Neon.BIC, x, y.input(0))
                        : isInverse(x) ? op(Neon.BIC, y, x.input(0)) : op(Neon.AND, x, y);
            case XOR -> isInverse(node) ? op(Neon.MVN, x) : op(Neon.EOR, x, y);
            case SHL, LSHR, ASHR -> shift(node.kind(), x, y);
            case FMUL -> multiplyFloats(x, y);
            case FMA -> op(Neon.FMLA, y, x, node.input(1));
            case COMPARE -> compare(node.predicate(), x, y);
            case SELECT ->
                x instanceof VectorNode test && test.detail() == Predicate.NE
                        ? make.select(requireNonNull(make.complemented(x)), y, node.input(1))
                        : op(Neon.BSL, type, bits, 0, node.inputs());
            case SEXT -> op(Neon.SSHLL, type, bits, node.index(), x);
            case ZEXT -> op(Neon.USHLL, type, bits, node.index(), x);
            case FEXT -> op(Neon.FCVTL, type, bits, node.index(), x);
            case SNARROW -> narrow(Neon.SQXTN, Neon.SQXTN2, node);
            case UNARROW -> narrow(Neon.SQXTUN, Neon.SQXTUN2, node);
            case FNARROW -> narrow(Neon.FCVTN, Neon.FCVTN2, node);
            case DOT -> op(Neon.ADDP, op(Neon.SMULL, type, bits, 0, x, y), op(Neon.SMULL, type, bits, 1, x, y));
            case SAD -> sumOfDistances(node);
            default -> lanes.lower(node);
        };
    }

    /** Returns the one instruction that does an operation; null if there is none. */
    private static @Nullable Neon direct(VectorOp kind, int bits) {
        boolean isLong = bits == Long.SIZE;
        return switch (kind) {
            case OR -> Neon.ORR;
            case SMIN -> isLong ? null : Neon.SMIN;
            case SMAX -> isLong ? null : Neon.SMAX;
            case UMIN -> isLong ? null : Neon.UMIN;
            case UMAX -> isLong ? null : Neon.UMAX;
            case AVERAGE -> isLong ? null : Neon.URHADD;
            case SADD_SAT -> Neon.SQADD;
            case UADD_SAT -> Neon.UQADD;
            case SSUB_SAT -> Neon.SQSUB;
            case USUB_SAT -> Neon.UQSUB;
            case ABS -> Neon.ABS;
            case POPCOUNT -> bits == Byte.SIZE ? Neon.CNT : null;
            case FADD -> Neon.FADD;
            case FSUB -> Neon.FSUB;
            case FDIV -> Neon.FDIV;
            case FMIN -> Neon.FMIN;
            case FMAX -> Neon.FMAX;
            case FNEG -> Neon.FNEG;
            case FABS -> Neon.FABS;
            case SQRT -> Neon.FSQRT;
            case FLOOR -> Neon.FRINTM;
            case CEIL -> Neon.FRINTP;
            case TRUNCATE -> Neon.FRINTZ;
            case NEAREST -> Neon.FRINTN;
            case SITOF -> Neon.SCVTF;
            case UITOF -> Neon.UCVTF;
            case FTOSI -> Neon.FCVTZS;
            case FTOUI -> Neon.FCVTZU;
            case SADD_PAIRS -> Neon.SADDLP;
            case UADD_PAIRS -> Neon.UADDLP;
            case SWIZZLE -> Neon.TBL;
            default -> null;
        };
    }

    private static boolean isOwn(Node node, VectorOp kind) {
        return VectorNode.is(node, kind) && node.hasOneUse();
    }

    private static boolean isInverse(Node node) {
        return VectorNode.is(node, VectorOp.XOR) && VectorConstant.isSplatOf(node.input(1), -1);
    }

    private Node add(Node x, Node y) {
        Node fused = accumulate(x, y);
        fused = fused != null ? fused : accumulate(y, x);
        return fused != null ? fused : op(Neon.ADD, x, y);
    }

    /** Returns an instruction that computes a term and adds it to a sum; null if there is none. */
    private @Nullable Node accumulate(Node sum, Node addend) {
        if (!(addend instanceof VectorNode term) || !term.hasOneUse()) {
            return null;
        }
        Node x = term.input(0);
        int bits = laneBits(x);
        return switch (term.kind()) {
            case MUL -> multiply(sum, x, term.input(1));
            case SEXT -> op(Neon.SADDW, sum.type(), bits, term.index(), sum, x);
            case ZEXT -> op(Neon.UADDW, sum.type(), bits, term.index(), sum, x);
            case SADD_PAIRS -> op(Neon.SADALP, sum.type(), bits, 0, sum, x);
            case UADD_PAIRS -> op(Neon.UADALP, sum.type(), bits, 0, sum, x);
            case SAD ->
                op(
                        Neon.UADALP,
                        sum.type(),
                        Integer.SIZE,
                        0,
                        sum,
                        sumOfDistances(term).input(0));
            case LSHR ->
                term.input(1) instanceof Constant count && count.value() > 0 && count.value() < bits
                        ? op(Neon.USRA, sum.type(), bits, (int) count.value(), sum, x)
                        : null;
            default -> null;
        };
    }

    /** Adds the product to a sum, if there is one. */
    private @Nullable Node multiply(@Nullable Node sum, Node x, Node y) {
        if (x instanceof VectorNode left
                && y instanceof VectorNode right
                && left.kind() == right.kind()
                && (left.kind() == VectorOp.SEXT || left.kind() == VectorOp.ZEXT)
                && left.index() == right.index()) {
            boolean isSigned = left.kind() == VectorOp.SEXT;
            int bits = laneBits(x) / 2;
            return sum == null
                    ? op(isSigned ? Neon.SMULL : Neon.UMULL, x.type(), bits, left.index(), x.input(0), y.input(0))
                    : op(isSigned ? Neon.SMLAL : Neon.UMLAL, x.type(), bits, left.index(), sum, x.input(0), y.input(0));
        }
        return laneBits(x) == Long.SIZE ? null : sum == null ? op(Neon.MUL, x, y) : op(Neon.MLA, sum, x, y);
    }

    /** A factor that is the same in all lanes is read from where it is. */
    private Node multiplyFloats(Node x, Node y) {
        for (int i = 0; i < 2; i++) {
            Node other = i == 0 ? x : y;
            if ((i == 0 ? y : x) instanceof VectorNode factor) {
                if (factor.kind() == VectorOp.SPLAT && !factor.input(0).isLeaf()) {
                    return op(Neon.FMUL_LANE, other, factor.input(0));
                }
                if (factor.kind() == VectorOp.SHUFFLE
                        && Arrays.stream(factor.indices()).allMatch(index -> index == factor.index())) {
                    return op(
                            Neon.FMUL_LANE,
                            x.type(),
                            laneBits(x),
                            factor.index() % x.type().lanes(),
                            other,
                            factor.input(factor.index() / x.type().lanes()));
                }
            }
        }
        return op(Neon.FMUL, x, y);
    }

    /** A shift by a register goes left, and right for a negative count. */
    private Node shift(VectorOp kind, Node x, Node count) {
        int bits = laneBits(x);
        if (count instanceof Constant known) {
            int places = (int) known.value() & (bits - 1);
            return places == 0
                    ? x
                    : op(
                            kind == VectorOp.SHL ? Neon.SHL : kind == VectorOp.LSHR ? Neon.USHR : Neon.SSHR,
                            x.type(),
                            bits,
                            places,
                            x);
        }
        Node each = count.type().isVector()
                ? count
                : make.splat(x.type(), make.scalars().resize(Op.ZEXT, x.type().lane(), count));
        Node places = make.of(VectorOp.AND, each, bits - 1);
        return op(
                kind == VectorOp.ASHR ? Neon.SSHL : Neon.USHL, x, kind == VectorOp.SHL ? places : op(Neon.NEG, places));
    }

    private @Nullable Node compare(Predicate predicate, Node x, Node y) {
        if (predicate == Predicate.SLE || predicate == Predicate.ULE) {
            return compare(predicate.swapped(), y, x);
        }
        Neon instruction = switch (predicate) {
            case EQ -> Neon.CMEQ;
            case SGT -> Neon.CMGT;
            case SGE -> Neon.CMGE;
            case UGT -> Neon.CMHI;
            case UGE -> Neon.CMHS;
            case FOEQ -> Neon.FCMEQ;
            case FOGT -> Neon.FCMGT;
            case FOGE -> Neon.FCMGE;
            default -> null;
        };
        return instruction == null ? null : op(instruction, Lanes.mask(x.type()), laneBits(x), 0, x, y);
    }

    private Node narrow(Neon lower, Neon upper, VectorNode node) {
        int bits = laneBits(node);
        return op(upper, node.type(), bits, 0, op(lower, node.type(), bits, 0, node.input(0)), node.input(1));
    }

    private Node sumOfDistances(VectorNode node) {
        Node sums = VectorConstant.isSplatOf(node.input(1), 0) ? node.input(0) : op(Neon.UABD, node.inputs());
        for (int bits = Byte.SIZE; bits < Long.SIZE; bits *= 2) {
            sums = op(Neon.UADDLP, Lanes.with(node.type(), 2 * bits), bits, 0, sums);
        }
        return sums;
    }
}
