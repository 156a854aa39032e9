package dev.fairway.codegen.x86_64.vector;

import static dev.fairway.codegen.x86_64.asm.Packed.BLENDPS;
import static dev.fairway.codegen.x86_64.asm.Packed.PALIGNR;
import static dev.fairway.codegen.x86_64.asm.Packed.PBLENDW;
import static dev.fairway.codegen.x86_64.asm.Packed.PBROADCASTB;
import static dev.fairway.codegen.x86_64.asm.Packed.PBROADCASTD;
import static dev.fairway.codegen.x86_64.asm.Packed.PBROADCASTQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PBROADCASTW;
import static dev.fairway.codegen.x86_64.asm.Packed.PERM2F128;
import static dev.fairway.codegen.x86_64.asm.Packed.PERMD;
import static dev.fairway.codegen.x86_64.asm.Packed.PERMQ;
import static dev.fairway.codegen.x86_64.asm.Packed.POR;
import static dev.fairway.codegen.x86_64.asm.Packed.PSHUFB;
import static dev.fairway.codegen.x86_64.asm.Packed.PSHUFD;
import static dev.fairway.codegen.x86_64.asm.Packed.PSHUFHW;
import static dev.fairway.codegen.x86_64.asm.Packed.PSHUFLW;
import static dev.fairway.codegen.x86_64.asm.Packed.PSLLDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PSRLDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PUNPCKHBW;
import static dev.fairway.codegen.x86_64.asm.Packed.PUNPCKHDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PUNPCKHQDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PUNPCKHWD;
import static dev.fairway.codegen.x86_64.asm.Packed.PUNPCKLBW;
import static dev.fairway.codegen.x86_64.asm.Packed.PUNPCKLDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PUNPCKLQDQ;
import static dev.fairway.codegen.x86_64.asm.Packed.PUNPCKLWD;
import static dev.fairway.codegen.x86_64.asm.Packed.SHUFPS;
import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Packed;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.graph.VectorOp;
import java.util.Arrays;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The patterns for shuffles. Most instructions do the same to each 128 bits by themselves, so a shuffle that crosses
 * between the halves of 256 first has the halves that it needs brought into place.
 */
final class PackedShuffles extends PackedNodes {
    /** As an index of {@code pshufb}, this gives zero. */
    private static final int ZERO = 0x80;

    PackedShuffles(Vectors make, Set<Feature> features) {
        super(make, features);
    }

    @Nullable
    Node lower(Node x, Node y, int[] indices) {
        int count = indices.length;
        int perHalf = Lanes.NARROW / x.type().lane().bits();
        if (has(PBROADCASTB) && all(count, i -> indices[i] == 0)) {
            return op(
                    requireNonNull(forLanes(x, PBROADCASTB, PBROADCASTW, PBROADCASTD, PBROADCASTQ)),
                    x.type(),
                    isWide(x) ? make.at(VectorOp.HALF, 0, x) : x);
        }
        int parity = indices[0];
        if (x != y && parity < 2 && perHalf > 4 && all(count, i -> indices[i] == 2 * i + parity)) {
            int bits = x.type().lane().bits();
            UnaryOperator<Node> chosen =
                    source -> make.of(VectorOp.LSHR, make.asIntegers(2 * bits, source), (long) parity * bits);
            return make.of(VectorOp.TRUNC, chosen.apply(x), chosen.apply(y));
        }
        if (!all(count, i -> indices[i] % count / perHalf == i / perHalf)) {
            return acrossHalves(x, y, indices, perHalf);
        }
        // From here on an index counts through one half of the first source, and then that half of the second.
        int[] local = new int[count];
        Arrays.setAll(local, i -> indices[i] % perHalf + indices[i] / count * perHalf);
        Node simple =
                all(count, i -> local[i] == local[i % perHalf]) ? repeated(x, y, Arrays.copyOf(local, perHalf)) : null;
        if (simple != null) {
            return simple;
        }
        if (all(count, i -> local[i] % perHalf == i % perHalf)) {
            return blend(x, y, i -> local[i] >= perHalf);
        }
        if (!has(PSHUFB)) {
            return null;
        }
        Node fromX = bytesOf(x, i -> local[i] < perHalf ? local[i] : ZERO);
        return x == y ? fromX : op(POR, fromX, bytesOf(y, i -> local[i] < perHalf ? ZERO : local[i] - perHalf));
    }

    private static boolean all(int count, IntPredicate test) {
        return IntStream.range(0, count).allMatch(test);
    }

    private Node bytesOf(Node source, IntUnaryOperator laneOf) {
        int size = source.type().lane().bytes();
        return op(
                PSHUFB,
                source,
                make.constant(
                        Lanes.with(source.type(), Byte.SIZE),
                        i -> laneOf.applyAsInt(i / size) == ZERO
                                ? ZERO
                                : (long) laneOf.applyAsInt(i / size) * size + i % size));
    }

    private Node blend(Node x, Node y, IntPredicate isSecond) {
        int size = x.type().lane().bytes();
        int unit = size >= Integer.BYTES ? Integer.BYTES : Short.BYTES;
        if (!has(BLENDPS) || size < unit || x.type().bytes() / unit > Byte.SIZE) {
            return make.blend(x, y, isSecond);
        }
        int chosen = IntStream.range(0, x.type().bytes() / unit)
                .map(i -> isSecond.test(i * unit / size) ? 1 << i : 0)
                .sum();
        return op(unit == Integer.BYTES ? BLENDPS : PBLENDW, chosen, x, y);
    }

    /** Returns one or two instructions that do the same to each half; null if there are none. */
    private @Nullable Node repeated(Node x, Node y, int[] pattern) {
        int count = pattern.length;
        int size = x.type().lane().bytes();
        Node first = pattern[0] < count ? x : y;
        Node last = pattern[count - 1] < count ? x : y;
        IntUnaryOperator word =
                i -> pattern[i * Integer.BYTES / size] * size / Integer.BYTES + i % Math.max(1, size / Integer.BYTES);
        if (size >= Integer.BYTES && x == y) {
            return op(PSHUFD, selectors(word), x);
        }
        for (int half = 0; half < 2; half++) {
            int start = half * count / 2;
            if (all(count, i -> pattern[i] == start + i / 2 + pattern[i % 2] / count * count)) {
                Packed unpack = half == 0
                        ? forLanes(x, PUNPCKLBW, PUNPCKLWD, PUNPCKLDQ, PUNPCKLQDQ)
                        : forLanes(x, PUNPCKHBW, PUNPCKHWD, PUNPCKHDQ, PUNPCKHQDQ);
                return op(requireNonNull(unpack), first, last);
            }
        }
        if (size >= Integer.BYTES
                && word.applyAsInt(0) / 4 == word.applyAsInt(1) / 4
                && word.applyAsInt(2) / 4 == word.applyAsInt(3) / 4) {
            return op(SHUFPS, selectors(word), first, last);
        }
        Node shifted = shiftedIn(x, y, pattern);
        if (shifted != null) {
            return shifted;
        }

        if (size == Short.BYTES && x == y && !has(PSHUFB) && all(count, i -> pattern[i] / 4 == pattern[i & 4] / 4)) {
            Node placed = op(PSHUFD, selectors(i -> pattern[i / 2 * 4] / 4 * 2 + i % 2), x);
            return op(PSHUFHW, selectors(i -> pattern[4 + i]), op(PSHUFLW, selectors(i -> pattern[i]), placed));
        }
        return null;
    }

    /** Matches the end of one vector followed by the start of another, either of which may be zeros. */
    private @Nullable Node shiftedIn(Node x, Node y, int[] pattern) {
        int count = pattern.length;
        int size = x.type().lane().bytes();
        for (int start = 1; start < count; start++) {
            int skipped = start;
            Node low = pattern[0] < count ? x : y;
            Node high = pattern[count - 1] < count ? x : y;
            boolean fits = all(count, i -> {
                Node source = pattern[i] < count ? x : y;
                return source == (skipped + i < count ? low : high)
                        && (VectorConstant.isSplatOf(source, 0) || pattern[i] % count == (skipped + i) % count);
            });
            if (fits && VectorConstant.isSplatOf(high, 0)) {
                return op(PSRLDQ, skipped * size, low);
            }
            if (fits && VectorConstant.isSplatOf(low, 0)) {
                return op(PSLLDQ, (count - skipped) * size, high);
            }
            if (fits) {
                return has(PALIGNR)
                        ? op(PALIGNR, skipped * size, high, low)
                        : op(POR, op(PSRLDQ, skipped * size, low), op(PSLLDQ, (count - skipped) * size, high));
            }
        }
        return null;
    }

    private Node acrossHalves(Node x, Node y, int[] indices, int perHalf) {
        int count = indices.length;
        if (x == y && perHalf <= 4) {
            return perHalf == 2
                    ? op(PERMQ, selectors(i -> indices[i]), x)
                    : op(PERMD, x.type(), make.constant(Type.I32X8, i -> indices[i]), x);
        }
        // For each half of the result, the halves of the sources that it reads.
        int[][] needed = new int[2][];
        Arrays.setAll(
                needed,
                h -> Arrays.stream(indices, h * perHalf, (h + 1) * perHalf)
                        .map(index -> index / perHalf)
                        .distinct()
                        .toArray());
        if (needed[0].length <= 2 && needed[1].length <= 2) {
            int[] local = new int[count];
            Arrays.setAll(
                    local, i -> indices[i] % perHalf + (indices[i] / perHalf == needed[i / perHalf][0] ? 0 : count));
            if (perHalf > 4 || all(count, i -> local[i] == local[i % perHalf])) {
                Node first = halves(x, y, needed[0][0], needed[1][0]);
                Node second = halves(x, y, needed[0][needed[0].length - 1], needed[1][needed[1].length - 1]);
                return make.shuffle(first, second, i -> local[i] + i / perHalf * perHalf);
            }
        }
        return make.shuffle(
                make.shuffle(x, x, i -> indices[i] < count ? indices[i] : i),
                make.shuffle(y, y, i -> indices[i] < count ? i : indices[i] - count),
                i -> indices[i] < count ? i : count + i);
    }

    /** Returns two of the sources' four halves. */
    private Node halves(Node x, Node y, int low, int high) {
        return low % 2 == 0 && high == low + 1 ? low == 0 ? x : y : op(PERM2F128, low | high << 4, x, y);
    }
}
