package dev.fairway.runtime.convention;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.runtime.platform.LibcSymbol;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The functions on which the code in an object file relies. Each is added to the unit when it is first needed, and uses
 * only the C library. A trap that nothing catches calls {@code fairway_trap} and then {@code abort}; the object defines
 * that handler as a weak function that does nothing.
 */
final class ObjectRoutines {
    private static final String HANDLER = "fairway_trap";

    private final Unit unit;
    private final AddedDefinitions additions;
    private final boolean hasContext;
    private @Nullable String raise;
    private @Nullable String context;

    /** Takes whether any function of the unit may ask for a context. */
    ObjectRoutines(Unit unit, AddedDefinitions additions, boolean hasContext) {
        this.unit = unit;
        this.additions = additions;
        this.hasContext = hasContext;
    }

    /** Ends a block by raising the error with this site and value. */
    void raise(GraphEmitter code, Node... siteAndValue) {
        if (raise == null) {
            if (unit.definition(HANDLER) == null) {
                Graph nothing = GraphEmitter.function(
                                HANDLER, Prototype.ofC(List.of(I32, PTR)), GraphEmitter::returnValues)
                        .graph();
                additions.add(new FunctionDefinition(HANDLER, Linkage.WEAK, Set.of(), nothing));
            }
            raise = add("raise", Prototype.ofC(List.of(PTR, I64)), this::emitRaise);
        }
        code.leaveThrough(code.symbol(raise), siteAndValue);
    }

    private void emitRaise(GraphEmitter code) {
        Node site = code.parameter(0);
        if (hasContext) {
            Node thread = context(code);
            Node exit = code.load(PTR, thread, Context.TRAP_EXIT);
            Node isCancelled = SiteTable.hasReason(code, site, TrapReason.CANCELLED);
            code.leaveIf(code.isNotZero(code.values().select(isCancelled, code.pointer(0), exit)), () -> {
                PendingError.set(code, thread, site, code.parameter(1));
                TrapExit.unwind(code, thread);
            });
            // The handler may jump out of the frames that have roots, and of catchers that a cancellation passes.
            code.store(thread, Context.TRAP_EXIT, code.pointer(0));
            code.store(thread, Context.ROOTS, code.pointer(0));
        }
        code.run(
                code.symbol(HANDLER),
                code.load(I32, site, SiteTable.REASON),
                SiteTable.text(code, site, SiteTable.FUNCTION),
                SiteTable.text(code, site, SiteTable.FILE),
                code.load(I32, site, SiteTable.LINE),
                code.load(I32, site, SiteTable.COLUMN),
                code.load(I32, site, SiteTable.CODE),
                code.parameter(1));
        code.leaveThrough(code.symbol(LibcSymbol.ABORT));
    }

    /** Emits code that finds this thread's {@link Context}. */
    Node context(GraphEmitter code) {
        if (context == null) {
            String once = addWord("once");
            String key = addWord("key");
            String makeKey = add("make_key", Prototype.ofC(List.of()), maker -> {
                Node error = maker.callFor(
                        I32,
                        maker.symbol(LibcSymbol.PTHREAD_KEY_CREATE),
                        maker.symbol(key),
                        maker.symbol(LibcSymbol.FREE));
                maker.leaveIf(maker.isNotZero(error), () -> maker.leaveThrough(maker.symbol(LibcSymbol.ABORT)));
                maker.returnValues();
            });
            context = add("context", Prototype.ofC(List.of(), PTR), finder -> {
                finder.run(finder.symbol(LibcSymbol.PTHREAD_ONCE), finder.symbol(once), finder.symbol(makeKey));
                emitContext(finder, finder.load(I32, finder.symbol(key), 0));
            });
        }
        return code.callFor(PTR, code.symbol(context));
    }

    private static void emitContext(GraphEmitter code, Node key) {
        Node known = code.callFor(PTR, code.symbol(LibcSymbol.PTHREAD_GETSPECIFIC), key);
        code.leaveIf(
                code.isZero(known), () -> code.returnValues(ThreadRecord.allocate(code, key, Context.OBJECT_BYTES)));
        code.returnValues(known);
    }

    static Node[] recover(GraphEmitter code, Node thread) {
        Node[] error = {code.load(PTR, thread, Context.ERROR_SITE), code.load(I64, thread, Context.ERROR_VALUE)};
        PendingError.clear(code, thread);
        return error;
    }

    private String add(String purpose, Prototype prototype, Consumer<GraphEmitter> body) {
        return additions.add(GraphEmitter.function(additions.freshName("fairway." + purpose), prototype, body));
    }

    /** Adds a variable that starts as zero. */
    private String addWord(String purpose) {
        String name = additions.freshName("fairway." + purpose);
        return additions.add(
                new DataDefinition(name, Linkage.INTERNAL, Long.BYTES, Long.BYTES, new byte[0], List.of(), false));
    }
}
