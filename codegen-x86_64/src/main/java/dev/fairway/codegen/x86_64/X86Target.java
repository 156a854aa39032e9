package dev.fairway.codegen.x86_64;

import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.object.LinkRules;
import dev.fairway.codegen.target.Backend;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.target.Identification;
import dev.fairway.codegen.target.Target;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.link.X86LinkRules;
import dev.fairway.codegen.x86_64.select.X86Selector;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import java.util.EnumSet;
import java.util.Set;

/** x86-64 with the System V ABI, using nothing beyond SSE2 unless it is specialised for a processor. */
public final class X86Target implements Target {
    /** Where the thread control block holds the stack protector's secret. */
    private static final int CANARY_OFFSET = 0x28;

    private final LinkRules linkRules = new X86LinkRules();
    private final Set<Feature> features;

    public X86Target() {
        this(EnumSet.noneOf(Feature.class));
    }

    private X86Target(Set<Feature> features) {
        this.features = features;
    }

    @Override
    public byte[] identificationRoutine() {
        return Cpuid.routine();
    }

    @Override
    public Target specializedFor(Identification processor) {
        return new X86Target(Cpuid.features(processor));
    }

    @Override
    public LinkRules linkRules() {
        return linkRules;
    }

    @Override
    public int argumentRegisters(Type type) {
        return SystemV.CONVENTION.arguments(RegisterClass.of(type)).size();
    }

    @Override
    public boolean supports(Node node) {
        return X86Selector.supports(node, features);
    }

    @Override
    public Node canaryAddress(FixedNode place) {
        Node thread = place.insertBefore(new Intrinsic(Op.THREAD_POINTER));
        return Folder.verbatim(place.block().graph()).offset(thread, CANARY_OFFSET);
    }

    @Override
    public Backend newBackend(FunctionContext context) {
        return new X86Backend(context, features);
    }
}
