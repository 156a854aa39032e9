package dev.fairway.codegen.x86_64.vector;

import static dev.fairway.codegen.x86_64.asm.Packed.ADDPD;
import static dev.fairway.codegen.x86_64.asm.Packed.ADDPS;
import static dev.fairway.codegen.x86_64.asm.Packed.CMPPD;
import static dev.fairway.codegen.x86_64.asm.Packed.CMPPS;
import static dev.fairway.codegen.x86_64.asm.Packed.CVTDQ2PS;
import static dev.fairway.codegen.x86_64.asm.Packed.CVTTPS2DQ;
import static dev.fairway.codegen.x86_64.asm.Packed.DIVPD;
import static dev.fairway.codegen.x86_64.asm.Packed.DIVPS;
import static dev.fairway.codegen.x86_64.asm.Packed.FMADD231PS;
import static dev.fairway.codegen.x86_64.asm.Packed.MAXPD;
import static dev.fairway.codegen.x86_64.asm.Packed.MAXPS;
import static dev.fairway.codegen.x86_64.asm.Packed.MINPD;
import static dev.fairway.codegen.x86_64.asm.Packed.MINPS;
import static dev.fairway.codegen.x86_64.asm.Packed.MOVD;
import static dev.fairway.codegen.x86_64.asm.Packed.MULPD;
import static dev.fairway.codegen.x86_64.asm.Packed.MULPS;
import static dev.fairway.codegen.x86_64.asm.Packed.PABSB;
import static dev.fairway.codegen.x86_64.asm.Packed.PABSD;
import static dev.fairway.codegen.x86_64.asm.Packed.PABSW;
import static dev.fairway.codegen.x86_64.asm.Packed.PADDB;
import static dev.fairway.codegen.x86_64.asm.Packed.PADDD;
import static dev.fairway.codegen.x86_64.asm.Packed.PADDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PADDSB;
import static dev.fairway.codegen.x86_64.asm.Packed.PADDSW;
import static dev.fairway.codegen.x86_64.asm.Packed.PADDUSB;
import static dev.fairway.codegen.x86_64.asm.Packed.PADDUSW;
import static dev.fairway.codegen.x86_64.asm.Packed.PADDW;
import static dev.fairway.codegen.x86_64.asm.Packed.PAND;
import static dev.fairway.codegen.x86_64.asm.Packed.PANDN;
import static dev.fairway.codegen.x86_64.asm.Packed.PAVGB;
import static dev.fairway.codegen.x86_64.asm.Packed.PAVGW;
import static dev.fairway.codegen.x86_64.asm.Packed.PBLENDVB;
import static dev.fairway.codegen.x86_64.asm.Packed.PCMPEQB;
import static dev.fairway.codegen.x86_64.asm.Packed.PCMPEQD;
import static dev.fairway.codegen.x86_64.asm.Packed.PCMPEQQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PCMPEQW;
import static dev.fairway.codegen.x86_64.asm.Packed.PCMPGTB;
import static dev.fairway.codegen.x86_64.asm.Packed.PCMPGTD;
import static dev.fairway.codegen.x86_64.asm.Packed.PCMPGTQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PCMPGTW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMADDWD;
import static dev.fairway.codegen.x86_64.asm.Packed.PMAXSB;
import static dev.fairway.codegen.x86_64.asm.Packed.PMAXSD;
import static dev.fairway.codegen.x86_64.asm.Packed.PMAXSW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMAXUB;
import static dev.fairway.codegen.x86_64.asm.Packed.PMAXUD;
import static dev.fairway.codegen.x86_64.asm.Packed.PMAXUW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMINSB;
import static dev.fairway.codegen.x86_64.asm.Packed.PMINSD;
import static dev.fairway.codegen.x86_64.asm.Packed.PMINSW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMINUB;
import static dev.fairway.codegen.x86_64.asm.Packed.PMINUD;
import static dev.fairway.codegen.x86_64.asm.Packed.PMINUW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMULDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PMULHUW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMULHW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMULLD;
import static dev.fairway.codegen.x86_64.asm.Packed.PMULLW;
import static dev.fairway.codegen.x86_64.asm.Packed.PMULUDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.POR;
import static dev.fairway.codegen.x86_64.asm.Packed.PSADBW;
import static dev.fairway.codegen.x86_64.asm.Packed.PSLLD;
import static dev.fairway.codegen.x86_64.asm.Packed.PSLLD_IMMEDIATE;
import static dev.fairway.codegen.x86_64.asm.Packed.PSLLQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PSLLQ_IMMEDIATE;
import static dev.fairway.codegen.x86_64.asm.Packed.PSLLVD;
import static dev.fairway.codegen.x86_64.asm.Packed.PSLLVQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PSLLW;
import static dev.fairway.codegen.x86_64.asm.Packed.PSLLW_IMMEDIATE;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRAD;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRAD_IMMEDIATE;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRAVD;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRAW;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRAW_IMMEDIATE;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRLD;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRLD_IMMEDIATE;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRLQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRLQ_IMMEDIATE;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRLVD;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRLVQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRLW;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRLW_IMMEDIATE;
import static dev.fairway.codegen.x86_64.asm.Packed.PSUBB;
import static dev.fairway.codegen.x86_64.asm.Packed.PSUBD;
import static dev.fairway.codegen.x86_64.asm.Packed.PSUBQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PSUBSB;
import static dev.fairway.codegen.x86_64.asm.Packed.PSUBSW;
import static dev.fairway.codegen.x86_64.asm.Packed.PSUBUSB;
import static dev.fairway.codegen.x86_64.asm.Packed.PSUBUSW;
import static dev.fairway.codegen.x86_64.asm.Packed.PSUBW;
import static dev.fairway.codegen.x86_64.asm.Packed.PXOR;
import static dev.fairway.codegen.x86_64.asm.Packed.ROUNDPD;
import static dev.fairway.codegen.x86_64.asm.Packed.ROUNDPS;
import static dev.fairway.codegen.x86_64.asm.Packed.SQRTPD;
import static dev.fairway.codegen.x86_64.asm.Packed.SQRTPS;
import static dev.fairway.codegen.x86_64.asm.Packed.SUBPD;
import static dev.fairway.codegen.x86_64.asm.Packed.SUBPS;

import dev.fairway.codegen.vector.VectorLowering;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Packed;
import dev.fairway.codegen.x86_64.asm.Rounding;
import dev.fairway.codegen.x86_64.op.FloatOps.CompareToMask;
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
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sends each vector operation to its pattern, and has those for arithmetic and comparisons. */
public final class PackedLowering extends PackedNodes implements VectorLowering.Patterns {
    private static final int SUPPRESS_INEXACT = 8;

    private final PackedConversions conversions;
    private final PackedLanes lanes;

    public PackedLowering(Vectors make, Set<Feature> features) {
        super(make, features);
        conversions = new PackedConversions(make, features);
        lanes = new PackedLanes(make, features);
    }

    public static boolean hasMaskedAccess(Type type, Set<Feature> features) {
        return features.contains(Feature.AVX) && type.lane().bits() >= Integer.SIZE;
    }

    @Override
    public boolean hasMaskedAccess(Type type) {
        return hasMaskedAccess(type, features);
    }

    @Override
    public int registerBits() {
        return features.contains(Feature.AVX) ? Lanes.WIDE : Lanes.NARROW;
    }

    @Override
    public @Nullable Node lower(VectorNode node) {
        Node x = node.input(0);
        Node y = node.input(node.inputCount() - 1);
        // The first AVX only keeps 256 bits in a register, so that they are passed as the ABI says.
        if ((isWide(node) || isWide(x))
                && !features.contains(Feature.AVX2)
                && node.kind() != VectorOp.HALF
                && node.kind() != VectorOp.CONCAT) {
            return null;
        }
        Packed direct = direct(node, x);
        if (direct != null) {
            return op(direct, node.type(), node.inputs());
        }
        return switch (node.kind()) {
            case MUL -> node.type().lane() == Type.I64 ? multiplyExtended(x, y) : null;
            case AND -> and(x, y);
            case SHL ->
                shift(
                        x,
                        y,
                        forLanes(x, null, PSLLW_IMMEDIATE, PSLLD_IMMEDIATE, PSLLQ_IMMEDIATE),
                        forLanes(x, null, PSLLW, PSLLD, PSLLQ),
                        forLanes(x, null, null, PSLLVD, PSLLVQ));
            case LSHR ->
                shift(
                        x,
                        y,
                        forLanes(x, null, PSRLW_IMMEDIATE, PSRLD_IMMEDIATE, PSRLQ_IMMEDIATE),
                        forLanes(x, null, PSRLW, PSRLD, PSRLQ),
                        forLanes(x, null, null, PSRLVD, PSRLVQ));
            case ASHR ->
                shift(
                        x,
                        y,
                        forLanes(x, null, PSRAW_IMMEDIATE, PSRAD_IMMEDIATE),
                        forLanes(x, null, PSRAW, PSRAD),
                        forLanes(x, null, null, PSRAVD));
            case FMIN, FMAX -> minimumOrMaximum(node.kind(), x, y);
            case FLOOR -> round(Rounding.DOWN, x);
            case CEIL -> round(Rounding.UP, x);
            case TRUNCATE -> round(Rounding.TOWARDS_ZERO, x);
            case NEAREST -> round(Rounding.NEAREST, x);
            case COMPARE ->
                node.predicate().isFloat()
                        ? compareFloats(node.predicate(), x, y)
                        : compareIntegers(node.predicate(), x, y);
            case SELECT -> select(x, node.input(1), y);
            default -> node.kind().form() == VectorOp.Form.OTHER ? lanes.lower(node) : conversions.lower(node);
        };
    }

    /** Returns the one instruction that does an operation; null if there is none. */
    private @Nullable Packed direct(VectorNode node, Node x) {
        return switch (node.kind()) {
            case ADD -> forLanes(x, PADDB, PADDW, PADDD, PADDQ);
            case SUB -> forLanes(x, PSUBB, PSUBW, PSUBD, PSUBQ);
            case MUL -> forLanes(x, null, PMULLW, PMULLD);
            case SMULH -> forLanes(x, null, PMULHW);
            case UMULH -> forLanes(x, null, PMULHUW);
            case SMUL_LOW -> has(PMULDQ) ? PMULDQ : null;
            case UMUL_LOW -> PMULUDQ;
            case OR -> POR;
            case XOR -> PXOR;
            case SMIN -> forLanes(x, PMINSB, PMINSW, PMINSD);
            case SMAX -> forLanes(x, PMAXSB, PMAXSW, PMAXSD);
            case UMIN -> forLanes(x, PMINUB, PMINUW, PMINUD);
            case UMAX -> forLanes(x, PMAXUB, PMAXUW, PMAXUD);
            case SADD_SAT -> forLanes(x, PADDSB, PADDSW);
            case UADD_SAT -> forLanes(x, PADDUSB, PADDUSW);
            case SSUB_SAT -> forLanes(x, PSUBSB, PSUBSW);
            case USUB_SAT -> forLanes(x, PSUBUSB, PSUBUSW);
            case AVERAGE -> forLanes(x, PAVGB, PAVGW);
            case ABS -> forLanes(x, PABSB, PABSW, PABSD);
            case FADD -> forFloats(x, ADDPS, ADDPD);
            case FSUB -> forFloats(x, SUBPS, SUBPD);
            case FMUL -> forFloats(x, MULPS, MULPD);
            case FDIV -> forFloats(x, DIVPS, DIVPD);
            case SQRT -> forFloats(x, SQRTPS, SQRTPD);
            case FMA -> has(FMADD231PS) ? FMADD231PS : null;
            case SITOF -> forLanes(x, null, null, CVTDQ2PS);
            case FTOSI_OR_MIN -> forLanes(x, null, null, CVTTPS2DQ);
            case DOT -> PMADDWD;
            case SAD -> PSADBW;
            default -> null;
        };
    }

    private @Nullable Node multiplyExtended(Node x, Node y) {
        if (isExtended(x, VectorOp.ZEXT) && isExtended(y, VectorOp.ZEXT)) {
            return op(PMULUDQ, x, y);
        }
        return has(PMULDQ) && isExtended(x, VectorOp.SEXT) && isExtended(y, VectorOp.SEXT) ? op(PMULDQ, x, y) : null;
    }

    /** Tells whether i64 lanes are the extensions of their lower halves. */
    private static boolean isExtended(Node x, VectorOp extension) {
        if (x instanceof VectorConstant known) {
            return IntStream.range(0, x.type().lanes())
                    .mapToLong(known::lane)
                    .allMatch(lane -> extension == VectorOp.SEXT ? lane == (int) lane : lane >>> Integer.SIZE == 0);
        }
        return VectorNode.is(x, extension)
                || (VectorNode.is(x, VectorOp.SPLAT) && x.input(0).op() == extension.scalar());
    }

    private Node and(Node x, Node y) {
        Node notX = make.complemented(x);
        Node notY = notX == null ? make.complemented(y) : null;
        return notX != null ? op(PANDN, notX, y) : notY != null ? op(PANDN, notY, x) : op(PAND, x, y);
    }

    private @Nullable Node shift(
            Node x, Node count, @Nullable Packed byConstant, @Nullable Packed byOne, @Nullable Packed byEach) {
        int mask = x.type().lane().bits() - 1;
        if (count instanceof Constant known) {
            return byConstant == null ? null : op(byConstant, (int) known.value() & mask, x);
        }
        if (count.type().isVector()) {
            return byEach == null ? null : op(byEach, x, make.of(VectorOp.AND, count, mask));
        }
        return byOne == null
                ? null
                : op(byOne, x, op(MOVD, Type.I64X2, make.scalars().binary(Op.AND, count, mask)));
    }

    /** As for scalars: both ways round, the two answers combined, and a NaN made canonical. */
    private Node minimumOrMaximum(VectorOp kind, Node x, Node y) {
        Packed instruction = kind == VectorOp.FMIN ? forFloats(x, MINPS, MINPD) : forFloats(x, MAXPS, MAXPD);
        Node one = op(instruction, x, y);
        Node other = op(instruction, y, x);
        Node either = op(POR, one, other);
        Node result = kind == VectorOp.FMIN ? either : op(forFloats(x, SUBPS, SUBPD), either, op(PXOR, one, other));
        Node isNan = op(forFloats(x, CMPPS, CMPPD), CompareToMask.PREDICATES.indexOf(Predicate.FUNO), x, y);
        // The sign, the exponent and the quiet bit take this many.
        Node payload = x.type().lane() == Type.F32
                ? op(Packed.PSRLD_IMMEDIATE, 10, isNan)
                : op(Packed.PSRLQ_IMMEDIATE, 13, isNan);
        return op(PXOR, op(POR, result, isNan), payload);
    }

    private @Nullable Node round(Rounding direction, Node x) {
        return has(ROUNDPS) ? op(forFloats(x, ROUNDPS, ROUNDPD), SUPPRESS_INEXACT | direction.ordinal(), x) : null;
    }

    private @Nullable Node compareFloats(Predicate predicate, Node x, Node y) {
        boolean exchange = !CompareToMask.PREDICATES.contains(predicate);
        int code = CompareToMask.PREDICATES.indexOf(exchange ? predicate.swapped() : predicate);
        return code < 0
                ? null
                : op(forFloats(x, CMPPS, CMPPD), Lanes.mask(x.type()), code, exchange ? y : x, exchange ? x : y);
    }

    private @Nullable Node compareIntegers(Predicate predicate, Node x, Node y) {
        Packed instruction = switch (predicate) {
            case EQ -> forLanes(x, PCMPEQB, PCMPEQW, PCMPEQD, PCMPEQQ);
            case SGT -> forLanes(x, PCMPGTB, PCMPGTW, PCMPGTD, PCMPGTQ);
            case ULE -> forLanes(x, PMINUB, PMINUW, PMINUD);
            case UGE -> forLanes(x, PMAXUB, PMAXUW, PMAXUD);
            default -> null;
        };
        if (instruction == null) {
            return null;
        }
        Node result = op(instruction, x, y);
        return predicate.domain() == Predicate.Domain.UNSIGNED ? make.compare(Predicate.EQ, result, x) : result;
    }

    private Node select(Node mask, Node ifSet, Node ifClear) {
        if (mask instanceof VectorNode test
                && test.kind() == VectorOp.COMPARE
                && test.predicate().isFloat()) {
            boolean isInOrder = test.input(0) == ifSet && test.input(1) == ifClear;
            Predicate predicate =
                    isInOrder ? test.predicate() : test.predicate().swapped();
            if ((isInOrder || (test.input(0) == ifClear && test.input(1) == ifSet))
                    && (predicate == Predicate.FOLT || predicate == Predicate.FOGT)) {
                return op(
                        predicate == Predicate.FOLT ? forFloats(ifSet, MINPS, MINPD) : forFloats(ifSet, MAXPS, MAXPD),
                        ifSet,
                        ifClear);
            }
        }
        Node opposite = make.complemented(mask);
        if (opposite != null) {
            return make.select(opposite, ifClear, ifSet);
        }
        return has(PBLENDVB) && Vectors.isMask(mask)
                ? op(PBLENDVB, ifClear, ifSet, mask)
                : op(POR, op(PAND, ifSet, mask), op(PANDN, mask, ifClear));
    }
}
