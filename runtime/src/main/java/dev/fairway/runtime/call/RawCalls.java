package dev.fairway.runtime.call;

import dev.fairway.ir.Convention;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.convention.BodyCalls;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.WordEncoding;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.NativeMemory;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;

/**
 * Calls functions of any prototype, with {@linkplain WordEncoding words} for arguments and results. For each prototype
 * it compiles an adapter, which takes the target and the arguments from a buffer, and leaves the results there.
 */
public final class RawCalls implements AutoCloseable {
    private static final String ADAPTER = "raw_call";

    private record Adapter(Image image, LongConsumer call) {}

    private final Map<Prototype, Adapter> adapters = new ConcurrentHashMap<>();

    /** Returns a word for each result. A trap is thrown. */
    public long[] call(NativeFunction function, long... arguments) {
        Prototype prototype = function.prototype();
        if (arguments.length != prototype.parameters().size()) {
            throw new FairwayException("'" + function.name() + "' takes "
                    + prototype.parameters().size() + " arguments, not " + arguments.length);
        }
        Adapter adapter = adapters.computeIfAbsent(prototype, RawCalls::compile);
        long buffer = NativeMemory.allocate((1L + arguments.length + Signature.MAX_RESULTS) * Long.BYTES);
        if (buffer == 0) {
            throw new OutOfMemoryError("no native memory for the arguments of a call");
        }
        try {
            WordEncoding.write(buffer, function.address());
            WordEncoding.write(buffer + Long.BYTES, arguments);
            adapter.call().accept(buffer);
            return WordEncoding.read(buffer, prototype.results().size());
        } finally {
            NativeMemory.free(buffer);
        }
    }

    /** The adapter has the convention of its callee: a managed one hands its context on. */
    private static Adapter compile(Prototype callee) {
        boolean managed = callee.convention() == Convention.MANAGED;
        Prototype own = Prototype.of(Signature.of(Type.PTR).withConvention(callee.convention()));
        Prototype lowered = managed ? new BodyCalls(own).prototype() : own;
        Image image = Image.loadStubs(GraphEmitter.function(ADAPTER, lowered, code -> {
            Node buffer = code.parameter(managed ? 1 : 0);
            Node target = code.load(Type.PTR, buffer, 0);
            Node[] arguments =
                    WordEncoding.load(code, buffer, 1, callee.signature().parameters());
            BodyCalls body = new BodyCalls(callee);
            Node[] results = managed
                    ? code.call(body.prototype(), target, body.pass(code, code.parameter(0), arguments))
                    : code.call(callee, target, arguments);
            WordEncoding.store(code, buffer, results);
            code.returnValues();
        }));
        NativeFunction adapter = new NativeFunction(ADAPTER, own, image.address(ADAPTER));
        return new Adapter(image, Binder.bind(adapter, LongConsumer.class));
    }

    /** Frees the adapters. No call may be running. */
    @Override
    public void close() {
        adapters.values().forEach(adapter -> adapter.image().close());
        adapters.clear();
    }
}
