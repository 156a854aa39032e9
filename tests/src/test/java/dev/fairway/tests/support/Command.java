package dev.fairway.tests.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** A process to run to its end, within a time limit. No shell is involved. See {@link Tools#command}. */
public final class Command {
    private final ProcessBuilder process;
    private String input = "";
    private Duration limit = Duration.ofMinutes(5);

    /** How a process ended, and what it wrote. A signal gives the status 128 plus its number. */
    public record Result(int status, String out, String err) {}

    Command(Path program) {
        process = new ProcessBuilder(program.toString());
    }

    /** Adds arguments. An {@link Iterable} other than a path gives one for each of its elements. */
    public Command with(Object... arguments) {
        for (Object argument : arguments) {
            if (argument instanceof Iterable<?> several && !(argument instanceof Path)) {
                several.forEach(this::with);
            } else {
                process.command().add(argument.toString());
            }
        }
        return this;
    }

    /** Has another program start this one, as {@code env} does. */
    public Command through(Object program, Object... arguments) {
        process.command().addAll(0, Tools.command(program, arguments).process.command());
        return this;
    }

    public Command in(Path folder) {
        process.directory(folder.toFile());
        return this;
    }

    public Command environment(String name, String value) {
        process.environment().put(name, value);
        return this;
    }

    public Command input(String text) {
        input = text;
        return this;
    }

    public Command limit(Duration time) {
        limit = time;
        return this;
    }

    /** Starts the process with pipes for its input and output, and no time limit. */
    public Process start() {
        try {
            return process.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Starts the process on a terminal of its own, whose keyboard and screen are the pipes. It heeds Ctrl-C even if the
     * build is a background job, which ignores that.
     */
    public Process startOnTerminal() {
        String quoted = process.command().stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        process.command(
                Tools.require("script").toString(),
                "-qefc",
                "stty cols 80 rows 24; exec env --default-signal " + quoted,
                "/dev/null");
        return environment("TERM", "xterm").environment("SHELL", "/bin/sh").start();
    }

    /** Runs the process, fails the test unless it exits with 0, and returns its standard output. */
    public String output() {
        Result result = run();
        if (result.status() != 0) {
            throw new AssertionError(this + " exited with " + result.status() + "\n" + result.err());
        }
        return result.out();
    }

    /** Runs the process, and fails the test if it does not end in time. */
    public Result run() {
        return runIfQuick().orElseThrow(() -> new AssertionError(this + " did not end within " + limit));
    }

    /** Runs the process, and gives nothing if it had to be stopped. Its streams are files, which never block. */
    public Optional<Result> runIfQuick() {
        try {
            Path in = Files.writeString(Files.createTempFile("fairway-test", ".in"), input);
            Path out = Files.createTempFile("fairway-test", ".out");
            Path err = Files.createTempFile("fairway-test", ".err");
            try {
                process.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
                Process child = process.start();
                return endsInTime(child)
                        ? Optional.of(new Result(child.exitValue(), text(out), text(err)))
                        : Optional.empty();
            } finally {
                Files.delete(in);
                Files.delete(out);
                Files.delete(err);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean endsInTime(Process child) {
        try {
            return child.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("interrupted while waiting for " + this, e);
        } finally {
            if (child.isAlive()) {
                child.descendants().forEach(ProcessHandle::destroyForcibly);
                child.destroyForcibly();
            }
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    @Override
    public String toString() {
        return String.join(" ", process.command());
    }
}
