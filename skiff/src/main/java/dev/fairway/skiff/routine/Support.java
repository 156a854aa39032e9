package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Script;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The compiled functions that Java calls. They have no state, so all engines share them. They are neither cancellable
 * nor tiered, so nothing stops them halfway.
 *
 * @param indexer fills the index of a table that Java has written
 * @param stackProbe traps unless the stack has room for a count of bytes
 */
public record Support(CopyLiveObjects collector, LongConsumer indexer, LongConsumer stackProbe) {
    private static final String COLLECTOR = "skiff.copy_live_objects";
    private static final String INDEXER = "skiff.index_table";
    private static final String STACK_PROBE = "skiff.probe_stack";

    private static @Nullable Support shared;

    /** See {@link Collector#SIGNATURE}. */
    public interface CopyLiveObjects {
        long copy(long from, long fromEnd, long to, long segments);
    }

    /** Compiles them when they are first needed: on another thread, as this one's stack may be nearly used up. */
    public static synchronized Support get() {
        if (shared == null) {
            shared = CompletableFuture.supplyAsync(Support::compile, task -> new Thread(task, "skiff-support").start())
                    .join();
        }
        return shared;
    }

    private static Support compile() {
        Jit jit = Jit.create();
        jit.add(Script.state(Set.of()));
        Code code = jit.add(program());
        return new Support(
                code.function(COLLECTOR, CopyLiveObjects.class),
                code.function(INDEXER, LongConsumer.class),
                code.function(STACK_PROBE, LongConsumer.class));
    }

    private static Program program() {
        Script script = Script.ofSource(0, 0, false);
        new Collector(new Emitter(script, script.program.function(COLLECTOR, Collector.SIGNATURE))).write();

        Emitter indexer = new Emitter(script, script.program.function(INDEXER, Signature.of(I64)));
        indexer.invoke(Tables.INDEX, indexer.f.parameter(0));
        indexer.f.ret();

        FunctionBuilder probe = script.program.function(STACK_PROBE, Signature.of(I64));
        probe.storeVolatile(probe.stackAllocate(probe.parameter(0)), probe.i8(0));
        probe.ret();
        return script.program.build();
    }
}
