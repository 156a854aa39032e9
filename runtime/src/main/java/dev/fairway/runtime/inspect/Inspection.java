package dev.fairway.runtime.inspect;

import dev.fairway.codegen.driver.CodeGenerator;
import dev.fairway.codegen.driver.SymbolBinding;
import dev.fairway.codegen.elf.ElfWriter;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.target.Target;
import dev.fairway.codegen.view.FunctionView;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.PhaseObserver;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.runtime.convention.JitLowering;
import dev.fairway.runtime.convention.ObjectLowering;
import dev.fairway.runtime.link.Targets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A finished compilation, block by block. The code is what the same options give when nobody looks. */
public final class Inspection {
    /** Where code is to run, which decides how traps and the managed convention are lowered. */
    public enum Destination {
        OBJECT_FILE,
        /** A JIT without tiers. Its code may also call an import directly, if that happens to lie near. */
        JIT
    }

    /** The step that turns the managed convention, roots and traps into plain code. */
    public static final String LOWERING = "lower-conventions";

    private final Target target;
    private final Unit lowered;
    private final List<FunctionView> functions;

    private final Titles titles;

    private Inspection(
            Unit unit, Target target, Destination destination, CompileOptions options, PhaseObserver observer) {
        Targets.requireMatch(unit, target);
        this.target = target;
        Unit optimized = Pipeline.optimize(unit, options, target.costs(), observer);
        if (destination == Destination.JIT) {
            JitLowering.Lowered forJit = JitLowering.lower(optimized);
            lowered = forJit.unit();
            titles = new Titles(observer, optimized, forJit.bodies());
        } else {
            lowered = ObjectLowering.lower(optimized);
            titles = new Titles(observer, optimized, Map.of());
        }
        lowered.functions().forEach(function -> titles.afterPhase(LOWERING, function));
        SymbolBinding binding = destination == Destination.JIT ? SymbolBinding.CLOSED : SymbolBinding.OBJECT_FILE;
        functions = CodeGenerator.inspect(lowered, target, options, binding, titles);
    }

    /** Compiles as {@code ObjectFile} does by default. */
    public static Inspection ofObject(Unit unit, CompileOptions options) {
        return of(unit, null, Destination.OBJECT_FILE, options, PhaseObserver.NONE);
    }

    /** Compiles as a JIT on this machine does. */
    public static Inspection ofJit(Unit unit, CompileOptions options) {
        return of(unit, null, Destination.JIT, options, PhaseObserver.NONE);
    }

    /**
     * Compiles a unit, which is left as it is. The observer knows each function by its {@linkplain #titleOf title}.
     *
     * @param architecture as for {@link Targets#named}; null for what the destination takes by default
     */
    public static Inspection of(
            Unit unit,
            @Nullable String architecture,
            Destination destination,
            CompileOptions options,
            PhaseObserver observer) {
        String name = architecture == null && destination == Destination.JIT ? Targets.NATIVE : architecture;
        Target target = name == null ? Targets.defaultFor(unit) : Targets.named(name);
        return new Inspection(unit, target, destination, options, observer);
    }

    public String architecture() {
        return target.linkRules().architecture();
    }

    /** Returns the functions in input order, and then those that the conventions need. */
    public List<FunctionView> functions() {
        return functions;
    }

    /** Returns the name by which a person knows a function: for the body of a managed one, that in the input. */
    public String titleOf(FunctionView function) {
        return titles.of(function.name());
    }

    public long hotBytes() {
        return functions.stream().mapToLong(FunctionView::hotBytes).sum();
    }

    public long coldBytes() {
        return functions.stream().mapToLong(FunctionView::coldBytes).sum();
    }

    /** Returns how many jumps this code would take in the run that the profile saw; zero without a profile. */
    public double takenBranches() {
        return functions.stream()
                .mapToDouble(function -> Math.max(0, function.entryCount()) * function.takenBranches())
                .sum();
    }

    /** Returns the object file of code that was made for one. */
    public byte[] toElf() {
        List<CompiledFunction> code = functions.stream().map(FunctionView::code).toList();
        return ElfWriter.write(ObjectCode.of(lowered, code, Map.of(), target.linkRules()), false);
    }
}
