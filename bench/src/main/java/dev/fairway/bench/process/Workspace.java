package dev.fairway.bench.process;

import dev.fairway.ir.FairwayException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * A temporary folder and the processes that work in it. Neither outlasts it, also when a signal ends the JVM. Any
 * number of threads may use it.
 */
public final class Workspace implements AutoCloseable {
    private static final long PAUSE_NANOSECONDS = 10_000_000;
    private static final int MAX_PAUSES = 300;

    private final Path folder;
    private final Thread hook = new Thread(this::abort);
    private final List<Child> children = new ArrayList<>();
    private int names;
    private boolean isClosed;
    private volatile boolean isAborted;

    public Workspace() {
        try {
            folder = Files.createTempDirectory("fairway-bench-").toAbsolutePath();
        } catch (IOException e) {
            throw new FairwayException("cannot make a temporary folder: " + e.getMessage(), e);
        }
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Returns a path where there is nothing yet. */
    public synchronized Path newPath(String suffix) {
        return folder.resolve(names++ + suffix);
    }

    public Path newFolder() {
        try {
            return Files.createDirectory(newPath(""));
        } catch (IOException e) {
            throw new FairwayException("cannot write in " + folder + ": " + e.getMessage(), e);
        }
    }

    /** A tool's temporary files go into this folder too, as it has no chance to remove them when it is killed. */
    synchronized Child start(Job job, BlockingQueue<Change> changes) {
        if (isClosed) {
            throw new FairwayException("the benchmark has been ended");
        }
        Map<String, String> variables = job.stops() == 0 ? Map.of("TMPDIR", folder.toString()) : Map.of();
        Child child = new Child(job, newPath(".out"), newPath(".err"), variables, changes);
        children.removeIf(Child::isGone);
        children.add(child);
        return child;
    }

    /** While the JVM shuts down, failures are only the result of that. So they must not be reported. */
    public void holdIfAborted() {
        while (isAborted) {
            LockSupport.park();
        }
    }

    private void abort() {
        isAborted = true;
        cleanUp();
    }

    private synchronized void cleanUp() {
        isClosed = true;
        children.forEach(Child::kill);
        for (int pauses = 0; pauses < MAX_PAUSES; pauses++) {
            if (children.stream().allMatch(Child::isGone) && delete(folder.toFile())) {
                return;
            }
            LockSupport.parkNanos(PAUSE_NANOSECONDS);
        }
    }

    private static boolean delete(File file) {
        File[] contents = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (contents != null) {
            Stream.of(contents).forEach(Workspace::delete);
        }
        return file.delete() || !file.exists();
    }

    @Override
    public void close() {
        cleanUp();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            isAborted = true;
        }
        holdIfAborted();
    }
}
