package dev.fairway.codegen.x86_64;

import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.object.LinkRules;
import dev.fairway.codegen.target.Backend;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.target.Identification;
import dev.fairway.codegen.target.Target;
import dev.fairway.codegen.vector.VectorLowering;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.link.X86LinkRules;
import dev.fairway.codegen.x86_64.select.X86Selector;
import dev.fairway.codegen.x86_64.vector.PackedLowering;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Trait;
import dev.fairway.opt.phase.CostModel;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** x86-64 with the System V ABI, using nothing beyond SSE2 unless it is specialised for a processor. */
public final class X86Target implements Target {
    /** Where the thread control block holds the stack protector's secret. */
    private static final int CANARY_OFFSET = 0x28;

    /** Each of these implies those before it. */
    private static final List<Feature> LEVELS =
            List.of(Feature.SSSE3, Feature.SSE4_1, Feature.SSE4_2, Feature.AVX, Feature.AVX2);

    private final LinkRules linkRules = new X86LinkRules();
    private final Set<Feature> features;

    /** Whether the features are all that the processor has, so that no function can be given more. */
    private final boolean isExact;

    private final CostModel costs = new Costs();

    public X86Target() {
        this(EnumSet.noneOf(Feature.class), false);
    }

    private X86Target(Set<Feature> features, boolean isExact) {
        this.features = features;
        this.isExact = isExact;
    }

    @Override
    public byte[] identificationRoutine() {
        return Cpuid.routine();
    }

    @Override
    public Target specializedFor(Identification processor) {
        return new X86Target(Cpuid.features(processor), true);
    }

    @Override
    public Target forFunction(Set<Trait> traits) {
        if (isExact || Collections.disjoint(Trait.EXTENSIONS, traits)) {
            return this;
        }
        Set<Feature> promised = EnumSet.noneOf(Feature.class);
        for (Trait trait : traits) {
            promised.addAll(promisedBy(trait));
        }
        return new X86Target(promised, false);
    }

    private static List<Feature> promisedBy(Trait trait) {
        return switch (trait) {
            case SSSE3 -> LEVELS.subList(0, 1);
            case SSE4_1 -> LEVELS.subList(0, 2);
            case SSE4_2 -> LEVELS.subList(0, 3);
            case AVX -> LEVELS.subList(0, 4);
            case AVX2 -> LEVELS;
            case FMA ->
                Stream.concat(promisedBy(Trait.AVX).stream(), Stream.of(Feature.FMA))
                        .toList();
            default -> List.of();
        };
    }

    @Override
    public CostModel costs() {
        return costs;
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

    private final class Costs extends CostModel {
        @Override
        public CostModel forFunction(Set<Trait> traits) {
            return X86Target.this.forFunction(traits).costs();
        }

        @Override
        public int vectorBits() {
            return features.contains(Feature.AVX2) ? Lanes.WIDE : Lanes.NARROW;
        }

        @Override
        public boolean hasMaskedAccess(Type type) {
            return PackedLowering.hasMaskedAccess(type, features);
        }

        @Override
        public void lowerVectors(Graph graph) {
            VectorLowering.run(graph, make -> new PackedLowering(make, features));
        }
    }
}
