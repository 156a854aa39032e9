package dev.fairway.ir.analysis;

import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.OFFSET;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.SUB;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A value that is {@code base + phi * scale} for a phi of a loop's header, where base and scale are invariant: Graal's
 * derived induction variable. It is a chain of operations, each on the one before and on an invariant.
 *
 * @param source the value from which this one is computed; null for the phi itself
 */
public record AffineValue(Node value, @Nullable AffineValue source) {
    private static final int MAX_CHAIN = 32;

    /** The most values that are followed from one phi. */
    private static final int MAX_DERIVED = 200;

    /** Keeps constant scales and offsets so small that neither they nor their products wrap around. */
    private static final long MAX_FACTOR = 1 << 20;

    /**
     * Returns null if a value is invariant, or not affine. Extensions count as if they changed no value: see {@link
     * #extended}.
     */
    public static @Nullable AffineValue of(Node value, LoopInvariants invariants) {
        return of(value, invariants, MAX_CHAIN);
    }

    private static @Nullable AffineValue of(Node value, LoopInvariants invariants, int depth) {
        if (value instanceof Phi phi) {
            return phi.block() == invariants.header() ? new AffineValue(phi, null) : null;
        }
        Node operand = null;
        if (isExtension(value) || (value.is(Op.TRUNC) && value.type() != Type.BOOL)) {
            operand = value.input(0);
        } else if (value instanceof Binary binary && isLinear(binary)) {
            operand = invariants.contains(binary.right())
                    ? binary.left()
                    : invariants.contains(binary.left()) ? binary.right() : null;
        }
        AffineValue source = operand == null || depth == 0 ? null : of(operand, invariants, depth - 1);
        return source == null ? null : new AffineValue(value, source);
    }

    /** Lists what accepted binary operations compute from a phi, each value after its source. The phi comes first. */
    public static List<AffineValue> derivedFrom(Phi phi, LoopInvariants invariants, Predicate<Binary> accepted) {
        List<AffineValue> found = new ArrayList<>();
        found.add(new AffineValue(phi, null));
        for (int i = 0; i < found.size() && found.size() < MAX_DERIVED; i++) {
            AffineValue source = found.get(i);
            for (Use use = source.value.firstUse(); use != null; use = use.next()) {
                if (use.user() instanceof Binary user
                        && isLinear(user)
                        && accepted.test(user)
                        && invariants.contains(user.input(1 - use.index()))) {
                    found.add(new AffineValue(user, source));
                }
            }
        }
        return found;
    }

    private static boolean isLinear(Binary node) {
        return switch (node.op()) {
            case ADD, SUB, MUL, OFFSET -> true;
            case SHL ->
                node.right() instanceof Constant count
                        && Long.compareUnsigned(count.value(), node.type().bits()) < 0;
            default -> false;
        };
    }

    private static boolean isExtension(Node value) {
        return value.is(Op.SEXT) || value.is(Op.ZEXT);
    }

    /**
     * Returns the last extension in the chain; null if there is none. Beyond that, this is linear only until its source
     * wraps.
     */
    public @Nullable AffineValue extended() {
        return source == null ? null : isExtension(value) ? this : source.extended();
    }

    public Phi phi() {
        return source == null ? (Phi) value : source.phi();
    }

    /** Returns what this value is when the phi has a given one. At zero, that is the base. */
    public Node at(Node phiValue, Folder fold) {
        if (source == null) {
            return phiValue;
        }
        Node operand = source.at(phiValue, fold);
        if (value instanceof Convert) {
            return fold.convert(value.op(), value.type(), operand);
        }
        return isLeft() ? fold.binary(value.op(), operand, invariant()) : fold.binary(value.op(), invariant(), operand);
    }

    /** Returns by how much this value changes when the phi does by a step. */
    public Node stride(Node step, Folder fold) {
        if (source == null) {
            return step;
        }
        Node scale = source.stride(step, fold);
        return switch (value.op()) {
            case SEXT, ZEXT, TRUNC -> fold.resize(Op.SEXT, value.type(), scale);
            case MUL, SHL -> fold.binary(value.op(), scale, invariant());
            case SUB -> isLeft() ? scale : fold.negate(scale);
            default -> scale;
        };
    }

    /** Returns the scale if that is a small constant and no narrow product may wrap around; else zero. */
    public long constantScale() {
        if (source == null) {
            return 1;
        }
        long scale = value.is(Op.TRUNC) ? 0 : source.constantScale();
        if (value.is(Op.MUL) || value.is(Op.SHL)) {
            long operand = smallOperand();
            return small(
                    value.is(Op.MUL) ? scale * operand : operand > 0 && operand < Integer.SIZE ? scale << operand : 0);
        }
        return value.is(Op.SUB) && !isLeft() ? -scale : scale;
    }

    /**
     * Returns by how much this value exceeds the phi, if only small constants are added and none may wrap; else zero.
     */
    public long constantOffset() {
        long offset = 0;
        for (AffineValue link = this; link.source != null; link = link.source) {
            long addend = link.value.is(Op.ADD) || link.value.is(Op.OFFSET) ? link.smallOperand() : 0;
            if (addend == 0) {
                return 0;
            }
            offset += addend;
        }
        return offset;
    }

    private long smallOperand() {
        boolean cannotWrap = value.type().bits() == Long.SIZE || ((Binary) value).noOverflow();
        return cannotWrap && invariant() instanceof Constant constant ? small(constant.value()) : 0;
    }

    private static long small(long number) {
        return number >= -MAX_FACTOR && number <= MAX_FACTOR ? number : 0;
    }

    private boolean isLeft() {
        return value.input(0) == requireNonNull(source).value;
    }

    private Node invariant() {
        return value.input(isLeft() ? 1 : 0);
    }
}
