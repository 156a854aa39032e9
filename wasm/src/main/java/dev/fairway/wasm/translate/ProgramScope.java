package dev.fairway.wasm.translate;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.AliasRegion;
import dev.fairway.ir.builder.Callee;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.wasm.module.Service;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One program while it is built: its names for the module's functions, and its alias regions. */
final class ProgramScope {
    private static final Signature HOST = Signature.of(I32, I64, I64, I64, I64).returns(I64);

    final ModuleTranslator module;
    final ProgramBuilder builder = new ProgramBuilder();

    /** The bytes of all memories, as two may be the same. */
    final AliasRegion memory = builder.region("memory");

    final AliasRegion entries = builder.region("entries");
    final AliasRegion globals = builder.region("globals");

    /** Addresses and sizes, which only Java changes. */
    final AliasRegion layout = builder.region("layout");

    private final Map<Integer, Callee> functions = new HashMap<>();
    private @Nullable Callee host;

    ProgramScope(ModuleTranslator module) {
        this.module = module;
    }

    FunctionBuilder define(int index) {
        FunctionBuilder function = builder.function(module.info.name(index), signatureOf(index));
        functions.put(index, function);
        return function;
    }

    /** Returns a function, which is imported unless it has been defined. */
    Callee function(int index) {
        Callee known = functions.get(index);
        if (known == null) {
            known = builder.importFunction(module.info.name(index), signatureOf(index));
            functions.put(index, known);
        }
        return known;
    }

    private Signature signatureOf(int index) {
        return module.signature(module.info.functions().get(index));
    }

    Callee host() {
        if (host == null) {
            host = builder.importCFunction(Service.HOST_FUNCTION, HOST);
        }
        return host;
    }
}
