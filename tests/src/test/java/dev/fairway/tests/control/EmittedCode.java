package dev.fairway.tests.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The instructions of a compiled object, as a disassembler that is not ours reads them. */
final class EmittedCode {
    private static final Pattern FUNCTION = Pattern.compile("[0-9a-f]+ <(.+)>:");
    private static final Pattern INSTRUCTION = Pattern.compile("\\s*[0-9a-f]+:\\s+([a-z].*)");
    private static final Pattern RELOCATION = Pattern.compile("\\s*[0-9a-f]+:\\s+R_\\w+\\s+(\\w+).*");

    private final Map<String, List<String>> functions = new HashMap<>();

    private EmittedCode(String listing) {
        List<String> code = new ArrayList<>();
        for (String line : listing.lines().toList()) {
            Matcher function = FUNCTION.matcher(line);
            Matcher instruction = INSTRUCTION.matcher(line);
            Matcher relocation = RELOCATION.matcher(line);
            if (function.matches()) {
                code = new ArrayList<>();
                functions.put(function.group(1), code);
            } else if (instruction.matches()) {
                code.add(instruction.group(1).replaceAll("\\s+", " "));
            } else if (relocation.matches()) {
                code.add(code.remove(code.size() - 1) + " @" + relocation.group(1));
            }
        }
    }

    static EmittedCode compile(Path source, Path object) {
        Command.Result result = FairwayCommand.execute("compile", source, "-o", object, "--target", "x86_64");
        assertThat(result.status()).as(result.err()).isZero();
        return new EmittedCode(Tools.command("llvm-objdump-19", "-dr", "--no-show-raw-insn", "-M", "intel", object)
                .output());
    }

    /** Returns a function's instructions in Intel's syntax. One that needs a symbol ends in {@code @symbol}. */
    List<String> of(String function) {
        assertThat(functions).containsKey(function);
        return functions.get(function);
    }

    /** Returns what runs from a function's entry if no conditional jump is taken, up to a return or a jump. */
    List<String> fallThroughPath(String function) {
        List<String> path = new ArrayList<>();
        for (String instruction : of(function)) {
            path.add(instruction);
            if (instruction.startsWith("ret") || instruction.startsWith("jmp")) {
                break;
            }
        }
        return path;
    }
}
