package dev.fairway.runtime.platform;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.interpret.ArgumentList;
import java.util.Objects;
import java.util.logging.Filter;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** What this JVM runs on. */
public final class Platform {
    private static @Nullable String jnaFailure;

    private Platform() {}

    /** Returns the processor, as a target triple names it. */
    public static String architecture() {
        String name = System.getProperty("os.arch");
        return name.equals("amd64") ? "x86_64" : name;
    }

    public static boolean isLinux() {
        return System.getProperty("os.name").equals("Linux");
    }

    /** Returns the layout of a {@code va_list}. */
    public static ArgumentList argumentList() {
        return LinuxAbi.host().argumentList();
    }

    /** Returns how many integers a C call passes in registers. */
    public static int argumentRegisters() {
        return LinuxAbi.host().argumentRegisters();
    }

    /** Returns the bits of the float control register that change results or make operations trap. */
    public static int floatModeMask() {
        return LinuxAbi.host().floatModeMask();
    }

    /** Returns what those bits hold when a process starts, and whenever Java runs. */
    public static int defaultFloatMode() {
        return LinuxAbi.host().defaultFloatMode();
    }

    /** Throws unless this is Linux with the GNU C library, and JNA works. */
    public static void requireSupported() {
        if (!isLinux()) {
            throw unsupported(System.getProperty("os.name"));
        }
        if (!hasGlibc()) {
            throw unsupported("Linux with another C library");
        }
    }

    /** Only the first attempt to load a class tells why that fails, so the reason is kept for all threads. */
    private static synchronized boolean hasGlibc() {
        if (jnaFailure == null) {
            // JNA would log the same cause, with a stack trace.
            Logger log = Logger.getLogger("com.sun.jna.Native");
            Filter filter = log.getFilter();
            log.setFilter(message -> false);
            try {
                return Libc.find("gnu_get_libc_version") != 0;
            } catch (LinkageError e) {
                jnaFailure = "Fairway cannot run code here, as JNA does not load: " + explain(e);
                throw new FairwayException(jnaFailure, e);
            } finally {
                log.setFilter(filter);
            }
        }
        throw new FairwayException(jnaFailure);
    }

    private static String explain(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String reason = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        if (cause instanceof IllegalCallerException) {
            return reason + "; allow it with --enable-native-access";
        }
        return reason
                + "; it needs a folder in which to unpack and run its library, which -Djna.tmpdir=FOLDER can name";
    }

    private static FairwayException unsupported(String system) {
        return new FairwayException(
                "Fairway runs code on Linux with glibc only, and this is " + system + "; it can still write objects");
    }
}
