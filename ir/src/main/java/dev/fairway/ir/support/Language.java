package dev.fairway.ir.support;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The languages of input files, which their extensions tell in any case of letters. */
public enum Language {
    FIR(".fir"),
    LLVM(".ll"),
    C(".c"),
    SKIFF(".skiff"),
    WASM(".wasm");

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

    /** Tells whether a file is in a language that runs only in an engine of its own, and so cannot be linked. */
    public static boolean needsEngine(Path file) {
        return SKIFF.isOf(file) || WASM.isOf(file);
    }

    /** Says what such a file is, for a message. */
    public static String describe(Path file) {
        return SKIFF.isOf(file) ? "a Skiff script" : "a WebAssembly module";
    }

    /** Returns all extensions, for a message. */
    public static String extensions() {
        List<String> all = Stream.of(values()).map(each -> each.extension).toList();
        return String.join(", ", all.subList(0, all.size() - 1)) + " or " + all.get(all.size() - 1);
    }
}
