package dev.fairway.ir.interpret;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.Store;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Runs the nodes that read and write memory. One lock makes atomic ones atomic among all interpreted threads. */
final class Memory {
    private final Host host;

    Memory(Host host) {
        this.host = host;
    }

    void access(InterpreterFrame frame, MemoryAccess access) {
        long address = frame.value(access.address());
        if (access.isPlain()) {
            transfer(frame, access, address);
            return;
        }
        if (access.mode() == MemoryAccess.Mode.ATOMIC) {
            requireAligned(access, address, access.accessType());
        }
        synchronized (this) {
            transfer(frame, access, address);
        }
    }

    private void transfer(InterpreterFrame frame, MemoryAccess access, long address) {
        int bytes = access.accessType().bytes();
        if (access.mode() == MemoryAccess.Mode.SPECULATIVE) {
            loadSpeculatively(frame, access, address);
        } else if (access.accessType().isVector()) {
            long[] all = new long[access.accessType().lanes()];
            Arrays.fill(all, -1);
            transferLanes(frame, access, access instanceof Store store ? store.value() : null, all);
        } else if (access instanceof Store store) {
            host.store(address, bytes, frame.value(store.value()));
        } else {
            frame.define(access, host.load(address, bytes));
        }
    }

    private void loadSpeculatively(InterpreterFrame frame, MemoryAccess load, long address) {
        Type lane = load.type().lane();
        if (Math.floorMod(address, MemoryAccess.PAGE_BYTES) + load.type().bytes() > MemoryAccess.PAGE_BYTES) {
            throw InterpreterException.brokenPromise(load + " is speculative, but leaves its page");
        }
        long[] lanes = new long[load.type().lanes()];
        for (int i = 0; i < lanes.length; i++) {
            try {
                lanes[i] = ReferenceArithmetic.wrap(lane, host.load(address + (long) i * lane.bytes(), lane.bytes()));
            } catch (InterpreterException outOfBounds) {
                if (i == 0) {
                    throw outOfBounds;
                }
                break;
            }
        }
        frame.define(load, lanes);
    }

    void masked(InterpreterFrame frame, FixedNode access) {
        transferLanes(frame, access, access.is(Op.MASKED_STORE) ? access.input(2) : null, frame.lanes(access.input(1)));
    }

    /** Stores the lanes of a value in which a mask is negative; or loads them, if there is no value. */
    private void transferLanes(InterpreterFrame frame, FixedNode access, @Nullable Node stored, long[] mask) {
        long address = frame.value(access.input(0));
        Type lane = (stored == null ? access : stored).type().lane();
        long[] lanes = stored == null ? new long[mask.length] : frame.lanes(stored);
        for (int i = 0; i < mask.length; i++, address += lane.bytes()) {
            if (mask[i] < 0 && stored != null) {
                host.store(address, lane.bytes(), lanes[i]);
            } else if (mask[i] < 0) {
                lanes[i] = ReferenceArithmetic.wrap(lane, host.load(address, lane.bytes()));
            }
        }
        if (stored == null) {
            frame.define(access, lanes);
        }
    }

    synchronized void update(InterpreterFrame frame, Atomic atomic) {
        Type type = atomic.type();
        long address = frame.value(atomic.address());
        long value = frame.value(atomic.value());
        requireAligned(atomic, address, type);
        long old = ReferenceArithmetic.wrap(type, host.load(address, type.bytes()));
        if (!atomic.is(Op.COMPARE_AND_SWAP) || old == frame.value(atomic.expected())) {
            host.store(address, type.bytes(), atomic.is(Op.ATOMIC_ADD) ? old + value : value);
        }
        frame.define(atomic, old);
    }

    private static void requireAligned(Node access, long address, Type type) {
        if (address % type.bytes() != 0) {
            throw InterpreterException.brokenPromise(access + " is atomic, but its address is not aligned");
        }
    }

    void bulk(InterpreterFrame frame, BulkMemory bulk) {
        long destination = frame.value(bulk.destination());
        long source = frame.value(bulk.source());
        long length = frame.value(bulk.length());
        if (length == 0) {
            return;
        }
        if (bulk.is(Op.FILL)) {
            host.fill(destination, (byte) source, length);
        } else if (bulk.is(Op.COPY) && destination != source && Math.abs(destination - source) < length) {
            throw InterpreterException.brokenPromise("the ranges of a copy overlap");
        } else {
            host.move(destination, source, length);
        }
    }

    void save(InterpreterFrame frame, SaveState state) {
        long buffer = frame.value(state.buffer());
        for (int i = 0; i < state.size(); i++) {
            int bytes = Math.max(1, state.value(i).type().lane().bytes());
            long[] lanes = frame.lanes(state.value(i));
            for (int lane = 0; lane < lanes.length; lane++) {
                host.store(buffer + state.offset(i) + (long) lane * bytes, bytes, lanes[lane]);
            }
        }
    }

    void fence() {
        VarHandle.fullFence();
    }
}
