package dev.fairway.cli;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.support.Language;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.ir.unit.UnitLinker;
import dev.fairway.llvm.module.ModuleReader;
import dev.fairway.skiff.inspect.ScriptPrograms;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The files that a command reads, and links into one program. */
final class Inputs {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "A .skiff file; or .fir, .ll and .c files, which are linked.")
    List<Path> files = new ArrayList<>();

    @Mixin
    Clang clang = new Clang();

    /** Whether clang is to write where each instruction comes from. */
    boolean keepsLines;

    /** Tells whether the input is a Skiff script, which cannot be linked with anything. */
    boolean isScript() {
        boolean hasScript = files.stream().anyMatch(Language.SKIFF::isOf);
        if (hasScript && files.size() > 1) {
            throw new FairwayException("a Skiff script must be the only file; its arguments come after --");
        }
        return hasScript;
    }

    /** Takes further flags for clang. */
    Unit read(List<String> clangFlags) {
        return read(clangFlags, true);
    }

    /** Reads with no folding, so that the interpreter owes nothing to the optimiser. */
    Unit readUnfolded(List<String> clangFlags) {
        return read(clangFlags, false);
    }

    private Unit read(List<String> clangFlags, boolean fold) {
        if (isScript()) {
            return Unit.of(ScriptPrograms.read(files.get(0)));
        }
        Unit unit = UnitLinker.link(files.stream()
                .map(file -> new UnitLinker.Input(file.toString(), Unit.of(read(file, clangFlags, fold))))
                .toList());
        if (files.size() > 1) {
            Verifier.verify(unit); // Only now can a call be held against a callee in another file.
        }
        return unit;
    }

    private Program read(Path file, List<String> clangFlags, boolean fold) {
        String name = file.toString();
        if (Language.FIR.isOf(name)) {
            return Fir.read(file);
        }
        // The reader says how to turn bitcode into text.
        if (Language.LLVM.isOf(name) || name.toLowerCase(Locale.ROOT).endsWith(".bc")) {
            return ModuleReader.read(SourceText.read(file), fold);
        }
        if (Language.C.isOf(name)) {
            List<String> flags = new ArrayList<>(clangFlags);
            if (keepsLines) {
                flags.add(Clang.KEEP_LINES);
            }
            return ModuleReader.read(SourceText.of(name + " (as LLVM IR)", clang.toLlvm(file, flags)), fold);
        }
        throw new FairwayException(
                "cannot tell the language of " + file + ": its name must end in " + Language.extensions());
    }
}
