package dev.fairway.llvm.lower;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.TypeRules;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.llvm.type.LlvmType;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The graph's vector operations, on {@linkplain LlvmType#isRegularVector regular vectors} of any length. An operation
 * that the types do not allow is an error in the text.
 */
final class VectorValues {
    final LlvmEmitter emitter;
    final Vectors make;

    VectorValues(LlvmEmitter emitter) {
        this.emitter = emitter;
        make = emitter.vectors();
    }

    LlvmType type(LlvmType lane, long count) {
        return emitter.module().types().vector(lane, count);
    }

    static int count(LlvmValue vector) {
        return (int) vector.type().count();
    }

    static int laneBits(LlvmValue vector) {
        return vector.type().lane().bits();
    }

    Node[] carriers(LlvmValue vector) {
        return vector.type().hasVectorParts() ? vector.parts() : emitter.pack(vector.type(), vector.parts());
    }

    LlvmValue of(LlvmType type, Node... carriers) {
        if (!type.isRegularVector()
                || carriers.length != type.carrierCount()
                || carriers[0].type().bits() != type.carrier().bits()) {
            throw emitter.error("this operation cannot give " + type);
        }
        Node[] typed = Stream.of(carriers)
                .map(each -> make.bitcast(type.carrier(), each))
                .toArray(Node[]::new);
        return type.hasVectorParts()
                ? new LlvmValue(type, typed)
                : emitter.ofLanes(type, i -> new LlvmValue(type.lane(), make.at(VectorOp.EXTRACT, i, typed[0])));
    }

    /** Makes one operation for the carriers at each index. A scalar operand serves them all. */
    LlvmValue map(VectorOp kind, @Nullable Enum<?> detail, LlvmValue... operands) {
        Node[][] inputs = Stream.of(operands)
                .map(each -> each.type().isVector() ? carriers(each) : each.parts())
                .toArray(Node[][]::new);
        Node[] results = new Node[inputs[0].length];
        Arrays.setAll(
                results,
                part -> checked(VectorNode.of(
                        kind,
                        detail,
                        VectorNode.NO_INDICES,
                        Stream.of(inputs).map(each -> each[part % each.length]).toArray(Node[]::new))));
        LlvmType lane = laneType(results[0].type().lane());
        return of(type(lane, operands[0].type().bits() / lane.bits()), results);
    }

    Node checked(VectorNode node) {
        String problem = TypeRules.problem(node, emitter.graph().prototype());
        if (problem != null) {
            throw emitter.error(problem);
        }
        return make.scalars().make(node);
    }

    private static LlvmType laneType(Type lane) {
        return lane == Type.F32 ? LlvmType.FLOAT : lane == Type.F64 ? LlvmType.DOUBLE : LlvmType.integer(lane.bits());
    }

    LlvmValue op(VectorOp kind, LlvmValue... operands) {
        return map(kind, null, operands);
    }

    LlvmValue op(VectorOp kind, LlvmValue left, long right) {
        return op(kind, left, splat(left.type(), right));
    }

    /** Gives integer lanes of all ones or zeros. */
    LlvmValue compare(Predicate predicate, LlvmValue left, LlvmValue right) {
        return map(VectorOp.COMPARE, predicate, left, right);
    }

    LlvmValue compare(Predicate predicate, LlvmValue left, long right) {
        return compare(predicate, left, splat(left.type(), right));
    }

    LlvmValue splat(LlvmType type, long bits) {
        return constant(type, i -> bits);
    }

    LlvmValue constant(LlvmType type, IntToLongFunction lanes) {
        return emitter.ofLanes(
                type,
                i -> new LlvmValue(
                        type.lane(), emitter.graph().constant(type.lane().part(0), lanes.applyAsLong(i))));
    }

    /** Reads the same bits as other lanes. */
    LlvmValue as(LlvmType lane, LlvmValue vector) {
        return of(type(lane, Math.max(1, vector.type().bits() / lane.bits())), carriers(vector));
    }

    LlvmValue asIntegers(LlvmValue vector) {
        return as(LlvmType.integer(laneBits(vector)), vector);
    }

    /** Takes vectors of any kind. */
    LlvmValue shuffle(LlvmValue first, LlvmValue second, int count, IntUnaryOperator indexOfLane) {
        LlvmType type = type(first.type().lane(), count);
        int own = count(first);
        if (!type.hasVectorParts() || !first.type().hasVectorParts()) {
            return emitter.ofLanes(
                    type,
                    i -> emitter.lane(
                            indexOfLane.applyAsInt(i) < own ? first : second, indexOfLane.applyAsInt(i) % own));
        }
        int lanes = type.carrier().lanes();
        Node[] sources = Stream.of(first, second)
                .flatMap(each -> Stream.of(each.parts()))
                .flatMap(part -> resized(part, type.carrier()))
                .toArray(Node[]::new);
        int secondStart = sources.length / 2 * lanes;
        // Lanes that mean nothing go on from the last that does, which makes the shuffle one of the usual ones.
        int step = count > 1 ? Math.max(0, indexOfLane.applyAsInt(1) - indexOfLane.applyAsInt(0)) : 0;
        IntUnaryOperator place = i -> indexOfLane.applyAsInt(i) < own
                ? indexOfLane.applyAsInt(i)
                : indexOfLane.applyAsInt(i) - own + secondStart;
        int last = place.applyAsInt(count - 1);
        Node[] parts = new Node[type.partCount()];
        Arrays.setAll(
                parts,
                part -> make.gather(
                        sources,
                        i -> i < count
                                ? place.applyAsInt(part * lanes + i)
                                : last / lanes * lanes + (last + (i - count + 1) * step) % lanes));
        return new LlvmValue(type, parts);
    }

    /**
     * Halves a call until its result has at most some bits, and joins the results. Narrower arguments serve each piece.
     */
    LlvmValue inPieces(IntrinsicCall call, int bits, Function<IntrinsicCall, LlvmValue> lower) {
        LlvmType result = call.result();
        if (result.bits() <= bits) {
            return lower.apply(call);
        }
        call.require(result.isRegularVector());
        LlvmValue[] halves = new LlvmValue[2];
        Arrays.setAll(halves, half -> {
            List<LlvmValue> arguments = call.arguments().stream()
                    .map(each -> each.type().isVector() && each.type().bits() == result.bits()
                            ? shuffle(each, each, count(each) / 2, i -> half * count(each) / 2 + i)
                            : each)
                    .toList();
            return inPieces(
                    new IntrinsicCall(emitter, call.name(), type(result.lane(), result.count() / 2), arguments),
                    bits,
                    lower);
        });
        return shuffle(halves[0], halves[1], (int) result.count(), i -> i);
    }

    private Stream<Node> resized(Node part, Type carrier) {
        return part.type().bits() > carrier.bits()
                ? Stream.of(make.at(VectorOp.HALF, 0, part), make.at(VectorOp.HALF, 1, part))
                : Stream.of(part.type() == carrier ? part : make.of(VectorOp.CONCAT, part, part));
    }

    /** Takes a {@linkplain VectorOp.Form#WIDEN widening} operation. */
    LlvmValue widen(VectorOp kind, LlvmValue vector) {
        int bits = 2 * vector.type().bits();
        Node[] sources = carriers(vector);
        Node[] results = new Node[Math.max(1, bits / Lanes.WIDE)];
        Arrays.setAll(
                results,
                i -> checked(VectorNode.of(
                        kind,
                        null,
                        new int[] {i % 2},
                        bits == Lanes.WIDE ? make.of(VectorOp.CONCAT, sources[0], sources[0]) : sources[i / 2])));
        return of(type(laneType(results[0].type().lane()), count(vector)), results);
    }

    /** Takes a {@linkplain VectorOp.Form#NARROW narrowing} operation. */
    LlvmValue narrow(VectorOp kind, LlvmValue vector) {
        Node[] own = carriers(vector);
        Node[] sources = vector.type().bits() == Lanes.WIDE
                ? resized(own[0], Lanes.half(own[0].type())).toArray(Node[]::new)
                : own;
        Node[] results = new Node[Math.max(1, sources.length / 2)];
        Arrays.setAll(
                results,
                i -> checked(VectorNode.of(
                        kind, null, VectorNode.NO_INDICES, sources[2 * i], sources[(2 * i + 1) % sources.length])));
        return of(type(laneType(results[0].type().lane()), count(vector)), results);
    }

    /** Brings integer lanes to any width. */
    LlvmValue resize(VectorOp extension, LlvmValue vector, int bits) {
        return laneBits(vector) == bits
                ? vector
                : resize(
                        extension,
                        laneBits(vector) < bits ? widen(extension, vector) : narrow(VectorOp.TRUNC, vector),
                        bits);
    }

    LlvmValue reduce(VectorOp combination, LlvmValue vector) {
        LlvmValue rest = vector;
        while (rest.type().bits() != Lanes.NARROW && count(rest) > 1) {
            int half = count(rest) / 2;
            rest = op(combination, shuffle(rest, rest, half, i -> i), shuffle(rest, rest, half, i -> half + i));
        }
        return count(rest) == 1
                ? emitter.lane(rest, 0)
                : new LlvmValue(
                        vector.type().lane(),
                        checked(VectorNode.of(VectorOp.REDUCE, combination, VectorNode.NO_INDICES, rest.node())));
    }

    /** Looks bytes up in tables of bytes that follow each other. An index beyond them gives zero. */
    LlvmValue lookUp(List<LlvmValue> tables, LlvmValue indices) {
        int size = Lanes.NARROW / Byte.SIZE;
        int count = Math.max(size, count(indices));
        LlvmValue wanted = shuffle(indices, indices, count, i -> i % count(indices));
        LlvmValue found = splat(wanted.type(), 0);
        int start = 0;
        for (LlvmValue table : tables) {
            for (int at = 0; at < count(table); at += size, start += size) {
                int first = at;
                LlvmValue piece = shuffle(table, table, count, i -> (first + i % size) % count(table));
                found = op(VectorOp.OR, found, op(VectorOp.SWIZZLE, piece, op(VectorOp.SUB, wanted, start)));
            }
        }
        return shuffle(found, found, count(indices), i -> i);
    }

    /** Returns an i32 with the sign of each of at most 32 lanes. */
    Node signs(LlvmValue vector) {
        Folder fold = make.scalars();
        Node[] parts = carriers(asIntegers(vector));
        Node all = fold.constant(Type.I32, 0);
        for (int i = 0; i < parts.length; i++) {
            all = fold.binary(
                    Op.OR,
                    all,
                    fold.binary(
                            Op.SHL,
                            make.of(VectorOp.BITMASK, parts[i]),
                            (long) i * parts[i].type().lanes()));
        }
        return count(vector) < parts[0].type().lanes() ? fold.binary(Op.AND, all, (1L << count(vector)) - 1) : all;
    }

    /** Loads or stores the lanes in which a mask of the same width is negative. Returns what was loaded, with zeros. */
    LlvmValue masked(Node address, LlvmValue mask, @Nullable LlvmValue stored) {
        Node[] masks = carriers(mask).clone();
        int lanes = masks[0].type().lanes();
        masks[0] = make.of(VectorOp.AND, masks[0], make.constant(masks[0].type(), i -> i < count(mask) ? -1 : 0));
        for (int i = 0; i < masks.length; i++) {
            Node place = emitter.folder().offset(address, (long) i * lanes * laneBits(mask) / Byte.SIZE);
            masks[i] = emitter.append(
                    stored == null
                            ? new Intrinsic(Op.MASKED_LOAD, place, masks[i])
                            : new Intrinsic(Op.MASKED_STORE, place, masks[i], carriers(asIntegers(stored))[i]));
        }
        return stored == null ? of(mask.type(), masks) : LlvmValue.NOTHING;
    }
}
