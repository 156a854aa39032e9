package dev.fairway.tests.support;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A process that holds one object at a time, and calls its functions; {@code objects/server.c} gives the protocol. It
 * is started at its first use, and again after wrong code has killed it. Not safe for use by several threads.
 */
final class ObjectServer {
    private static final int LOAD = 0;
    private static final int FIND = 1;
    private static final int CALL = 2;
    private static final int RETURNED = 0;
    private static final int TRAPPED = 1;

    /** So few that their replies fit into a pipe, which nobody reads until all requests are written. */
    private static final int CALLS_AT_ONCE = 256;

    /** An object may take thread-local keys, of which a process has only 1,024. */
    private static final int LOADS_PER_PROCESS = 250;

    private static final Map<String, ObjectServer> SERVERS = new HashMap<>();

    /** A call of an adapter with a buffer of words. */
    @SuppressWarnings("ArrayRecordComponent")
    record Request(String function, long adapter, long[] words, int resultCount) {}

    private interface Exchange<T> {
        T run() throws IOException;
    }

    private final Processor processor;
    private final Path executable = temporaryFile("");
    private final Path object = temporaryFile(".o");
    private final Path library = temporaryFile(".so");
    private final Command command;
    private int loads;
    private Process process;
    private DataOutputStream requests;
    private DataInputStream replies;

    private ObjectServer(Processor processor, String core) {
        this.processor = processor;
        this.command = core == null ? processor.program(executable) : processor.emulated(core, executable);
        Path source = Tools.root().resolve("tests/src/test/resources/objects/server.c");
        processor
                .tool("gcc", source, "-o", executable, "-pthread", "-rdynamic", "-Wl,--no-as-needed", "-lm")
                .output();
    }

    static ObjectServer of(Processor processor) {
        return of(processor, null);
    }

    static ObjectServer of(Processor processor, String core) {
        return SERVERS.computeIfAbsent(processor + " " + core, key -> new ObjectServer(processor, core));
    }

    Processor processor() {
        return processor;
    }

    private static Path temporaryFile(String suffix) {
        try {
            Path file = Files.createTempFile("fairway-test", suffix);
            file.toFile().deleteOnExit();
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Links an object, and loads it in place of the one before. Of its names, only the trap handler gives way. */
    void load(byte[] bytes) {
        if (process != null && ++loads % LOADS_PER_PROCESS == 0) {
            process.destroyForcibly().onExit().join();
        }
        if (process == null || !process.isAlive()) {
            process = command.start();
            requests = new DataOutputStream(new BufferedOutputStream(process.getOutputStream()));
            replies = new DataInputStream(process.getInputStream());
        }
        try {
            Files.write(object, bytes);
            Files.deleteIfExists(library); // The server still has the old one mapped.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        processor
                .tool("ld", "-shared", "-Bsymbolic", "--export-dynamic-symbol=fairway_trap", "-z", "text")
                .with(object, "-o", library)
                .output();
        String error = exchange("loading", () -> {
            send(LOAD, library.toString());
            return receiveText();
        });
        if (!error.isEmpty()) {
            throw new FairwayException(error);
        }
    }

    long find(String name) {
        long address = exchange("finding " + name, () -> {
            send(FIND, name);
            return receive();
        });
        if (address == 0) {
            throw new FairwayException("the object exports no '" + name + "'");
        }
        return address;
    }

    List<Engine.Outcome> call(List<Request> calls) {
        List<Engine.Outcome> outcomes = new ArrayList<>();
        for (int from = 0; from < calls.size(); from += CALLS_AT_ONCE) {
            List<Request> batch = calls.subList(from, Math.min(calls.size(), from + CALLS_AT_ONCE));
            String activity = "running "
                    + batch.stream().map(Request::function).distinct().toList();
            outcomes.addAll(exchange(activity, () -> callBatch(batch)));
        }
        return outcomes;
    }

    private List<Engine.Outcome> callBatch(List<Request> batch) throws IOException {
        send(CALL, batch.size());
        for (Request call : batch) {
            send(call.adapter(), call.words().length, call.resultCount());
            send(call.words());
        }
        requests.flush();
        List<Engine.Outcome> outcomes = new ArrayList<>();
        for (Request call : batch) {
            outcomes.add(receiveOutcome(call));
        }
        return outcomes;
    }

    private Engine.Outcome receiveOutcome(Request call) throws IOException {
        long status = receive();
        if (status == RETURNED) {
            long[] results = new long[call.resultCount()];
            for (int i = 0; i < results.length; i++) {
                results[i] = receive();
            }
            return () -> results;
        }
        TrapException trap = status == TRAPPED
                ? receiveTrap()
                : new TrapException(TrapReason.STACK_OVERFLOW, call.function(), null, 0, 0);
        return () -> {
            throw trap;
        };
    }

    private TrapException receiveTrap() throws IOException {
        TrapReason reason = TrapReason.values()[(int) receive()];
        String function = receiveText();
        String file = receiveText();
        int line = (int) receive();
        int column = (int) receive();
        SourcePosition position = file.isEmpty() ? null : new SourcePosition(file, line, column);
        return new TrapException(reason, function, position, (int) receive(), receive());
    }

    private <T> T exchange(String activity, Exchange<T> exchange) {
        try {
            return exchange.run();
        } catch (IOException e) {
            int status = process.onExit().join().exitValue();
            throw new FairwayException("the process ended with status " + status + " while " + activity, e);
        }
    }

    private void send(long... words) throws IOException {
        for (long word : words) {
            requests.writeLong(Long.reverseBytes(word));
        }
    }

    private void send(int request, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        send(request, bytes.length);
        requests.write(bytes);
        requests.flush();
    }

    private long receive() throws IOException {
        return Long.reverseBytes(replies.readLong());
    }

    private String receiveText() throws IOException {
        return new String(replies.readNBytes((int) receive()), StandardCharsets.UTF_8);
    }
}
