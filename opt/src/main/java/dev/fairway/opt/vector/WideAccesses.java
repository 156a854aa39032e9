package dev.fairway.opt.vector;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import dev.fairway.opt.value.Bytes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/**
 * The loads and stores of one vector of iterations. Elements that lie side by side, backwards or a few apart are moved
 * as whole vectors and shuffled, and all others one by one. Nothing is touched below the first element or above the
 * last.
 */
final class WideAccesses {
    /** Takes the accesses as they are made, and returns each. */
    interface Sink {
        FixedNode append(FixedNode access);
    }

    private final FlatLoop loop;
    private final Widening values;
    private final Vectors make;
    private final Folder fold;

    /** Gives the address of an access with a constant stride, in the first lane. */
    private final Function<Access, Node> addresses;

    private final Sink sink;
    private final MemoryAccess.Mode mode;

    /** The vectors that were read since the last store, by their addresses. */
    private final EconomicMap<Node, Node> read = EconomicMap.create(Equivalence.IDENTITY);

    WideAccesses(FlatLoop loop, Widening values, Function<Access, Node> addresses, Sink sink, MemoryAccess.Mode mode) {
        this.loop = loop;
        this.values = values;
        this.addresses = addresses;
        this.sink = sink;
        this.mode = mode;
        make = values.make;
        fold = loop.fold;
    }

    void emit() {
        for (int position = Access.FIRST; position < loop.accesses.size(); position++) {
            List<Access> stores = new ArrayList<>();
            for (Access access : loop.accesses) {
                if (access.position == position && access.isStore()) {
                    stores.add(access);
                } else if (access.position == position) {
                    Node[] parts = values.cast(access.node.type(), load(access));
                    values.define(access.node, () -> parts);
                }
            }
            if (!stores.isEmpty()) {
                store(stores);
                read.clear();
            }
        }
    }

    private Type vectorOf(Access access) {
        return values.vectorOf(Bytes.integerType(access.size()));
    }

    private Node[] load(Access load) {
        Type type = vectorOf(load);
        int count = type.lanes();
        if (load.interleaving() == 0) {
            Type scalar = Widening.laneOf(load.node.type());
            Node same = load.first != null && load.stride == 0
                    ? sink.append(new Load(scalar, addresses.apply(load)))
                    : null;
            return values.parts(
                    scalar,
                    part -> make.build(
                            values.vectorOf(scalar),
                            IntStream.range(0, count)
                                    .mapToObj(i -> same != null
                                            ? same
                                            : sink.append(new Load(scalar, addressOf(load, part * count + i))))
                                    .toArray(Node[]::new)));
        }
        if (load.isMasked) {
            Node[] masks =
                    inMemoryOrder(load, values.of(load.condition, type.lane().bits()));
            return inMemoryOrder(
                    load,
                    values.parts(
                            type.lane(),
                            part -> sink.append(new Intrinsic(Op.MASKED_LOAD, partAt(load, part), masks[part]))));
        }
        // The neighbours in an element are read with it, so that they find the same vectors.
        long lowest = load.displacement();
        long highest = lowest;
        for (Access other : loop.accesses) {
            if (!other.isStore()
                    && !other.isConditional()
                    && other.sharesArrayWith(load)
                    && Math.max(highest, other.displacement()) - Math.min(lowest, other.displacement())
                            < Math.abs(load.stride)) {
                lowest = Math.min(lowest, other.displacement());
                highest = Math.max(highest, other.displacement());
            }
        }
        int field = (int) (load.displacement() - lowest) / load.size();
        int spread = load.interleaving();
        // The last vector moves down, if need be, to end with the last element that is wanted.
        int spare = spread - 1 - (int) (highest - lowest) / load.size();
        Node[] sources = new Node[values.lanes * spread / count];
        for (int i = 0; i < sources.length; i++) {
            Node address =
                    fold.offset(partAt(load, i), -(long) (field + (i == sources.length - 1 ? spare : 0)) * load.size());
            Node known = read.get(address);
            sources[i] = make.bitcast(
                    type,
                    known != null
                            ? known
                            : sink.append(new Load(values.vectorOf(load.node.type()), address, AliasClass.ANY, mode)));
            read.put(address, sources[i]);
        }
        return values.parts(
                type.lane(),
                part -> make.gather(sources, i -> {
                    int element = rank(load, part * count + i) * spread + field;
                    return element / count == sources.length - 1 ? element + spare : element;
                }));
    }

    /** Takes the stores of one position, in their order. */
    private void store(List<Access> group) {
        Access lowest = Collections.min(
                group, Comparator.comparingLong(store -> store.first == null ? 0 : store.displacement()));
        int spread = lowest.interleaving();
        Type type = vectorOf(lowest);
        int count = type.lanes();
        if (spread == 0 || group.stream().map(Access::displacement).distinct().count() < spread) {
            Node[] parts = values.of(requireNonNull(lowest.value));
            for (int lane = 0; lane < values.lanes; lane++) {
                sink.append(new Store(addressOf(lowest, lane), values.extract(parts, lane)));
            }
            return;
        }
        Node[] fields = IntStream.range(0, spread)
                .mapToObj(field -> stored(group, lowest.displacement() + (long) field * lowest.size()))
                .flatMap(Stream::of)
                .toArray(Node[]::new);
        Node condition = group.stream()
                .map(store -> store.condition)
                .reduce((one, other) -> fold.binary(Op.OR, one, other))
                .orElseThrow();
        Node[] masks = lowest.isMasked
                ? inMemoryOrder(lowest, values.of(condition, type.lane().bits()))
                : null;
        for (int part = 0; part < fields.length; part++) {
            int start = part * count;
            Node vector =
                    make.gather(fields, i -> (start + i) % spread * values.lanes + rank(lowest, (start + i) / spread));
            Node address = partAt(lowest, part);
            sink.append(
                    masks != null
                            ? new Intrinsic(Op.MASKED_STORE, address, masks[part], vector)
                            : new Store(address, Vectors.withoutCast(vector)));
        }
    }

    /** Returns, as integers, what the last store that each iteration makes to a field leaves there. */
    private Node[] stored(List<Access> group, long displacement) {
        Node merged = null;
        for (Access store : group) {
            if (store.displacement() == displacement) {
                Node value = requireNonNull(store.value);
                merged = merged == null
                        ? value
                        : fold.select(store.condition, value, Bytes.reinterpret(fold, merged, value.type()));
            }
        }
        return values.cast(vectorOf(group.get(0)).lane(), values.of(requireNonNull(merged)));
    }

    /** Returns the place in memory of a lane's element among the others, and the other way round. */
    private int rank(Access access, int lane) {
        return access.stride > 0 ? lane : values.lanes - 1 - lane;
    }

    private Node[] inMemoryOrder(Access access, Node[] parts) {
        int count = parts[0].type().lanes();
        return values.parts(parts[0].type().lane(), part -> make.gather(parts, i -> rank(access, part * count + i)));
    }

    /** Returns the address of a vector, counted from the lowest element of an access. */
    private Node partAt(Access access, int part) {
        return fold.offset(
                addresses.apply(access), rank(access, 0) * access.stride + (long) part * values.bits / Byte.SIZE);
    }

    private Node addressOf(Access access, int lane) {
        return access.first != null
                ? fold.offset(addresses.apply(access), lane * access.stride)
                : values.lane(access.address, lane);
    }
}
