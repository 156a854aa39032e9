package dev.fairway.ir.builder;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.Trait;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The exits of one function. Each saves its {@link FrameState} and goes on to a block that they share, which calls the
 * handler and returns what that has left in the buffer.
 *
 * <p>The buffer is made of i64: the count of results, the count of frames, and for each frame its exit, the count of
 * its values, and those. The results replace its first words. A float is kept as the bits of an f64.
 */
final class GuardExits {
    private final FunctionBuilder f;
    private final FunctionBody body;
    private final Callee handler;
    private final Label leave;
    private final IdentityHashMap<FrameState, Label> byState = new IdentityHashMap<>();

    /** Stands for the buffer until its size is known. */
    private final Value buffer;

    private int words;

    GuardExits(FunctionBuilder f, Callee handler) {
        this.f = f;
        this.body = f.body;
        this.handler = handler;
        leave = body.newLabel("deoptimize", true);
        buffer = f.slot(Long.BYTES, Long.BYTES);
        words = body.signature.results().size();
    }

    /** Returns the block that leaves with a state. */
    Label to(FrameState state) {
        return byState.computeIfAbsent(state, this::write);
    }

    private Label write(FrameState state) {
        Label here = body.here();
        Label exit = body.newLabel("exit", true);
        body.enter(exit);
        List<Value> saved = new ArrayList<>();
        int frames = 0;
        for (FrameState frame = state; frame != null; frame = frame.outer, frames++) {
            saved.add(f.i64(frame.exit));
            saved.add(f.i64(frame.values.size()));
            frame.values.forEach(value -> saved.add(toWord(value)));
        }
        saved.addAll(0, List.of(f.i64(body.signature.results().size()), f.i64(frames)));
        words = Math.max(words, saved.size());
        int[] offsets =
                IntStream.range(0, saved.size()).map(i -> i * Long.BYTES).toArray();
        body.append(new SaveState(body.use(buffer), offsets, body.use(saved.toArray(Value[]::new))));
        body.jump(leave);
        body.resume(here);
        return exit;
    }

    private Value toWord(Value value) {
        Type type = scalar(body.typeOf(value));
        return switch (type) {
            case I64 -> value;
            case BOOL -> f.zext(value, Type.I64);
            case F32 -> f.bitcast(f.fresize(value, Type.F64), Type.I64);
            case F64, PTR -> f.bitcast(value, Type.I64);
            default -> f.sext(value, Type.I64);
        };
    }

    private Value fromWord(Value word, Type type) {
        return switch (scalar(type)) {
            case I64 -> word;
            case F32 -> f.fresize(f.bitcast(word, Type.F64), Type.F32);
            case F64, PTR -> f.bitcast(word, type);
            default -> f.trunc(word, type);
        };
    }

    private Type scalar(Type type) {
        if (type.isVector()) {
            throw body.misuse("no vector can pass through an exit, unlike " + type);
        }
        return type;
    }

    /** Writes the shared block. */
    void finish() {
        body.enter(leave);
        Value whole = f.slot(Math.max(1, words) * Long.BYTES, Long.BYTES);
        body.graph.replace(buffer.node, whole.node);
        Prototype prototype = Prototype.of(handler.signature());
        body.append(new Call(prototype, Set.of(Trait.COLD, Trait.NO_INLINE), body.use(f.address(handler)), whole.node));
        List<Type> results = body.signature.results();
        f.ret(IntStream.range(0, results.size())
                .mapToObj(i -> fromWord(f.load(Type.I64, f.offset(whole, (long) i * Long.BYTES)), results.get(i)))
                .toArray(Value[]::new));
    }
}
