package dev.fairway.cli;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceException;
import java.io.PrintWriter;
import java.util.Objects;

/** Tells the user why a command failed, with no stack trace unless it is asked for. */
final class Failures {
    private static final int STATUS = 1;
    private static final String STACK_TRACE_VARIABLE = "FAIRWAY_STACK_TRACE";

    private Failures() {}

    /** Returns the exit status. */
    static int report(Throwable failure, PrintWriter err) {
        err.println(describe(failure));
        if (!Objects.toString(System.getenv(STACK_TRACE_VARIABLE), "").isEmpty()) {
            failure.printStackTrace(err);
        }
        err.flush();
        return STATUS;
    }

    private static String describe(Throwable failure) {
        if (failure instanceof SourceException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof FairwayException) {
            return "fairway: error: " + failure.getMessage();
        }
        if (failure instanceof OutOfMemoryError) {
            return "fairway: error: out of memory; allow more with, for example, FAIRWAY_JAVA_OPTIONS=-Xmx8g";
        }
        return "fairway: internal error: " + failure + "\nThis is a bug in Fairway. " + STACK_TRACE_VARIABLE
                + "=1 shows where it happened.";
    }
}
