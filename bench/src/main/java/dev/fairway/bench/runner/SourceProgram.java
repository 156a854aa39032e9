package dev.fairway.bench.runner;

import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.suite.Subject;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.support.Language;
import dev.fairway.ir.unit.Unit;
import dev.fairway.runtime.platform.ThisProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A program as Fairway reads it.
 *
 * @param files the subject's, with LLVM IR in place of C
 * @param seconds the CPU time that clang and reading took
 */
record SourceProgram(Unit unit, List<Path> files, double seconds) {

    static SourceProgram read(Subject subject, FrontEnd frontEnd, CTools tools, Workspace workspace) {
        List<Path> files = new ArrayList<>();
        double seconds = 0;
        for (Path file : subject.files()) {
            if (!Files.isRegularFile(file)) {
                throw new FairwayException("cannot read " + file + ": no such file");
            }
            if (Language.C.isOf(file)) {
                // The name stays, as the linker names internal functions after their file, and so do profiles.
                Path llvm = workspace
                        .newFolder()
                        .resolve(file.getFileName().toString().replaceFirst(".\\z", "ll"));
                seconds += tools.compile(frontEnd.clang(), frontEnd.llvmFlags(), file, llvm);
                files.add(llvm);
            } else {
                files.add(file);
            }
        }
        double before = ThisProcess.cpuSeconds();
        try {
            return new SourceProgram(frontEnd.read(files), files, seconds + ThisProcess.cpuSeconds() - before);
        } catch (FairwayException e) {
            throw inUsersNames(e, files, subject.files());
        }
    }

    private static FairwayException inUsersNames(FairwayException problem, List<Path> read, List<Path> given) {
        String message = String.valueOf(problem.getMessage());
        for (int i = 0; i < read.size(); i++) {
            if (Language.C.isOf(given.get(i))) {
                message = message.replace(read.get(i).toString(), given.get(i) + " (as LLVM IR)");
            }
        }
        return message.equals(problem.getMessage()) ? problem : new FairwayException(message, problem);
    }

    boolean isScript() {
        return has(Language.SKIFF);
    }

    boolean has(Language language) {
        return files.stream().anyMatch(language::isOf);
    }
}
