package dev.fairway.codegen.aarch64.vector;

import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.VectorOp.EXTRACT;
import static dev.fairway.ir.graph.VectorOp.INSERT;
import static dev.fairway.ir.graph.VectorOp.SPLAT;

import dev.fairway.codegen.aarch64.asm.Neon;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The patterns that move values into lanes, out of them, and between them. */
final class NeonLanes extends NeonNodes {
    private static final List<Neon> PERMUTATIONS =
            List.of(Neon.ZIP1, Neon.ZIP2, Neon.UZP1, Neon.UZP2, Neon.TRN1, Neon.TRN2);

    /** As an index into a table, this finds nothing. */
    private static final int ABSENT = 0xFF;

    NeonLanes(Vectors make) {
        super(make);
    }

    @Nullable
    Node lower(VectorNode node) {
        Node x = node.input(0);
        Node y = node.input(node.inputCount() - 1);
        Type type = node.type();
        int bits = laneBits(x);
        boolean isFloat = x.type().lane().isFloat();
        return switch (node.kind()) {
            case SHUFFLE -> shuffle(x, y, node.indices());
            case SPLAT -> op(isFloat ? Neon.DUP : Neon.DUP_GENERAL, type, bits, 0, x);
            case EXTRACT -> op(isFloat ? Neon.DUP_SCALAR : Neon.UMOV, type, bits, node.index(), x);
            case INSERT -> op(isFloat ? Neon.INS : Neon.INS_GENERAL, type, bits, node.index(), x, y);
            case ANY -> {
                Node pairs = op(Neon.UMAXP, Type.I64X2, Integer.SIZE, 0, x, x);
                yield make.scalars().compare(Predicate.NE, make.at(VectorOp.EXTRACT, 0, pairs), 0);
            }
            case REDUCE -> {
                Neon across = bits == Long.SIZE ? null : across(node.combination());
                yield across == null ? null : make.at(VectorOp.EXTRACT, 0, op(across, x));
            }
            default -> null;
        };
    }

    private static @Nullable Neon across(VectorOp combination) {
        return switch (combination) {
            case ADD -> Neon.ADDV;
            case SMIN -> Neon.SMINV;
            case SMAX -> Neon.SMAXV;
            case UMIN -> Neon.UMINV;
            case UMAX -> Neon.UMAXV;
            default -> null;
        };
    }

    private Node shuffle(Node x, Node y, int[] indices) {
        int count = indices.length;
        int bits = laneBits(x);
        Node first = indices[0] < count ? x : y;
        Node second = indices[0] < count ? y : x;
        // An instruction's own index, for the sources in this order, is right if it names the same lane of the same
        // source.
        java.util.function.Predicate<IntUnaryOperator> matches = own -> IntStream.range(0, count)
                .allMatch(i -> own.applyAsInt(i) % count == indices[i] % count
                        && (own.applyAsInt(i) < count ? first : second) == (indices[i] < count ? x : y));
        int start = indices[0] % count;
        if (matches.test(i -> start)) {
            return op(Neon.DUP, x.type(), bits, start, first);
        }
        if (matches.test(i -> start + i)) {
            return op(Neon.EXT, x.type(), bits, start * bits / Byte.SIZE, first, second);
        }
        for (Neon permutation : PERMUTATIONS) {
            if (matches.test(i -> source(permutation, i, count))) {
                return op(permutation, first, second);
            }
        }
        int groupBits = (start + 1) * bits;
        if (start > 0 && Integer.bitCount(groupBits) == 1 && groupBits <= Long.SIZE && matches.test(i -> i ^ start)) {
            return op(groupBits == Long.SIZE ? Neon.REV64 : groupBits == Integer.SIZE ? Neon.REV32 : Neon.REV16, first);
        }
        Node fromX = op(Neon.TBL, x, table(indices, 0));
        return x == y ? fromX : op(Neon.TBX, fromX, y, table(indices, 1));
    }

    private static int source(Neon permutation, int lane, int count) {
        int variant = PERMUTATIONS.indexOf(permutation) % 2;
        return switch (permutation) {
            case ZIP1, ZIP2 -> (variant * count + lane) / 2 + lane % 2 * count;
            case UZP1, UZP2 -> 2 * lane + variant;
            default -> (lane & ~1) + variant + lane % 2 * count;
        };
    }

    /** Returns the indices of the bytes that come from one of the sources. */
    private Node table(int[] indices, int source) {
        int count = indices.length;
        int size = Type.I8X16.lanes() / count;
        return make.constant(
                Type.I8X16,
                i -> indices[i / size] / count == source
                        ? (long) (indices[i / size] % count) * size + i % size
                        : ABSENT);
    }
}
