package dev.fairway.codegen.driver;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.buffer.ConstantPool;
import dev.fairway.codegen.frame.ShrinkWrapping;
import dev.fairway.codegen.legalize.AssumptionLowering;
import dev.fairway.codegen.legalize.ExitLowering;
import dev.fairway.codegen.legalize.Expansions;
import dev.fairway.codegen.legalize.FmaCalls;
import dev.fairway.codegen.legalize.LoopExpansions;
import dev.fairway.codegen.legalize.StackProtector;
import dev.fairway.codegen.legalize.SwitchLowering;
import dev.fairway.codegen.legalize.ThreadAddresses;
import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.MachineText;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.placement.CallCounts;
import dev.fairway.codegen.placement.CodePlacement;
import dev.fairway.codegen.regalloc.RegisterAllocator;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.target.Backend;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.target.Target;
import dev.fairway.codegen.view.FunctionView;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.support.Verification;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Protection;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.pipeline.Parallel;
import dev.fairway.opt.pipeline.PhaseObserver;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns optimised graphs into machine code: legalisation, global code motion and scheduling, instruction selection,
 * register allocation, shrink wrapping, block placement and encoding, in that order.
 */
public final class CodeGenerator {
    private CodeGenerator() {}

    /**
     * Compiles each function of a unit, in order. The graphs are changed on the way, so they must be the optimiser's
     * copies. They must follow the C convention, and hold no trap and no checked division.
     */
    public static List<CompiledFunction> generate(
            Unit unit, Target target, CompileOptions options, SymbolBinding binding) {
        return Parallel.map(
                unit.functions(),
                options.threads(),
                function -> compile(function, unit, target, options, binding, PhaseObserver.NONE)
                        .code());
    }

    /** Like {@link #generate}, but tells an observer what happens, and describes the code block by block. */
    public static List<FunctionView> inspect(
            Unit unit, Target target, CompileOptions options, SymbolBinding binding, PhaseObserver observer) {
        return Parallel.map(
                unit.functions(),
                options.threads(),
                function -> compile(function, unit, target, options, binding, observer)
                        .view());
    }

    private record Finished(
            CompiledFunction code, MachineFunction function, CodePlacement placement, CodeBuffer buffer) {
        FunctionView view() {
            return ViewMaker.view(function, placement, buffer, code);
        }
    }

    private static Finished compile(
            FunctionDefinition definition,
            Unit unit,
            Target common,
            CompileOptions options,
            SymbolBinding binding,
            PhaseObserver observer) {
        Target target = common.forFunction(definition.traits());
        Decisions decisions = observer.decisionsAbout(definition.name());
        StackSlot canary = legalize(definition, unit, target, binding, decisions);
        observer.afterPhase("legalize", definition);
        Selection selection = new Selection(definition.name(), definition.graph(), options.debugInfo());
        Set<Protection> protections = unit.environment().protections();
        CodeBuffer code = new CodeBuffer();
        ConstantPool constants = new ConstantPool();
        Backend backend = target.newBackend(new FunctionContext(
                selection,
                code,
                constants,
                symbol -> binding.isNear(unit.definition(symbol)),
                symbol -> unit.definition(symbol) instanceof DataDefinition data ? data.alignment() : 1,
                options.framePointers()
                        || definition.has(Trait.FRAME_POINTER)
                        || definition.graph().contains(Op.FRAME_ADDRESS),
                protections,
                unit.environment().threadLocals()));
        Frame frame = selection.function().frame();
        if (options.framePointers() || definition.graph().contains(Op.FRAME_ADDRESS)) {
            selection.useFrameThroughout();
        }
        if (canary != null) {
            frame.setCanary(selection.frameSlot(canary));
        }
        if (definition.has(Trait.STACK_PROBES)) {
            frame.requestProbes();
        }

        MachineFunction function = selection.run(backend.selector());
        observer.afterMachinePhase("select", definition.name(), () -> MachineText.of(function));
        RegisterAllocator.allocate(function, backend.registers(), options.level() == OptimizationLevel.O2);
        backend.afterAllocation();
        observer.afterMachinePhase("allocate", definition.name(), () -> MachineText.of(function));
        frame.layOut();
        if (frame.guard() != null || frame.needsProbes()) {
            selection.useFrameThroughout(); // Only at the entry are scratch registers sure to be free for those.
        }
        ShrinkWrapping.run(function, backend.registers());
        int frameSize = backend.frame().complete();
        CodePlacement placement =
                CodePlacement.of(function, definition, options, Emission.trialEncoder(backend, code), decisions);
        observer.afterMachinePhase("place", definition.name(), () -> MachineText.of(function));
        Emission.emit(function, placement, backend, code, protections.contains(Protection.LANDING_PADS));
        CodeLabel endOfInstructions = code.here();
        constants.writeTo(code, target.linkRules());
        CompiledFunction compiled = code.finish(definition.name(), endOfInstructions, frameSize);
        if (options.level() == OptimizationLevel.O2) {
            compiled = compiled.with(CallCounts.of(definition.graph(), placement));
        }
        observer.afterMachinePhase("emit", definition.name(), () -> "");
        return new Finished(compiled, function, placement, code);
    }

    /** Returns the slot of the stack protector's canary, if there is one. */
    private static @Nullable StackSlot legalize(
            FunctionDefinition definition, Unit unit, Target target, SymbolBinding binding, Decisions decisions) {
        Graph graph = definition.graph();
        ExitLowering.run(graph);
        AssumptionLowering.run(graph, binding == SymbolBinding.CLOSED);
        SwitchLowering.run(graph, decisions);
        DeadCode.removeUnreachableBlocks(graph);
        LoopExpansions.run(definition);
        target.costs().lowerVectors(graph);
        FmaCalls.run(graph, unit, target);
        ThreadAddresses.run(graph, unit, binding == SymbolBinding.CLOSED);
        Expansions.run(graph, target);
        DeadCode.removeUnusedNodes(graph);
        StackSlot canary = StackProtector.run(definition, target::canaryAddress);
        graph.compact();
        if (Verification.ENABLED) {
            Verifier.verify(definition.name(), graph);
        }
        return canary;
    }
}
