package dev.fairway.opt.memory;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.BaseAndOffset;
import dev.fairway.opt.value.ByteSource;
import dev.fairway.opt.value.Bytes;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Load combining and byte swap recognition: finds the integers that portable code puts together byte by byte. Bytes
 * from neighbouring places in memory become one load, and bytes in reverse order, of memory or of one value, a byte
 * swap.
 *
 * <pre>{@code
 * x = p[0] | p[1] << 8;   →  x = load i16 p;
 * }</pre>
 */
public final class GatherBytes implements Phase {
    /** How many fixed nodes may lie between the loads. */
    private static final int MAX_DISTANCE = 24;

    @Override
    public String name() {
        return "gather-bytes";
    }

    /** A wide load would hide what is known of its bytes. */
    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.LOADS_ELIMINATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        Folder fold = Folder.folding(graph);
        boolean changed = false;
        for (int id = graph.contains(Op.OR) ? graph.nodeLimit() - 1 : -1; id >= 0; id--) {
            if (graph.node(id) instanceof Binary union && isCandidate(union)) {
                List<ByteSource> bytes = ByteSource.allOf(union);
                Node whole = ByteSource.gather(fold, bytes);
                whole = whole != null || bytes.isEmpty() ? whole : loadAtOnce(fold, bytes);
                if (whole != null) {
                    graph.replace(union, fold.resize(Op.ZEXT, union.type(), whole));
                    changed = true;
                }
            }
        }
        if (changed) {
            DeadCode.removeUnusedNodes(graph);
            Canonicalize.changedNodes(graph, context.unit());
        }
    }

    private static boolean isCandidate(Binary node) {
        return node.is(Op.OR) && node.type().isInteger() && node.isUsed() && !(node.right() instanceof Constant);
    }

    private static @Nullable Node loadAtOnce(Folder fold, List<ByteSource> bytes) {
        List<Load> loads = new ArrayList<>(bytes.size());
        long[] places = new long[bytes.size()];
        Node base = null;
        for (int i = 0; i < places.length; i++) {
            if (!(bytes.get(i).value() instanceof Load load && load.isPlain() && load.hasOneUse())) {
                return null;
            }
            BaseAndOffset address = BaseAndOffset.of(load.address());
            if (base != null && address.base() != base) {
                return null;
            }
            base = address.base();
            places[i] = address.displacement() + bytes.get(i).index();
            loads.add(load);
        }
        int direction = ByteSource.direction(places);
        Load last = direction == 0 ? null : lastOfOneMoment(loads);
        if (last == null) {
            return null;
        }
        Node address = fold.offset(requireNonNull(base), places[direction > 0 ? 0 : places.length - 1]);
        Load wide = last.insertAfter(new Load(Bytes.integerType(places.length), address));
        return direction > 0 ? wide : fold.unary(Op.BSWAP, wide);
    }

    /** Returns the last of some loads, if they are in one block with only plain loads between them; else null. */
    private static @Nullable Load lastOfOneMoment(List<Load> loads) {
        FixedNode node = loads.get(0);
        for (int i = 0; i < MAX_DISTANCE && isPlainLoad(node.previous()); i++) {
            node = requireNonNull(node.previous());
        }
        List<Load> missing = new ArrayList<>(loads);
        for (int i = 0; i < 2 * MAX_DISTANCE && isPlainLoad(node); i++, node = requireNonNull(node.next())) {
            if (node instanceof Load load && missing.removeIf(each -> each == load) && missing.isEmpty()) {
                return load;
            }
        }
        return null;
    }

    private static boolean isPlainLoad(@Nullable FixedNode node) {
        return node instanceof Load load && load.isPlain();
    }
}
