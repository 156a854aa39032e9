package dev.fairway.opt.vector;

import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.SUB;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.SelectIdioms;
import dev.fairway.ir.fold.SelectIdioms.Extremum;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.VectorOp;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * A phi that gathers one term from each iteration by an operation that may be regrouped. Each lane gathers its own, and
 * they are combined after the loop.
 *
 * @param term a flat value that does not depend on the phi; for an iteration that adds nothing, the identity
 */
record Reduction(Phi phi, VectorOp kind, Node term) {
    /** Returns null unless the phi is one. */
    static @Nullable Reduction of(Phi phi, FlatLoop loop) {
        Matcher matcher = new Matcher(phi, loop);
        Node term = phi.type().isInteger() || phi.type().isFloat() ? matcher.termOf(loop.next(phi)) : null;
        return term == null || matcher.kind == null ? null : new Reduction(phi, matcher.kind, term);
    }

    /** Takes the phi out of the expression for its next value, and leaves the term. */
    private static final class Matcher {
        private final Phi phi;
        private final FlatLoop loop;
        private final EconomicMap<Node, Boolean> dependence = EconomicMap.create(Equivalence.IDENTITY);
        private final EconomicMap<Node, Node> terms = EconomicMap.create(Equivalence.IDENTITY);
        private @Nullable VectorOp kind;

        Matcher(Phi phi, FlatLoop loop) {
            this.phi = phi;
            this.loop = loop;
        }

        private boolean depends(Node value) {
            Boolean known = dependence.get(value);
            if (known == null) {
                known = value == phi;
                for (int i = 0; value instanceof FloatingNode && i < value.inputCount(); i++) {
                    known |= depends(value.input(i));
                }
                dependence.put(value, known);
            }
            return known;
        }

        /** The phi itself stands for the identity, until the operation is known. */
        @Nullable
        Node termOf(Node value) {
            Node term = value == phi ? phi : terms.get(value);
            if (term == null && depends(value) && (term = match(value)) != null) {
                terms.put(value, term);
            }
            return term;
        }

        private @Nullable Node match(Node value) {
            Folder fold = loop.fold;
            Extremum extremum = SelectIdioms.extremum(value);
            if (extremum == null && value instanceof Select select && !depends(select.condition())) {
                Node ifTrue = termOf(select.trueValue());
                Node ifFalse = termOf(select.falseValue());
                return ifTrue == null || ifFalse == null || kind == null
                        ? null
                        : fold.select(select.condition(), orIdentity(ifTrue, kind), orIdentity(ifFalse, kind));
            }
            VectorOp own = extremum != null ? extremum.kind() : operationOf(value);
            if (own == null || (kind != null && kind != own)) {
                return null;
            }
            kind = own;
            Node left = extremum != null ? extremum.left() : value.input(0);
            Node right = extremum != null ? extremum.right() : value.input(1);
            boolean subtracts = value.is(Op.SUB) || value.is(Op.FSUB);
            boolean isLeft = depends(left);
            Node rest = isLeft != depends(right) && (isLeft || !subtracts) ? termOf(isLeft ? left : right) : null;
            Node operand = !isLeft
                    ? left
                    : !subtracts ? right : value.is(Op.SUB) ? fold.negate(right) : fold.unary(Op.FNEG, right);
            return rest == null ? null : rest == phi ? operand : combine(own, rest, operand, fold);
        }

        private static @Nullable VectorOp operationOf(Node value) {
            return switch (value.op()) {
                case ADD, SUB -> VectorOp.ADD;
                case MUL, AND, OR, XOR, FMIN, FMAX -> VectorOp.lanewise(value.op());
                case FADD, FSUB, FMUL ->
                    !((Binary) value).noOverflow() ? null : value.is(Op.FMUL) ? VectorOp.FMUL : VectorOp.FADD;
                default -> null;
            };
        }

        private Node orIdentity(Node term, VectorOp operation) {
            return term == phi ? identity(operation, phi.type(), loop.fold.graph()) : term;
        }
    }

    private static Constant identity(VectorOp kind, Type type, Graph graph) {
        return switch (kind) {
            case MUL -> graph.constant(type, 1);
            case AND, UMIN -> graph.constant(type, -1);
            case SMIN -> graph.constant(type, Constant.mask(type) >>> 1);
            case SMAX -> graph.constant(type, 1L << (type.bits() - 1));
            case FADD -> graph.floatConstant(type, -0.0);
            case FMUL -> graph.floatConstant(type, 1);
            case FMIN -> graph.floatConstant(type, Double.POSITIVE_INFINITY);
            case FMAX -> graph.floatConstant(type, Double.NEGATIVE_INFINITY);
            default -> graph.constant(type, 0);
        };
    }

    private static Node combine(VectorOp kind, Node left, Node right, Folder fold) {
        Op op = kind.scalar();
        Predicate better = kind == VectorOp.SMIN
                ? Predicate.SLT
                : kind == VectorOp.SMAX ? Predicate.SGT : kind == VectorOp.UMIN ? Predicate.ULT : Predicate.UGT;
        return op != null ? fold.binary(op, left, right) : fold.select(fold.compare(better, left, right), left, right);
    }

    /** Returns what the lanes start from. */
    Node start(Type vector, Vectors make) {
        return make.splat(vector, identity(kind, vector.lane(), make.scalars().graph()));
    }

    /** Returns the phi's value after a vector loop, from its value before. */
    Node finish(Node before, Node gathered, Vectors make) {
        return combine(
                kind, before, make.scalars().resize(Op.ZEXT, phi.type(), make.reduce(kind, gathered)), make.scalars());
    }

    /**
     * Returns one vector that stands for the terms of some vectors of iterations. Its lanes are at least the phi's
     * width.
     */
    Node terms(List<Widening> strips, LaneWidths widths) {
        Vectors make = strips.get(0).make;
        if (kind != VectorOp.ADD) {
            return tree(gather(strips, strip -> strip.of(term)), make);
        }
        int wanted = phi.type().bits();
        Node difference = term instanceof Select select ? SelectIdioms.operandOfAbsoluteValue(select) : null;
        if (difference != null
                && difference.is(Op.SUB)
                && wanted > Byte.SIZE
                && widths.common(difference.input(0), difference.input(1), false) == Byte.SIZE) {
            return make.asIntegers(
                    wanted,
                    tree(
                            gather(
                                    strips,
                                    strip -> strip.each(
                                            VectorOp.SAD,
                                            strip.of(difference.input(0), Byte.SIZE),
                                            strip.of(difference.input(1), Byte.SIZE))),
                            make));
        }
        if (term.is(Op.MUL)
                && wanted == Integer.SIZE
                && widths.common(term.input(0), term.input(1), true) <= Short.SIZE) {
            return tree(
                    gather(
                            strips,
                            strip -> strip.each(
                                    VectorOp.DOT,
                                    strip.of(term.input(0), Short.SIZE),
                                    strip.of(term.input(1), Short.SIZE))),
                    make);
        }
        boolean counts = term.is(Op.ZEXT) && term.input(0).type() == Type.BOOL;
        int working = counts ? widths.ofMask(term.input(0)) : widths.natural(term);
        List<Node> parts = gather(
                strips,
                strip -> counts
                        ? Widening.map(
                                mask -> make.of(VectorOp.SUB, make.splat(mask[0].type(), 0), mask[0]),
                                strip.of(term.input(0), working))
                        : strip.of(term, working));
        int magnitude = LaneWidths.unsignedBits(term);
        boolean sumFits = magnitude + Integer.SIZE - Integer.numberOfLeadingZeros(parts.size() - 1) <= working;
        return tree(
                (sumFits ? List.of(tree(parts, make)) : parts)
                        .stream()
                                .map(part -> addNeighbours(part, wanted, magnitude <= working, make))
                                .toList(),
                make);
    }

    /** Widens lanes by adding them up, as it does not matter which lane a term ends up in. */
    private static Node addNeighbours(Node part, int wanted, boolean isUnsigned, Vectors make) {
        int bits = part.type().lane().bits();
        if (bits >= wanted) {
            return part;
        }
        if (isUnsigned && bits == Byte.SIZE) {
            return make.asIntegers(wanted, make.of(VectorOp.SAD, part, 0));
        }
        Node wider = !isUnsigned && bits == Integer.SIZE
                ? make.of(VectorOp.ADD, make.at(VectorOp.SEXT, 0, part), make.at(VectorOp.SEXT, 1, part))
                : make.of(isUnsigned ? VectorOp.UADD_PAIRS : VectorOp.SADD_PAIRS, part);
        return addNeighbours(wider, wanted, isUnsigned, make);
    }

    private static List<Node> gather(List<Widening> strips, Function<Widening, Node[]> parts) {
        return strips.stream().map(parts).flatMap(Stream::of).toList();
    }

    private Node tree(List<Node> parts, Vectors make) {
        int half = parts.size() / 2;
        return half == 0
                ? parts.get(0)
                : make.of(kind, tree(parts.subList(0, half), make), tree(parts.subList(half, parts.size()), make));
    }
}
