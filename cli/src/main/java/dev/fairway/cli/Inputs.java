package dev.fairway.cli;

import dev.fairway.bench.suite.CompilationDatabase;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.support.Language;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.support.Sources;
import dev.fairway.ir.support.Verification;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.ir.unit.UnitLinker;
import dev.fairway.llvm.module.ImportedModule;
import dev.fairway.llvm.module.ModuleReader;
import dev.fairway.opt.pipeline.Parallel;
import dev.fairway.skiff.inspect.ScriptPrograms;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The files that a command reads, and links into one program. */
final class Inputs {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description =
                    "A .skiff or .wasm file; or .fir, .ll and .c files and a compile_commands.json, which are linked.")
    List<Path> files = new ArrayList<>();

    @Mixin
    Clang clang = new Clang();

    /** Whether clang is to write where each instruction comes from. */
    boolean keepsLines;

    /** The one function that is used from outside, if that is known. Only what it reaches can be refused. */
    @Nullable
    String entry;

    int threads = Runtime.getRuntime().availableProcessors();

    /** A program, and those of the files that it needs. */
    record Linked(Unit unit, List<Path> files) {}

    /** Tells whether the input is a Skiff script or a WebAssembly module, which cannot be linked with anything. */
    boolean needsEngine() {
        Optional<Path> alone = files.stream().filter(Language::needsEngine).findFirst();
        if (alone.isPresent() && files.size() > 1) {
            throw new FairwayException(
                    Language.describe(alone.get()) + " must be the only file; its arguments come after --");
        }
        return alone.isPresent();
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
        Sources sources =
                files.stream().anyMatch(Sources::isDatabase) ? CompilationDatabase.expand(files) : new Sources(files);
        try {
            return read(sources, clangFlags, fold).unit();
        } catch (SourceException refusal) {
            if (sources.files().stream().noneMatch(Language.C::isOf)) {
                throw refusal;
            }
            // Debug information takes time, so only an error waits for the lines that it tells.
            return read(
                            sources,
                            Stream.concat(clangFlags.stream(), Stream.of("-g")).toList(),
                            fold)
                    .unit();
        }
    }

    Linked read(Sources sources, List<String> clangFlags, boolean fold) {
        if (needsEngine()) {
            Path file = files.get(0);
            return new Linked(
                    Unit.of(Language.WASM.isOf(file) ? WasmFile.translate(file) : ScriptPrograms.read(file)), files);
        }
        List<Path> all = new ArrayList<>(sources.files());
        all.removeIf(file -> sources.members().contains(file) && Sources.isLinkedOnly(file));
        List<ImportedModule> read =
                Parallel.mapLarge(all, threads, file -> read(file, sources.flagsOf(file), clangFlags, fold));
        List<Path> used = new ArrayList<>();
        List<ImportedModule> modules = new ArrayList<>();
        BitSet needed = UnitLinker.needed(
                read.stream().map(ImportedModule::unit).toList(),
                index -> sources.members().contains(all.get(index)));
        needed.stream().forEach(index -> {
            used.add(all.get(index));
            modules.add(read.get(index));
        });
        requireOneMain(used, modules);
        Unit unit = ImportedModule.link(used.stream().map(Path::toString).toList(), modules)
                .resolve(entry);
        if (used.size() > 1 || Verification.ENABLED) {
            Verifier.verify(unit); // Only now can a call be held against a callee in another file.
        }
        return new Linked(unit, used);
    }

    /** The linker would refuse a second one too, but cannot say how to choose among the programs of a project. */
    private void requireOneMain(List<Path> used, List<ImportedModule> modules) {
        List<String> programs = new ArrayList<>();
        for (int i = 0; i < used.size(); i++) {
            Definition main = modules.get(i).unit().definition("main");
            if (main != null && main.linkage().binding() == Linkage.Binding.STRONG && !files.contains(used.get(i))) {
                programs.add(used.get(i).toString());
            }
        }
        if (programs.size() > 1) {
            throw new FairwayException("the project has several programs; name the file of one beside the database: "
                    + String.join(", ", programs));
        }
    }

    private ImportedModule read(Path file, List<String> ownFlags, List<String> clangFlags, boolean fold) {
        String name = file.toString();
        if (Language.FIR.isOf(name)) {
            return new ImportedModule(Unit.of(Fir.read(file)));
        }
        // The reader says how to turn bitcode into text.
        if (Language.LLVM.isOf(name) || name.toLowerCase(Locale.ROOT).endsWith(".bc")) {
            return ModuleReader.readForLinking(SourceText.read(file), fold);
        }
        if (Language.C.isOf(name)) {
            List<String> flags = new ArrayList<>(ownFlags);
            if (keepsLines) {
                flags.add(Clang.KEEP_LINES);
            }
            flags.addAll(clangFlags);
            return ModuleReader.readForLinking(new SourceText(name + " (as LLVM IR)", clang.toLlvm(file, flags)), fold);
        }
        if (Sources.isLinkedOnly(file)) {
            throw new FairwayException(file + " needs a linker, which only 'fairway bench' runs;"
                    + " link it with Fairway's object, or make a shared library of it for -l");
        }
        throw new FairwayException(
                "cannot tell the language of " + file + ": its name must end in " + Language.extensions());
    }
}
