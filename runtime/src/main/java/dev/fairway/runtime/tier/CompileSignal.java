package dev.fairway.runtime.tier;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.opt.profile.Triggers;
import dev.fairway.runtime.platform.LibcSymbol;
import dev.fairway.runtime.platform.LibcTypes;
import dev.fairway.runtime.platform.NativeMemory;
import dev.fairway.runtime.platform.PosixSemaphore;
import dev.fairway.runtime.platform.PosixThreads;
import java.util.Set;
import java.util.stream.Stream;

/** How running code wakes the compiler: by a semaphore, which any thread can post, whether Java knows it or not. */
final class CompileSignal {
    /** The {@code sem_t} comes first. */
    private static final int STOPPED = LibcTypes.SEMAPHORE_BYTES;

    private static final int COMPILER_THREAD = STOPPED + Long.BYTES;
    private static final int BYTES = COMPILER_THREAD + Long.BYTES;
    private static final int MICROSECONDS_BETWEEN_LOOKS = 100;

    private final long address = NativeMemory.allocateZeroed(BYTES);
    private final PosixSemaphore semaphore = PosixSemaphore.create(address, 0);
    private final SharedWords words = new SharedWords(address, BYTES);

    /** Says that this thread is the compiler, so that code which a listener runs on it does not wait for itself. */
    void claim() {
        words.set(COMPILER_THREAD, PosixThreads.self());
    }

    /** Waits for a post. It may return early. */
    void await() {
        semaphore.await();
    }

    void await(long milliseconds) {
        semaphore.await(milliseconds);
    }

    void post() {
        semaphore.post();
    }

    /** Lets all waiting code go on, now and from now on. */
    void stop() {
        words.set(STOPPED, 1);
        post();
    }

    void free() {
        semaphore.destroy();
        NativeMemory.free(address);
    }

    /**
     * Returns the function that a {@link Trigger} calls from its limit on.
     *
     * @param asked the name of the word that tells the compiler which program has asked
     * @param waits whether it returns only once the compiler has answered
     */
    FunctionDefinition routine(String name, String asked, boolean waits) {
        Graph graph = new Graph(Triggers.ROUTINE);
        Folder values = Folder.verbatim(graph);
        Node trigger = graph.parameter(0);
        Node one = graph.constant(I64, 1);
        Block ready = graph.newBlock();
        Node osrEntries = values.offset(trigger, Trigger.OSR_ENTRIES);
        ready.append(new Store(osrEntries, values.binary(Op.ADD, ready.append(new Load(I64, osrEntries)), 1)));
        ready.terminate(new Return(graph.bool(true)));

        Block request = leaveIfSet(graph.start(), values.offset(trigger, Trigger.READY), ready);
        request.append(new Store(values.offset(trigger, Triggers.LIMIT), graph.constant(I64, Trigger.NO_LIMIT)));
        Node ticket = request.append(Atomic.update(Op.ATOMIC_ADD, values.offset(trigger, Trigger.TICKETS), one));
        request.append(new Store(graph.symbol(asked), one, AliasClass.ANY, MemoryAccess.Mode.ATOMIC));
        call(request, LibcSymbol.SEM_POST, graph.constant(PTR, address));
        Block done = graph.newBlock();
        if (waits) {
            waitForAnswer(request, ticket, done);
        } else {
            request.jumpTo(done);
        }
        leaveIfSet(done, values.offset(trigger, Trigger.READY), ready).terminate(new Return(graph.bool(false)));
        return new FunctionDefinition(name, Linkage.INTERNAL, Set.of(), graph);
    }

    private void waitForAnswer(Block from, Node earlierTickets, Block done) {
        Graph graph = from.graph();
        Folder values = Folder.verbatim(graph);
        Node self = from.append(new CallResult(call(from, LibcSymbol.PTHREAD_SELF), 0));
        Node compiler = read(from, graph.constant(PTR, address + COMPILER_THREAD));
        Block look = leaveIf(from, values.compare(Predicate.EQ, self, compiler), done);
        Block running = leaveIfSet(look, graph.constant(PTR, address + STOPPED), done);
        Node answered = read(running, values.offset(graph.parameter(0), Trigger.ANSWERED));
        Block sleep = leaveIf(running, values.compare(Predicate.UGT, answered, earlierTickets), done);
        // A signal that cuts the sleep short must not show in the program's errno.
        Node errno = values.convert(
                Op.BITCAST, PTR, sleep.append(new CallResult(call(sleep, LibcSymbol.ERRNO_LOCATION), 0)));
        Node error = sleep.append(new Load(I32, errno));
        call(sleep, LibcSymbol.USLEEP, graph.constant(I32, MICROSECONDS_BETWEEN_LOOKS));
        sleep.append(new Store(errno, error));
        sleep.jumpTo(look);
    }

    private static Block leaveIfSet(Block block, Node word, Block exit) {
        return leaveIf(block, Folder.verbatim(block.graph()).compare(Predicate.NE, read(block, word), 0), exit);
    }

    /** Returns the block that runs otherwise. */
    private static Block leaveIf(Block block, Node condition, Block exit) {
        Block otherwise = block.graph().newBlock();
        block.terminate(new If(condition, exit, otherwise, 0.5, Branch.Source.ESTIMATED));
        return otherwise;
    }

    private static Node read(Block block, Node word) {
        return block.append(new Load(I64, word, AliasClass.ANY, MemoryAccess.Mode.ATOMIC));
    }

    /** Calls the C library, with the result taken as a word. */
    private static Call call(Block block, LibcSymbol function, Node... arguments) {
        Prototype prototype = Prototype.ofC(Stream.of(arguments).map(Node::type).toList(), I64);
        return block.append(new Call(prototype, Set.of(), block.graph().constant(PTR, function.address()), arguments));
    }
}
