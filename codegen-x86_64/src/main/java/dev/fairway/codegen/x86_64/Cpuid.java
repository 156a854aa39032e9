package dev.fairway.codegen.x86_64;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.target.Identification;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Size;
import java.util.EnumSet;
import java.util.Set;

/** Asks the processor for its features. An emulator or a hypervisor answers for the one that it pretends to be. */
final class Cpuid {
    /** The question for the registers that the system saves. Any other is a leaf of {@code cpuid}. */
    private static final int XCR0 = -1;

    private static final int BASIC = 0;
    private static final int VERSION = 1;
    private static final int STRUCTURED = 7;
    private static final int EXTENDED = 0x80000000;

    // The parts of an answer.
    private static final int EAX = 0;
    private static final int EBX = 1;
    private static final int ECX = 2;

    /** The start of "GenuineIntel". */
    private static final int INTEL = 0x756E6547;

    private static final int SSE_AND_AVX_STATE = 0b110;

    /** The models of Intel's family 6 from Skylake to Comet Lake, whose microcode works around an erratum in jumps. */
    private static final Set<Integer> SKYLAKE_MODELS = Set.of(78, 85, 94, 142, 158, 165, 166, 174);

    private Cpuid() {}

    static byte[] routine() {
        CodeBuffer code = new CodeBuffer();
        Assembler asm = new Assembler(code);
        CodeLabel asksForState = new CodeLabel();
        CodeLabel answered = new CodeLabel();
        asm.mov(Size.QWORD, Gpr.R8, Gpr.RBX);
        asm.mov(Size.DWORD, Gpr.RAX, Gpr.RDI);
        asm.mov(Gpr.RCX, 0);
        asm.arithmetic(Arithmetic.CMP, Size.DWORD, Gpr.RDI, XCR0);
        asm.jump(Condition.E, asksForState);
        asm.bare(Bare.CPUID);
        asm.jump(answered);
        asm.bind(asksForState);
        asm.bare(Bare.XGETBV);
        asm.bind(answered);
        asm.arithmetic(Arithmetic.CMP, Size.DWORD, Gpr.RSI, EBX);
        asm.cmov(Condition.E, Size.DWORD, Gpr.RAX, Gpr.RBX);
        asm.cmov(Condition.A, Size.DWORD, Gpr.RAX, Gpr.RCX);
        asm.mov(Size.QWORD, Gpr.RBX, Gpr.R8);
        asm.bare(Bare.RET);
        return code.finish("cpuid", code.here(), 0).bytes();
    }

    static Set<Feature> features(Identification processor) {
        int basic = processor.ask(VERSION, ECX);
        int structured = processor.ask(BASIC, EAX) >= STRUCTURED ? processor.ask(STRUCTURED, EBX) : 0;
        boolean hasExtended = Integer.compareUnsigned(processor.ask(EXTENDED, EAX), EXTENDED) > 0;
        boolean savesAvx = isSet(basic, 27) && (processor.ask(XCR0, EAX) & SSE_AND_AVX_STATE) == SSE_AND_AVX_STATE;
        int version = processor.ask(VERSION, EAX);
        int model = (version >> 4 & 0xF) | (version >> 12 & 0xF0);
        boolean isSkylake =
                processor.ask(BASIC, EBX) == INTEL && (version >> 8 & 0xF) == 6 && SKYLAKE_MODELS.contains(model);

        Set<Feature> features = EnumSet.noneOf(Feature.class);
        for (Feature feature : Feature.values()) {
            boolean isPresent = switch (feature) {
                case POPCNT -> isSet(basic, 23);
                case AVX -> isSet(basic, 28) && savesAvx;
                case FMA -> isSet(basic, 12) && isSet(basic, 28) && savesAvx;
                case AVX2 -> isSet(structured, 5) && isSet(basic, 28) && savesAvx;
                case SSSE3 -> isSet(basic, 9);
                case SSE4_1 -> isSet(basic, 19);
                case SSE4_2 -> isSet(basic, 20);
                case BMI1 -> isSet(structured, 3);
                case BMI2 -> isSet(structured, 8);
                case LZCNT -> hasExtended && isSet(processor.ask(EXTENDED + 1, ECX), 5);
                case SLOW_JUMPS_AT_BOUNDARIES -> isSkylake;
            };
            if (isPresent) {
                features.add(feature);
            }
        }
        return features;
    }

    private static boolean isSet(int bits, int bit) {
        return (bits >>> bit & 1) != 0;
    }
}
