package dev.fairway.cli;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.platform.ThisProcess;
import java.io.PrintWriter;
import java.util.function.Consumer;

/** Collects what a script prints, as C's {@code stdout} does: by the line on a terminal, and otherwise by the page. */
final class ScriptOutput implements Consumer<String>, AutoCloseable {
    private static final int PAGE = 8192;

    private final PrintWriter out;
    private final int limit;
    private final StringBuilder pending = new StringBuilder();

    ScriptOutput(PrintWriter out) {
        this.out = out;
        limit = ThisProcess.isTerminal(ThisProcess.STANDARD_OUTPUT) ? 0 : PAGE;
    }

    @Override
    public void accept(String line) {
        if (pending.append(line).append('\n').length() > limit) {
            close();
            if (out.checkError()) {
                throw new FairwayException("cannot write to standard output");
            }
        }
    }

    @Override
    public void close() {
        out.append(pending).flush();
        pending.setLength(0);
    }
}
