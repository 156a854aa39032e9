package dev.fairway.cli;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.support.Language;
import dev.fairway.ir.support.OutputFile;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.runtime.ObjectFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The commonest form of {@code fairway compile}, as a build calls it for each file. It is read without picocli, which
 * takes longer to start than a small file takes to compile. Whatever is unusual or wrong is left to {@link
 * CompileCommand}.
 */
final class PlainCompile {
    private final Inputs inputs = new Inputs();
    private CompileOptions options;
    private @Nullable Path output;

    private PlainCompile(PrintWriter err) {
        options = CompilerOptions.defaults(err);
    }

    /** Tells whether the words were such a command, which has then been carried out. */
    static boolean tryToRun(List<String> words, PrintWriter err) {
        PlainCompile command = new PlainCompile(err);
        if (words.indexOf("compile") != 0 || !command.read(words) || !command.isUsual()) {
            return false;
        }
        Path object = requireNonNull(command.output);
        OutputFile.requireWritable(object);
        Unit unit =
                command.inputs.read(List.of(TargetOption.POSITION_INDEPENDENT)).expendable();
        OutputFile.write(object, ObjectFile.compile(unit, command.options));
        return true;
    }

    private boolean read(List<String> words) {
        for (int i = 1; i < words.size(); i++) {
            String word = words.get(i);
            int level = List.of("-O0", "-O1", "-O2").indexOf(word);
            if (level >= 0) {
                options = options.withLevel(OptimizationLevel.values()[level]);
            } else if (word.equals("-o") && i + 1 < words.size() && isLinkableFile(words.get(i + 1))) {
                output = Path.of(words.get(++i));
            } else if (isLinkableFile(word)) {
                inputs.files.add(Path.of(word));
            } else {
                return false;
            }
        }
        return true;
    }

    /** Tells whether a word can only be the name of a file. */
    static boolean isFile(String word) {
        return !word.isEmpty() && !word.startsWith("-") && !ProcessArguments.isUndecodable(word);
    }

    /** Likewise, and that of no script or module. */
    static boolean isLinkableFile(String word) {
        return isFile(word) && !Language.SKIFF.isOf(word) && !Language.WASM.isOf(word);
    }

    private boolean isUsual() {
        Path object = output;
        boolean isUsual = object != null && object.toString().endsWith(".o") && !inputs.files.isEmpty();
        for (Path input : inputs.files) {
            isUsual &= object != null && !OutputFile.wouldReplace(object, input);
        }
        return isUsual;
    }
}
