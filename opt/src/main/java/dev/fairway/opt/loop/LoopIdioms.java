package dev.fairway.opt.loop;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.AffineValue;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.CountedExit;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Trait;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.memory.LoopMemory;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Bytes;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loop idiom recognition, for {@code memset} and {@code memcpy}: leaves to a bulk operation most of a counted loop that
 * does nothing but store equal bytes to an array, or the elements of another array. A test in front sends a long run
 * through that, and then into the loop for its last round; a short run only goes through the loop.
 *
 * <pre>{@code
 * do a[i] = 0; while (++i < n);   →  if (n - i is large) { fill(a[i .. n - 2], 0); i = n - 1; }
 *                                    do a[i] = 0; while (++i < n);
 * }</pre>
 */
public final class LoopIdioms implements Phase {
    /** A shorter fill is not worth a call. */
    private static final int MIN_BYTES = 64;

    private static final double IS_LONG = 0.75;

    /** How many rounds the loop is taken to run afterwards: too few to unroll it. */
    private static final double ROUNDS_LEFT = 3;

    @Override
    public String name() {
        return "fill-loops";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.LOOPS_ROTATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        // A bulk operation calls one of these, which must not come to call itself.
        if (!graph.contains(Op.STORE)
                || context.unit().definition("memset") != null
                || context.unit().definition("memcpy") != null
                || context.function().has(Trait.NO_BUILTIN)) {
            return;
        }
        ControlFlow flow = LoopForm.establish(graph);
        if (!flow.hasLoops()) {
            return;
        }

        List<Fill> fills = new ArrayList<>(0);
        LoopMemory memory = null;
        for (Loop loop : flow.loops().all()) {
            Fill fill = Fill.of(loop, flow);
            if (fill != null && fill.source != null) {
                memory = memory != null ? memory : new LoopMemory(graph, context.unit());
                fill = memory.mayMeet(fill.source.value(), fill.address.value()) ? null : fill;
            }
            if (fill != null) {
                fills.add(fill);
            }
        }
        for (Fill fill : fills) {
            context.decisions()
                    .note(
                            Topic.UNROLLING,
                            fill.address.phi().block(),
                            true,
                            fill.source == null ? "fill in bulk" : "copy in bulk",
                            fill.source == null
                                    ? "the loop only stores equal bytes"
                                    : "the loop only copies one array to another");
            fill.insert(Folder.folding(graph));
        }
        if (!fills.isEmpty()) {
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    /** A loop whose store steps through an array. A copy has the address of its load as its source. */
    private record Fill(
            CountedExit exit,
            Store store,
            AffineValue address,
            @Nullable AffineValue source) {
        static @Nullable Fill of(Loop loop, ControlFlow flow) {
            Store store =
                    loop.header().phiCount() == 1 && LoopBody.isSimple(loop, flow.loops()) ? onlyStore(loop) : null;
            CountedExit exit = store == null ? null : LoopBody.countedExit(loop, flow);
            if (store == null || exit == null) {
                return null;
            }
            int size = store.accessType().bytes();
            LoopInvariants invariants = new LoopInvariants(loop, flow);
            AffineValue address = AffineValue.of(store.address(), invariants);
            AffineValue source =
                    store.previous() instanceof Load load ? AffineValue.of(load.address(), invariants) : null;
            boolean fits = exit.bound().type() == Type.I64
                    && exit.step() == 1
                    && exit.approachesBound()
                    && walksBy(address, size)
                    && (store.previous() instanceof Load
                            ? walksBy(source, size)
                            : invariants.contains(store.value()) && hasEqualBytes(store.value()))
                    && mayRunLong(exit, flow.frequencies(), size);
            return fits && address != null ? new Fill(exit, store, address, source) : null;
        }

        private static boolean walksBy(@Nullable AffineValue address, int size) {
            return address != null && address.constantScale() == size;
        }

        /**
         * Returns the store of a loop that has that, perhaps the load of its value, jumps, and one branch; null for any
         * other loop.
         */
        private static @Nullable Store onlyStore(Loop loop) {
            Store found = null;
            int branches = 0;
            for (Block block : loop.blocks()) {
                FixedNode first = block.next();
                if (first instanceof Load load
                        && load.isPlain()
                        && load.type() != Type.BOOL
                        && load.next() instanceof Store store
                        && store.value() == load) {
                    first = store;
                }
                if (found == null && first instanceof Store store && store.isPlain()) {
                    found = store;
                    first = store.next();
                }
                if (!(first instanceof Jump || (first instanceof If && branches++ == 0))) {
                    return null;
                }
            }
            return found;
        }

        private static boolean hasEqualBytes(Node value) {
            return value.type() == Type.I8
                    || (value instanceof Constant constant
                            && value.type() != Type.BOOL
                            && constant.unsigned()
                                    == ((constant.value() & 0xff) * 0x0101010101010101L & Constant.mask(value.type())));
        }

        private static boolean mayRunLong(CountedExit exit, Frequencies frequencies, int size) {
            Edge entry = exit.counter().entry();
            return !CostModel.isCold(entry.to(), frequencies)
                    && (exit.test().source() == Branch.Source.ESTIMATED
                            || LoopForm.trips(entry, frequencies) * size >= MIN_BYTES);
        }

        void insert(Folder fold) {
            Graph graph = fold.graph();
            int size = store.accessType().bytes();
            Node start = exit.counter().start();
            Node last = fold.binary(Op.ADD, exit.bound(), -1);
            Block before = exit.counter().entry().from();
            Block bulk = graph.newBlockAfter(before);
            Block preheader = graph.newBlockAfter(bulk);
            Phi resumed = preheader.newPhi(Type.I64);
            preheader.jumpTo(address.phi().block(), resumed);
            bulk.append(new BulkMemory(
                    source == null ? Op.FILL : Op.COPY,
                    address.at(start, fold),
                    source == null ? Bytes.extract(fold, store.value(), 0, Type.I8) : source.at(start, fold),
                    fold.binary(Op.MUL, fold.binary(Op.SUB, last, start), size)));
            bulk.jumpTo(preheader, last);
            If test = exit.test();
            Node isLong = exit.hasRoom(start, MIN_BYTES / size, fold);
            before.terminate(new If(isLong, bulk, preheader, IS_LONG, test.source()));
            resumed.addInput(start);
            LoopForm.setTrips(exit.edge(), ROUNDS_LEFT);
        }
    }
}
