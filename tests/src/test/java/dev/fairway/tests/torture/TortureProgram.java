package dev.fairway.tests.torture;

import static java.util.Objects.requireNonNull;

import dev.fairway.opt.OptimizationLevel;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Processor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of GCC's "execute" torture programs, which exits with 0 if it was compiled rightly. It reaches Fairway twice:
 * with none of LLVM's passes run, and after {@code -O2}.
 */
final class TortureProgram {
    /** How a program fared, from best to worst. */
    enum Verdict {
        PASSED,
        /** Fairway names a construct that it does not support. */
        REFUSED,
        /** clang does not compile it, or its own build of the same IR fails. */
        WRONG_IN_CLANG,
        FAILED
    }

    record Outcome(Verdict verdict, String reason) {}

    private static final String CLANG = "clang-19";

    /** Under {@code __OPTIMIZE__}, some programs link only if the compiler removes the calls that GCC does. */
    private static final List<String> C_FLAGS =
            List.of("-std=gnu17", "-w", "-O2", "-U__OPTIMIZE__", "-ffp-contract=off", "-S", "-emit-llvm");

    private static final List<String> OLD_C = List.of(
            "-Wno-implicit-int",
            "-Wno-implicit-function-declaration",
            "-Wno-int-conversion",
            "-Wno-incompatible-function-pointer-types",
            "-Wno-return-mismatch");

    private static final List<List<String>> FORMS = List.of(List.of("-Xclang", "-disable-llvm-passes"), List.of());

    /** Those of a program's own options that change what its source means. */
    private static final Pattern DIALECT = Pattern.compile(
            "-std=\\w+|-f(?:wrapv|gnu89-inline|no-strict-overflow|no-strict-aliasing|no-builtin[\\w-]*)");

    private static final Pattern REFUSAL = Pattern.compile("not supported|at most");
    private static final Duration LIMIT = Duration.ofSeconds(60);

    private final Path source;
    private final Processor target;
    private final Path ir;
    private final Path object;
    private final Path executable;

    TortureProgram(Path source, Processor target, Path scratch) {
        this.source = source;
        this.target = target;
        ir = scratch.resolve("program.ll");
        object = scratch.resolve("program.o");
        executable = scratch.resolve("program");
    }

    /** Returns the worse outcome of the two forms. */
    Outcome check() throws IOException {
        List<String> dialect = Files.readAllLines(source, StandardCharsets.ISO_8859_1).stream()
                .filter(line -> line.matches(".*dg-(additional-)?options.*"))
                .flatMap(line -> DIALECT.matcher(line).results().map(MatchResult::group))
                .toList();
        return FORMS.stream()
                .map(form -> check(dialect, form))
                .max(Comparator.comparing(Outcome::verdict))
                .orElseThrow();
    }

    private Outcome check(List<String> dialect, List<String> form) {
        Command.Result frontEnd = target.clang(CLANG, C_FLAGS, OLD_C, dialect, form, source, "-o", ir)
                .run();
        if (frontEnd.status() != 0) {
            return new Outcome(Verdict.WRONG_IN_CLANG, errorIn(frontEnd));
        }
        for (OptimizationLevel level : OptimizationLevel.values()) {
            Command.Result compiled = FairwayCommand.execute("compile", ir, "-" + level, "--threads=1", "-o", object);
            if (compiled.status() != 0 && REFUSAL.matcher(errorIn(compiled)).find()) {
                return new Outcome(Verdict.REFUSED, errorIn(compiled));
            }
            Optional<String> failure = compiled.status() == 0 ? linkAndRun() : Optional.of(errorIn(compiled));
            if (failure.isPresent()) {
                return failureInClang()
                        .map(reason -> new Outcome(Verdict.WRONG_IN_CLANG, reason))
                        .orElse(new Outcome(Verdict.FAILED, failure.get() + " at -" + level + " after " + form));
            }
        }
        return new Outcome(Verdict.PASSED, "");
    }

    /** A program that fails with or without LLVM's optimiser depends on GCC, or on undefined behaviour. */
    private Optional<String> failureInClang() {
        for (String level : List.of("-O0", "-O2")) {
            Command.Result built =
                    target.clang(CLANG, "-w", level, "-c", ir, "-o", object).run();
            Optional<String> failure = built.status() == 0 ? linkAndRun() : Optional.of(errorIn(built));
            if (failure.isPresent()) {
                return Optional.of(failure.get() + " at " + level);
            }
        }
        return Optional.empty();
    }

    /** Returns what went wrong, if anything did. */
    private Optional<String> linkAndRun() {
        Command.Result linked =
                target.tool("gcc", object, "-o", executable, "-lm").run();
        if (linked.status() != 0) {
            return Optional.of(errorIn(linked));
        }
        return target.program(executable)
                .in(requireNonNull(executable.getParent()))
                .limit(LIMIT)
                .runIfQuick()
                .map(result ->
                        result.status() == 0 ? Optional.<String>empty() : Optional.of("status " + result.status()))
                .orElse(Optional.of("no end"));
    }

    private static String errorIn(Command.Result result) {
        Matcher error =
                Pattern.compile("(?:error: |(?=undefined reference))(.*)").matcher(result.err());
        return error.find() ? error.group(1) : "status " + result.status();
    }
}
