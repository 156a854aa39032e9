package dev.fairway.runtime.platform;

import java.nio.file.Path;
import java.util.List;

/** The state that the kernel and the C library keep for this process. */
public final class ThisProcess {
    public static final int STANDARD_INPUT = 0;
    public static final int STANDARD_OUTPUT = 1;
    public static final int STANDARD_ERROR = 2;

    static final String NULL_DEVICE = "/dev/null";

    private static final int CLOCK_PROCESS_CPUTIME_ID = 2;
    private static final int LC_ALL = 6;
    private static final int RLIMIT_STACK = 3;
    private static final int RLIMIT_NOFILE = 7;
    private static final int RLIMIT_AS = 9;
    private static final long RLIM_INFINITY = -1;

    private ThisProcess() {}

    public static int id() {
        return Libc.callInt("getpid");
    }

    /** Returns the time that all its threads have used. */
    public static double cpuSeconds() {
        long[] time = new long[2];
        Libc.callInt("clock_gettime", CLOCK_PROCESS_CPUTIME_ID, time);
        return time[0] + time[1] / 1e9;
    }

    public static boolean isTerminal(int descriptor) {
        return Libc.callInt("isatty", descriptor) == 1;
    }

    /** Returns the file in which {@code perf} looks for the names of its generated code. */
    public static Path perfMap() {
        return Path.of("/tmp", "perf-" + ProcessHandle.current().pid() + ".map");
    }

    /** Returns the limit of a stack in bytes, unsigned. */
    public static long stackLimit() {
        return softAndHardLimit(RLIMIT_STACK)[0];
    }

    public static boolean hasLimitedAddressSpace() {
        return softAndHardLimit(RLIMIT_AS)[0] != RLIM_INFINITY;
    }

    /** Sets the soft limit. Descriptors above it stay open. */
    public static void limitDescriptors(long count) {
        Libc.callInt("setrlimit", RLIMIT_NOFILE, new long[] {count, softAndHardLimit(RLIMIT_NOFILE)[1]});
    }

    private static long[] softAndHardLimit(int resource) {
        long[] limits = new long[2];
        Libc.callInt("getrlimit", resource, limits);
        return limits;
    }

    /** Returns the address of the value of an environment variable; zero if it is not set. */
    public static long variable(String name) {
        return Libc.call("getenv", (Object) NativeMemory.cString(name));
    }

    /** Replaces the environment by the {@code NAME=value} strings at some addresses. */
    public static void setEnvironment(long[] entries) {
        NativeMemory.store(LibcSymbol.ENVIRON.address(), Long.BYTES, newVector(entries));
    }

    /** Returns a new {@code argv}, which is never freed, and makes its first element the name of the process. */
    public static long installArguments(List<byte[]> arguments) {
        long[] words = new long[arguments.size()];
        for (int i = 0; i < words.length; i++) {
            words[i] = NativeMemory.copyOf(arguments.get(i));
        }
        NativeMemory.store(Libc.address("program_invocation_name"), Long.BYTES, words[0]);
        NativeMemory.store(Libc.address("program_invocation_short_name"), Long.BYTES, Libc.call("basename", words[0]));
        return newVector(words);
    }

    private static long newVector(long[] pointers) {
        long vector = NativeMemory.allocateZeroed((pointers.length + 1L) * Long.BYTES);
        for (int i = 0; i < pointers.length; i++) {
            NativeMemory.store(vector + (long) i * Long.BYTES, Long.BYTES, pointers[i]);
        }
        return vector;
    }

    /** Selects the locale in which every C program starts. */
    public static void resetLocale() {
        Libc.call("setlocale", LC_ALL, NativeMemory.cString("C"));
    }

    /** Has a C function run in both processes after each fork. Returns false if memory is short. */
    public static boolean afterFork(long function) {
        return Libc.callInt("__register_atfork", 0L, function, function, 0L) == 0;
    }

    /** Registers one C function for {@code exit}, and one for {@code quick_exit}. */
    public static void atExit(long onExit, long onQuickExit) {
        Libc.callInt("__cxa_atexit", onExit, 0L, 0L);
        Libc.callInt("__cxa_at_quick_exit", onQuickExit, 0L);
    }

    /** Writes out the buffers of all C streams. */
    public static void flushStreams() {
        Libc.callInt("fflush", 0L);
    }

    /** Stops all threads until another process lets them go on. */
    public static void stop() {
        Libc.callInt("raise", Signals.SIGSTOP);
    }

    /** Ends the process with no exit handlers and no flush. */
    public static void exitAtOnce(int status) {
        Libc.callInt("_exit", status);
    }
}
