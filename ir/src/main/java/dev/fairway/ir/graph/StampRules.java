package dev.fairway.ir.graph;

import dev.fairway.ir.Type;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The {@link Stamp} of each operation's result, given those of its operands. No rule relies on a promise. */
public final class StampRules {
    private StampRules() {}

    /** Tells whether the stamps of a node's first and last input can say anything about its own. */
    public static boolean passesStampsOn(Node node) {
        return switch (node.op()) {
            case ADD, SUB, MUL, AND, OR, XOR, SHL, LSHR, ASHR, ZEXT, SEXT, TRUNC, SELECT, EXPECT -> true;
            default -> false;
        };
    }

    /** Gives a stamp to a node, and first to all that it needs and that have none. */
    static Stamp infer(FloatingNode root) {
        ArrayDeque<FloatingNode> path = null;
        for (FloatingNode node = root; ; ) {
            FloatingNode missing = inputWithoutStamp(node);
            if (missing == null || (path != null && closesCycle(path, node))) {
                Stamp stamp = missing == null ? fromInputs(node) : Stamp.unrestricted(node.type());
                node.stamp = stamp;
                if (path == null || path.isEmpty()) {
                    return stamp;
                }
                node = path.pop();
            } else {
                path = path == null ? new ArrayDeque<>() : path;
                path.push(node);
                node = missing;
            }
        }
    }

    /** Values in a loop that has lost its entry may depend on themselves. Looking seldom keeps the work linear. */
    private static boolean closesCycle(ArrayDeque<FloatingNode> path, FloatingNode node) {
        return Integer.bitCount(path.size()) == 1 && path.contains(node);
    }

    private static @Nullable FloatingNode inputWithoutStamp(FloatingNode node) {
        for (int i = passesStampsOn(node) ? node.inputCount() - 1 : -1; i >= 0; i--) {
            if (node.input(i) instanceof FloatingNode input && input.stamp == null && passesStampsOn(input)) {
                return input;
            }
        }
        return null;
    }

    private static Stamp fromInputs(FloatingNode node) {
        Type type = node.type();
        if (passesStampsOn(node)) {
            Node first = node.input(node instanceof Select ? 1 : 0);
            return of(node, first.stamp(), node.input(node.inputCount() - 1).stamp());
        }
        return switch (node.op()) {
            case CONSTANT -> Stamp.constant(type, ((Constant) node).value());
            case SLOT -> Stamp.of(0, 0, Range.between(type, 1, -1));
            case CLZ, CTZ, POPCOUNT -> Stamp.of(0, 0, Range.between(type, 0, type.bits()));
            default -> Stamp.unrestricted(type);
        };
    }

    /** Takes a node that {@link #passesStampsOn}, and stamps of its operands: for a select, of the two values. */
    public static Stamp of(Node node, Stamp a, Stamp b) {
        Type type = node.type();
        return switch (node.op()) {
            case AND -> Stamp.ofBits(type, a.zeros() | b.zeros(), a.ones() & b.ones());
            case OR -> Stamp.ofBits(type, a.zeros() & b.zeros(), a.ones() | b.ones());
            case XOR -> exclusiveOr(a, b);
            case ADD -> sum(a, b);
            case SUB -> Stamp.of(0, 0, a.range().plus(b.range().negated()));
            case MUL -> product(a, b);
            case SHL, LSHR, ASHR -> b.isConstant() ? shift(node.op(), a, (int) b.value()) : anyShift(node.op(), a);
            case ZEXT ->
                Stamp.of(
                        a.zeros() | ~Constant.mask(a.type()),
                        a.ones(),
                        a.range().extended(type, false));
            case SEXT -> Stamp.of(a.zeros(), a.ones(), a.range().extended(type, true));
            case TRUNC -> Stamp.of(a.zeros(), a.ones(), a.range().truncated(type));
            case SELECT -> either(a, b);
            default -> a;
        };
    }

    private static Stamp exclusiveOr(Stamp a, Stamp b) {
        long known = (a.zeros() | a.ones()) & (b.zeros() | b.ones());
        long value = a.ones() ^ b.ones();
        return Stamp.ofBits(a.type(), ~value & known, value & known);
    }

    /** A bit of a sum is known if both operands' bits are, and the least and greatest sums carry alike into it. */
    private static Stamp sum(Stamp a, Stamp b) {
        if (a.isUnrestricted() || b.isUnrestricted()) {
            return Stamp.unrestricted(a.type());
        }
        long least = a.ones() + b.ones();
        long greatest = a.possibleOnes() + b.possibleOnes();
        long known = (a.zeros() | a.ones()) & (b.zeros() | b.ones()) & ~(least ^ greatest);
        return Stamp.of(~least & known, least & known, a.range().plus(b.range()));
    }

    private static Stamp product(Stamp a, Stamp b) {
        return a.isConstant() && b.isConstant()
                ? Stamp.constant(a.type(), a.value() * b.value())
                : onesBetween(a.type(), trailingZeros(a) + trailingZeros(b), significantBits(a) + significantBits(b));
    }

    private static Stamp shift(Op op, Stamp value, int anyCount) {
        Type type = value.type();
        int count = anyCount & (type.bits() - 1);
        if (op == Op.SHL) {
            return Stamp.ofBits(type, ~(value.possibleOnes() << count), value.ones() << count);
        }
        Range range = op == Op.LSHR
                ? Range.between(type, value.leastUnsigned() >>> count, value.greatestUnsigned() >>> count)
                : Range.between(type, value.leastSigned() >> count, value.greatestSigned() >> count);
        return Stamp.of(value.zeros() >>> count, value.ones() >>> count, range);
    }

    private static Stamp anyShift(Op op, Stamp value) {
        return op == Op.SHL
                ? onesBetween(value.type(), trailingZeros(value), Long.SIZE)
                : onesBetween(value.type(), 0, significantBits(value));
    }

    private static Stamp either(Stamp a, Stamp b) {
        if (a.isUnrestricted() || b.isUnrestricted()) {
            return Stamp.unrestricted(a.type());
        }
        long least = Math.min(a.leastSigned(), b.leastSigned());
        long greatest = Math.max(a.greatestSigned(), b.greatestSigned());
        return Stamp.of(a.zeros() & b.zeros(), a.ones() & b.ones(), Range.between(a.type(), least, greatest));
    }

    /** Describes a value that can have ones from bit {@code low} up to, but not including, bit {@code high}. */
    private static Stamp onesBetween(Type type, int low, int high) {
        return Stamp.ofBits(type, lowBits(low) | ~lowBits(high), 0);
    }

    private static long lowBits(int count) {
        return count >= Long.SIZE ? -1 : (1L << count) - 1;
    }

    private static int trailingZeros(Stamp value) {
        return Long.numberOfTrailingZeros(~value.zeros());
    }

    private static int significantBits(Stamp value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value.possibleOnes());
    }

    /** Forgets the stamp of a node whose input has changed, and each that was worked out from it. */
    static void invalidate(FloatingNode changed) {
        ArrayDeque<FloatingNode> pending = null;
        changed.stamp = null;
        for (FloatingNode node = changed; node != null; node = pending == null ? null : pending.poll()) {
            for (Use use = node.firstUse(); use != null; use = use.next()) {
                if (use.user() instanceof FloatingNode user && user.stamp != null && passesStampsOn(user)) {
                    user.stamp = null;
                    pending = pending == null ? new ArrayDeque<>() : pending;
                    pending.add(user);
                }
            }
        }
    }
}
