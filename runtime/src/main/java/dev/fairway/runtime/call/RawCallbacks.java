package dev.fairway.runtime.call;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Pointer;
import dev.fairway.ir.Convention;
import dev.fairway.ir.Signature;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.WordEncoding;
import dev.fairway.runtime.link.Image;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Gives Java code an address at which C can call it, with {@linkplain WordEncoding words} for arguments and results.
 * Each address is a stub that puts its arguments into a buffer, and hands that and its own number to one JNA callback.
 * Stubs are compiled in batches that double in size, so that many of them take few mappings.
 */
public final class RawCallbacks implements AutoCloseable {
    /** What every stub calls. */
    public interface Receiver extends Callback {
        void invoke(int stub, long buffer);
    }

    private static final class Stub {
        final Prototype prototype;
        long address;
        UnaryOperator<long[]> code = UnaryOperator.identity();

        Stub(Prototype prototype) {
            this.prototype = prototype;
        }
    }

    private record Kind(Prototype prototype, int alignment) {}

    private static final class Pool {
        final ArrayDeque<Stub> unused = new ArrayDeque<>();
        int nextBatch = 1;
    }

    private final List<Stub> stubs = new ArrayList<>();
    private final Map<Kind, Pool> pools = new HashMap<>();
    private final List<Image> images = new ArrayList<>();

    /** JNA holds a callback only weakly. */
    private final Receiver receiver = this::receive;

    /** Returns a new address for code that must not throw. It has the C convention, whatever the prototype says. */
    public synchronized long add(Prototype prototype, int alignment, UnaryOperator<long[]> code) {
        Kind kind = new Kind(prototype.withConvention(Convention.C), alignment);
        Pool pool = pools.computeIfAbsent(kind, key -> new Pool());
        if (pool.unused.isEmpty()) {
            refill(pool, kind);
        }
        Stub stub = pool.unused.remove();
        stub.code = code;
        return stub.address;
    }

    private void refill(Pool pool, Kind kind) {
        FunctionDefinition[] batch = new FunctionDefinition[pool.nextBatch];
        Arrays.setAll(batch, i -> stubFunction(stubs.size() + i, kind.prototype).alignedTo(kind.alignment));
        Image image = Image.loadStubs(batch);
        images.add(image);
        for (FunctionDefinition function : batch) {
            Stub stub = new Stub(kind.prototype);
            stub.address = image.address(function.name());
            stubs.add(stub);
            pool.unused.add(stub);
        }
        pool.nextBatch *= 2;
    }

    private FunctionDefinition stubFunction(int number, Prototype prototype) {
        long receiverAddress = Pointer.nativeValue(CallbackReference.getFunctionPointer(receiver));
        return GraphEmitter.function("callback" + number, prototype, code -> {
            Node buffer = code.slot((prototype.parameters().size() + Signature.MAX_RESULTS) * Long.BYTES);
            WordEncoding.store(code, buffer, code.parametersFrom(0));
            code.run(code.pointer(receiverAddress), code.i32(number), buffer);
            code.returnValues(WordEncoding.load(code, buffer, 0, prototype.results()));
        });
    }

    private void receive(int number, long buffer) {
        Stub stub;
        synchronized (this) {
            stub = stubs.get(number);
        }
        WordEncoding.write(
                buffer,
                stub.code.apply(
                        WordEncoding.read(buffer, stub.prototype.parameters().size())));
    }

    /** Frees the stubs. C must not call one again. */
    @Override
    public synchronized void close() {
        images.forEach(Image::close);
        images.clear();
    }
}
