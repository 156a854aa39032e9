package dev.fairway.tests.support;

import dev.fairway.cli.Main;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** The {@code fairway} command, from the classes under test. */
public final class FairwayCommand {
    private FairwayCommand() {}

    /** Runs it in this JVM, which is quick, but only for commands that start no program. */
    public static Command.Result execute(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        int status = Main.execute(new PrintWriter(out), new PrintWriter(err), words);
        return new Command.Result(status, out.toString(), err.toString());
    }

    /** Describes a run in a JVM of its own, with a heap of 1 GiB. */
    public static Command process(Object... arguments) {
        return java("-Xmx1g", Main.class.getName()).with(arguments);
    }

    /** Describes a short-lived JVM that has Fairway on its class path. */
    public static Command java(Object... arguments) {
        return ChildJvm.command().with(arguments);
    }
}
