package dev.fairway.bench.runner;

import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.suite.Subject;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.support.Language;
import dev.fairway.ir.support.Sources;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.pipeline.Parallel;
import dev.fairway.runtime.platform.ThisProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A program as Fairway reads it.
 *
 * @param subject with only those files of a library that are needed
 * @param files those that Fairway has read, with LLVM IR in place of C
 * @param seconds the CPU time that clang and reading took
 */
record SourceProgram(Unit unit, Subject subject, List<Path> files, double seconds) {
    static SourceProgram read(Subject subject, String entry, FrontEnd frontEnd, CTools tools, Workspace workspace) {
        for (Path file : subject.files()) {
            if (!Files.isRegularFile(file)) {
                throw new FairwayException("cannot read " + file + ": no such file");
            }
        }
        Map<Path, Path> given = new LinkedHashMap<>();
        for (Path file : subject.files()) {
            if (Language.C.isOf(file)) {
                // The name stays, as the linker names internal functions after their file, and so do profiles.
                given.put(
                        workspace
                                .newFolder()
                                .resolve(file.getFileName().toString().replaceFirst(".\\z", "ll")),
                        file);
            } else if (!Sources.isLinkedOnly(file)) {
                given.put(file, file);
            }
        }
        if (given.isEmpty()) {
            throw new FairwayException("there is nothing to compile: all files are assembly or objects");
        }
        Set<Path> members = given.keySet().stream()
                .filter(file -> subject.sources().members().contains(given.get(file)))
                .collect(Collectors.toSet());
        Sources sources = new Sources(List.copyOf(given.keySet()), Map.of(), members);
        double seconds = translate(given, frontEnd, tools, List.of()) - ThisProcess.cpuSeconds();
        FrontEnd.Linked linked;
        try {
            try {
                linked = frontEnd.read(sources, entry);
            } catch (SourceException refusal) {
                translate(given, frontEnd, tools, List.of("-g")); // Only to tell the lines.
                linked = frontEnd.read(sources, entry);
            }
        } catch (FairwayException e) {
            throw inUsersNames(e, given);
        }
        List<Path> used = Stream.concat(
                        linked.files().stream().map(given::get),
                        subject.files().stream().filter(Sources::isLinkedOnly))
                .toList();
        return new SourceProgram(
                linked.unit(),
                new Subject(subject.name(), subject.sources().with(used), subject.settings()),
                linked.files(),
                seconds + ThisProcess.cpuSeconds());
    }

    /** Takes the user's file for each that is to be read. Returns the CPU time. */
    private static double translate(Map<Path, Path> given, FrontEnd frontEnd, CTools tools, List<String> moreFlags) {
        List<Map.Entry<Path, Path>> inC = given.entrySet().stream()
                .filter(entry -> Language.C.isOf(entry.getValue()))
                .toList();
        return Parallel.mapLarge(
                        inC,
                        Runtime.getRuntime().availableProcessors(),
                        entry -> tools.compile(
                                frontEnd.clang(),
                                Stream.concat(frontEnd.llvmFlags().stream(), moreFlags.stream())
                                        .toList(),
                                entry.getValue(),
                                entry.getKey()))
                .stream()
                .mapToDouble(Double::doubleValue)
                .sum();
    }

    private static FairwayException inUsersNames(FairwayException problem, Map<Path, Path> given) {
        String message = String.valueOf(problem.getMessage());
        for (Map.Entry<Path, Path> file : given.entrySet()) {
            if (Language.C.isOf(file.getValue())) {
                message = message.replace(file.getKey().toString(), file.getValue() + " (as LLVM IR)");
            }
        }
        return message.equals(problem.getMessage()) ? problem : new FairwayException(message, problem);
    }

    boolean needsEngine() {
        return files.stream().anyMatch(Language::needsEngine);
    }

    boolean has(Language language) {
        return files.stream().anyMatch(language::isOf);
    }

    /** Returns the files that only a linker can add. */
    List<Path> linkedOnly() {
        return subject.files().stream().filter(Sources::isLinkedOnly).toList();
    }
}
