package dev.fairway.tests.support;

import dev.fairway.runtime.platform.Platform;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/** A target, with what builds and runs its programs here: Debian's cross tools and qemu, unless it is the host. */
public enum Processor {
    X86_64("max"),
    /** The emulated core has ARMv8.0 and no more. */
    AARCH64("cortex-a72");

    private final String emulatedCore;

    Processor(String emulatedCore) {
        this.emulatedCore = emulatedCore;
    }

    public static Processor named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    public static Processor host() {
        return named(Platform.architecture());
    }

    /** Returns the target of a campaign: the one that {@code FAIRWAY_TARGET} names, or else the host. */
    public static Processor chosen() {
        return named(Objects.toString(System.getenv("FAIRWAY_TARGET"), Platform.architecture()));
    }

    /** Returns the target that is not the host. */
    public static Processor other() {
        return host() == X86_64 ? AARCH64 : X86_64;
    }

    /** Describes a run of gcc, or of one of the binutils. */
    public Command tool(String name, Object... arguments) {
        return Tools.command(this == host() ? name : triple() + "-" + name, arguments);
    }

    /** Describes a run of a release of clang, such as {@code clang-19}. */
    public Command clang(String release, Object... arguments) {
        if (this == host()) {
            return Tools.command(release, arguments);
        }
        Tools.require(triple() + "-gcc"); // Through it, clang finds the headers and the libraries.
        Tools.requireFile(libraryRoot() + "/include/stdio.h");
        return Tools.command(release, "--target=" + triple()).with(arguments);
    }

    /** Describes a run of a program that was built for this processor. */
    public Command program(Path executable, Object... arguments) {
        return this == host()
                ? Tools.command(executable, arguments)
                : emulated(emulatedCore, executable).with(arguments);
    }

    /** Describes a run under qemu, as one of the cores that it knows. */
    public Command emulated(String core, Path executable) {
        return Tools.command(
                "qemu-" + this,
                "-cpu",
                core + (this == X86_64 ? ",check=off" : ""),
                "-L",
                this == host() ? "/" : libraryRoot(),
                executable);
    }

    private String libraryRoot() {
        return "/usr/" + triple();
    }

    private String triple() {
        return this + "-linux-gnu";
    }

    /** Returns the name that {@code --target} takes. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
