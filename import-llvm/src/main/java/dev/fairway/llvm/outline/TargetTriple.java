package dev.fairway.llvm.outline;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The C ABI that a target triple names. All are 64-bit and little-endian. */
public enum TargetTriple {
    /** The module has no triple. */
    UNSPECIFIED(null),
    X86_64("x86_64"),
    AARCH64("aarch64");

    /** After the architecture: a vendor, Linux or no system at all, and a C library with 64-bit pointers. */
    private static final Pattern TRIPLE = Pattern.compile(
            "(x86_64|amd64|aarch64|arm64)(-\\w*-linux|-linux|(-(pc|unknown|none|)){0,2})(-(gnu|musl|elf|unknown))?");

    private final @Nullable String architecture;

    TargetTriple(@Nullable String architecture) {
        this.architecture = architecture;
    }

    static Optional<TargetTriple> of(String triple) {
        if (triple.isEmpty()) {
            return Optional.of(UNSPECIFIED);
        }
        Matcher matcher = TRIPLE.matcher(triple);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        return Optional.of(matcher.group(1).equals("x86_64") || matcher.group(1).equals("amd64") ? X86_64 : AARCH64);
    }

    public @Nullable String architecture() {
        return architecture;
    }
}
