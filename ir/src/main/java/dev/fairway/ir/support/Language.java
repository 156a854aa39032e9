package dev.fairway.ir.support;

import java.nio.file.Path;
import java.util.Locale;

/** The languages of input files, which their extensions tell in any case of letters. */
public enum Language {
    FIR(".fir"),
    LLVM(".ll"),
    C(".c"),
    SKIFF(".skiff");

    private final String extension;

    Language(String extension) {
        this.extension = extension;
    }

    public boolean isOf(Path file) {
        return isOf(file.toString());
    }

    public boolean isOf(String file) {
        return file.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** Returns all extensions, for a message. */
    public static String extensions() {
        return FIR.extension + ", " + LLVM.extension + ", " + C.extension + " or " + SKIFF.extension;
    }
}
