package dev.fairway.opt.loop;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Trait;
import dev.fairway.opt.control.Budget;
import dev.fairway.opt.control.Promises;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Address;
import dev.fairway.opt.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Leaves to a bulk fill most of a counted loop that does nothing but store equal bytes to an array. A test in front
 * sends a long run through the fill, and then into the loop for its last round; a short run only goes through the loop.
 */
public final class FillLoops implements Phase {
    /** A shorter fill is not worth a call. */
    private static final int MIN_BYTES = 64;

    private static final int MAX_SIZE = 8;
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
        // A fill calls memset, which must not come to call itself.
        if (!graph.contains(Op.STORE)
                || context.unit().definition("memset") != null
                || context.function().has(Trait.NO_BUILTIN)) {
            return;
        }
        ControlFlow flow = LoopForm.establish(graph);
        if (!flow.hasLoops()) {
            return;
        }
        Budget budget = Budget.forCopyingIn(graph);
        List<Fill> fills = new ArrayList<>(0);
        for (Loop loop : flow.loops().all()) {
            Fill fill = Fill.of(loop, flow, budget);
            if (fill != null) {
                fills.add(fill);
            }
        }
        for (Fill fill : fills) {
            context.decisions()
                    .note(
                            Topic.UNROLLING,
                            fill.body.header(),
                            true,
                            "fill in bulk",
                            "the loop only stores equal bytes");
            fill.insert(Folder.folding(graph));
        }
        if (!fills.isEmpty()) {
            LoopForm.tidy(graph, context);
        }
    }

    /** A loop whose store goes to {@code array + counter * size}. */
    private record Fill(LoopBody body, Counter counter, Store store, Address array) {
        static @Nullable Fill of(Loop loop, ControlFlow flow, Budget budget) {
            Store store =
                    loop.header().phiCount() == 1 && LoopBody.isSimple(loop, flow.loops()) ? onlyStore(loop) : null;
            LoopBody body = store == null ? null : LoopBody.of(loop, flow.loops(), MAX_SIZE, budget);
            Counter counter = body == null ? null : Counter.of(body, flow.dominators());
            if (store == null || body == null || counter == null) {
                return null;
            }
            int size = store.accessType().bytes();
            Address element = Address.of(store.address());
            boolean fits = counter.phi().type() == Type.I64
                    && counter.step() == 1
                    && counter.approachesBound()
                    && element.base().is(Op.OFFSET)
                    && body.isInvariant(element.base().input(0))
                    && isScaled(element.base().input(1), counter.phi(), size)
                    && body.isInvariant(store.value())
                    && hasEqualBytes(store.value())
                    && mayRunLong(body, counter, flow, size);
            return fits
                    ? new Fill(body, counter, store, new Address(element.base().input(0), element.displacement()))
                    : null;
        }

        /** Returns the store of a loop that has that, jumps, and one branch; null for any other loop. */
        private static @Nullable Store onlyStore(Loop loop) {
            Store found = null;
            int branches = 0;
            for (Block block : loop.blocks()) {
                FixedNode first = block.next();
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

        private static boolean isScaled(Node index, Phi counter, int size) {
            return size == 1
                    ? index == counter
                    : index.is(Op.SHL)
                            && index.input(0) == counter
                            && index.input(1) instanceof Constant count
                            && count.value() == Integer.numberOfTrailingZeros(size);
        }

        private static boolean hasEqualBytes(Node value) {
            return value.type() == Type.I8
                    || (value instanceof Constant constant
                            && value.type() != Type.BOOL
                            && constant.unsigned()
                                    == ((constant.value() & 0xff) * 0x0101010101010101L & Constant.mask(value.type())));
        }

        private static boolean mayRunLong(LoopBody body, Counter counter, ControlFlow flow, int size) {
            boolean isGuessed = ((If) counter.exit().from().terminator()).source() == Branch.Source.ESTIMATED;
            return !LoopForm.isCold(body.header(), flow.frequencies())
                    && (isGuessed || LoopForm.trips(body.entry(), flow.frequencies()) * size >= MIN_BYTES);
        }

        void insert(Folder fold) {
            Graph graph = fold.graph();
            int size = store.accessType().bytes();
            Node start = counter.phi().valueOn(body.entry());
            new Promises(graph).drop(counter.bound(), graph.bool(true));
            Node last = fold.binary(Op.ADD, counter.bound(), -1);
            Node first = fold.binary(Op.OFFSET, array.base(), fold.binary(Op.MUL, start, size));

            Block before = body.entry().from();
            Block bulk = graph.newBlockAfter(before);
            Block preheader = graph.newBlockAfter(bulk);
            Phi resumed = preheader.newPhi(Type.I64);
            preheader.jumpTo(body.header(), resumed);
            bulk.append(new BulkMemory(
                    Op.FILL,
                    fold.offset(first, array.displacement()),
                    Bytes.extract(fold, store.value(), 0, Type.I8),
                    fold.binary(Op.MUL, fold.binary(Op.SUB, last, start), size)));
            bulk.jumpTo(preheader, last);
            If test = (If) counter.exit().from().terminator();
            Node isLong = counter.hasRoom(start, MIN_BYTES / size, fold);
            before.terminate(new If(isLong, bulk, preheader, IS_LONG, test.source()));
            resumed.addInput(start);
            counter.exit().setProbability(1 / ROUNDS_LEFT);
            test.otherEdge(counter.exit()).setProbability(1 - 1 / ROUNDS_LEFT);
        }
    }
}
