package dev.fairway.tests.csmith;

import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The sources of seeded C programs. */
public enum Generator {
    CSMITH,
    /** See {@link IdiomProgram}. */
    IDIOMS,
    /** See {@link LoopProgram}. */
    LOOPS;

    /** The most functions of a program, by seed. The last is Csmith's default; smaller programs take far less time. */
    private static final List<Integer> SIZES = List.of(2, 3, 3, 4, 10);

    String fileName(long seed) {
        return name().toLowerCase(Locale.ROOT) + "-" + seed + ".c";
    }

    public Path write(long seed, Path folder) throws IOException {
        Path source = folder.resolve(fileName(seed));
        if (this != CSMITH) {
            return Files.writeString(source, this == IDIOMS ? IdiomProgram.generate(seed) : LoopProgram.generate(seed));
        }
        Tools.requireFile("/usr/include/csmith/csmith.h");
        int size = SIZES.get((int) (seed % SIZES.size()));
        Tools.command("csmith", "--seed", seed, "--max-funcs", size, "--output", source)
                .in(folder)
                .output();
        return source;
    }
}
