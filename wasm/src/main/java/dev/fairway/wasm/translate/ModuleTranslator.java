package dev.fairway.wasm.translate;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.runtime.LazyFunction;
import dev.fairway.wasm.module.FunctionShape;
import dev.fairway.wasm.module.InstanceLayout;
import dev.fairway.wasm.module.ModuleInfo;
import dev.fairway.wasm.module.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import run.endive.wasm.InvalidException;

/**
 * Makes the programs of a module. Each function of its index space becomes a managed function, an import too, which
 * calls Java. Two kinds of {@link Thunks} come with them. Any number of threads may use a translator.
 */
public final class ModuleTranslator {
    final ModuleInfo info;
    final InstanceLayout layout;

    /** Whether memories have guard pages, which then stand in for most bounds checks. */
    final boolean isGuarded;

    /** By the id of a type, less one. */
    private final List<Signature> signatures = new ArrayList<>();

    public ModuleTranslator(ModuleInfo info, boolean isGuarded) {
        this.info = info;
        this.isGuarded = isGuarded;
        layout = new InstanceLayout(info);
        for (FunctionShape type : info.distinctTypes()) {
            signatures.add(CallingConvention.signatureOf(type));
        }
    }

    public InstanceLayout layout() {
        return layout;
    }

    Signature signature(FunctionShape type) {
        return signatures.get(type.id() - 1);
    }

    /** Returns the name of the thunk by which Java calls a function. */
    public static String entryName(int function) {
        return "entry." + function;
    }

    /** Returns the name of the thunk that calls another instance's function of a type. */
    public static String foreignName(FunctionShape type) {
        return "foreign." + type.id();
    }

    /** Returns a program with all the functions, and no thunk. */
    public Program whole() {
        ProgramScope scope = new ProgramScope(this);
        List<FunctionBuilder> functions = new ArrayList<>();
        for (int i = 0; i < info.functions().size(); i++) {
            functions.add(scope.define(i));
        }
        for (int i = 0; i < functions.size(); i++) {
            translate(scope, functions.get(i), i);
        }
        return scope.builder.build();
    }

    /** Returns the functions, each in a program of its own. */
    public List<LazyFunction> functions() {
        List<LazyFunction> functions = new ArrayList<>();
        for (int i = 0; i < info.functions().size(); i++) {
            int index = i;
            functions.add(
                    LazyFunction.of(info.name(i), signature(info.functions().get(i)), () -> {
                        ProgramScope scope = new ProgramScope(this);
                        translate(scope, scope.define(index), index);
                        return scope.builder.build();
                    }));
        }
        return functions;
    }

    public List<LazyFunction> thunks() {
        List<LazyFunction> thunks = new ArrayList<>();
        for (int i = 0; i < info.functions().size(); i++) {
            int index = i;
            Signature signature = Thunks.entrySignature(info.functions().get(i));
            thunks.add(thunk(entryName(i), signature, code -> Thunks.enter(code, index)));
        }
        for (FunctionShape type : info.distinctTypes()) {
            thunks.add(thunk(
                    foreignName(type),
                    signature(type),
                    code -> Thunks.callJava(code, type, Service.CALL_FOREIGN.selector())));
        }
        return thunks;
    }

    private LazyFunction thunk(String name, Signature signature, Consumer<FunctionScope> body) {
        return LazyFunction.of(name, signature, () -> {
            ProgramScope scope = new ProgramScope(this);
            body.accept(new FunctionScope(scope, scope.builder.function(name, signature)));
            return scope.builder.build();
        });
    }

    /**
     * The builder checks every type and the layout every index, so what Endive's validator has let through stops here.
     */
    private void translate(ProgramScope scope, FunctionBuilder function, int index) {
        FunctionScope code = new FunctionScope(scope, function);
        try {
            if (index < info.importedFunctions()) {
                Thunks.callJava(code, info.functions().get(index), index);
            } else {
                new FunctionTranslator(code, info.functions().get(index)).translate(info.body(index));
            }
        } catch (FairwayException | IndexOutOfBoundsException e) {
            throw new InvalidException("the function " + info.name(index) + " is invalid: " + e.getMessage(), e);
        }
    }
}
