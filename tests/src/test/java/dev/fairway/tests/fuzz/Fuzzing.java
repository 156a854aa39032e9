package dev.fairway.tests.fuzz;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.analysis.InvalidGraphException;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.llvm.LlvmImporter;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.runtime.ObjectFile;
import dev.fairway.tests.support.Engine;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;

/**
 * Jazzer's targets; see {@code docs/testing.md}. A reader may refuse its input only with a {@link SourceException}.
 * What it accepts must be valid, must print and read back, and must compile or be refused with a clear error.
 */
final class Fuzzing {
    private Fuzzing() {}

    /** The reader of {@code .fir}. */
    public static final class FirReader {
        public static void fuzzerTestOneInput(byte[] input) {
            check(input, text -> Fir.parse("fuzz.fir", text));
        }
    }

    /** The reader of LLVM IR. */
    public static final class LlvmReader {
        public static void fuzzerTestOneInput(byte[] input) {
            check(input, text -> LlvmImporter.parse("fuzz.ll", text));
        }
    }

    private static void check(byte[] input, Function<String, Program> reader) {
        Program program;
        try {
            program = reader.apply(new String(input, StandardCharsets.UTF_8));
        } catch (SourceException refused) {
            return;
        }
        Verifier.verify(Unit.of(program));
        Fir.parse("printed.fir", Fir.print(program));
        OptimizationLevel level = OptimizationLevel.values()[input.length % OptimizationLevel.values().length];
        try {
            ObjectFile.compile(program, Engine.options(level));
        } catch (FairwayException refused) {
            if (refused instanceof InvalidGraphException || refused.getCause() instanceof InvalidGraphException) {
                throw refused;
            }
        }
    }
}
