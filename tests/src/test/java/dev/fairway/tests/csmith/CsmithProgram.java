package dev.fairway.tests.csmith;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Processor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One generated C program, compiled by Fairway at every level and compared with clang's build. Most reach Fairway with
 * none of LLVM's passes run, and every fourth after {@code -O2}, which brings odd widths, vectors, intrinsics and phis.
 * On the host, the last build is for that very processor.
 */
final class CsmithProgram {
    private static final List<String> C_FLAGS = List.of("-w", "-I/usr/include/csmith", "-ffp-contract=off");
    private static final List<String> UNOPTIMISED = List.of("-O2", "-Xclang", "-disable-llvm-passes");
    private static final List<String> OPTIMISED = List.of("-O2");

    /** For a program that is known to end. */
    static final Duration LIMIT = Duration.ofSeconds(60);

    private CsmithProgram() {}

    /** Throws an {@link AssertionError} for a mismatch or a refusal. Returns false if clang's build runs too long. */
    static boolean check(Generator generator, long seed, Processor target, Duration patience, Path folder)
            throws IOException {
        Path source = generator.write(seed, folder);
        Path executable = folder.resolve("program");
        target.clang("clang-19", C_FLAGS, source, "-o", executable).output();
        Optional<Command.Result> expected =
                target.program(executable).limit(patience).runIfQuick();
        if (expected.isEmpty()) {
            return false;
        }
        Path ir = folder.resolve("program.ll");
        Path object = folder.resolve("program.o");
        target.clang("clang-19", C_FLAGS, seed % 4 == 0 ? OPTIMISED : UNOPTIMISED, "-S", "-emit-llvm", source, "-o", ir)
                .output();
        for (String level : target == Processor.host()
                ? List.of("-O0", "-O1", "-O2", "--cpu=native")
                : List.of("-O0", "-O1", "-O2")) {
            Command.Result compiled = FairwayCommand.execute("compile", ir, level, "--threads=1", "-o", object);
            assertThat(compiled.status())
                    .as("seed %d at %s: %s", seed, level, compiled.err())
                    .isZero();
            target.tool("gcc", object, "-o", executable).output();
            assertThat(target.program(executable).limit(LIMIT).run())
                    .as("seed %d at %s", seed, level)
                    .isEqualTo(expected.get());
        }
        return true;
    }
}
