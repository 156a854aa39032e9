package dev.fairway.bench.report;

import dev.fairway.runtime.platform.ThisProcess;
import java.io.PrintWriter;

/** One line on a terminal that shows how far a benchmark is. It is drawn only between runs, so it disturbs none. */
public final class ProgressBar implements AutoCloseable {
    private static final int CELLS = 24;

    private static final String ERASE_LINE = "\r\033[K";

    // A line that wrapped could not be erased.
    private static final String STOP_WRAPPING = "\033[?7l";
    private static final String RESUME_WRAPPING = "\033[?7h";

    private final PrintWriter err;
    private final boolean isVisible =
            ThisProcess.isTerminal(ThisProcess.STANDARD_ERROR) && !"dumb".equals(System.getenv("TERM"));

    /** Takes the writer for standard error. Unless that is a terminal, nothing is ever written. */
    public ProgressBar(PrintWriter err) {
        this.err = err;
    }

    public void show(double fraction, String activity) {
        int done = (int) (fraction * CELLS);
        String bar = "[" + "#".repeat(done) + ".".repeat(CELLS - done) + "] " + (int) (fraction * 100) + "% ";
        write(ERASE_LINE + STOP_WRAPPING + bar + Formats.printable(activity) + RESUME_WRAPPING);
    }

    /** Makes room for other text, until the next {@link #show}. */
    public void erase() {
        write(ERASE_LINE);
    }

    private void write(String text) {
        if (isVisible) {
            err.append(text).flush();
        }
    }

    @Override
    public void close() {
        erase();
    }
}
