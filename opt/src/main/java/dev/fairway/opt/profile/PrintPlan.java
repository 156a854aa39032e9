package dev.fairway.opt.profile;

import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Switch;
import dev.fairway.opt.counts.ContextKey;
import dev.fairway.opt.counts.ProfilePrinter;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * Tells code of the program's own how to print its counters as a profile. It is a list of steps. Each has a byte for
 * its kind, the offset of its counters, the offset of a word that must not be zero for it to be taken, and the start of
 * its line as a C string. An offset has four bytes.
 */
final class PrintPlan {
    /** The routine that follows the plan knows these by their ordinals. */
    private enum Step {
        END,
        /** It is taken in any case. */
        FUNCTION,
        COUNT,
        BRANCH,
        CALL,
        VALUES,
        EDGES
    }

    private final ByteArrayOutputStream steps = new ByteArrayOutputStream();

    /** Where the latest function or context counts its calls. */
    private int calls;

    void addFunction(String name, long hash, int callsOffset, Sites sites, SiteCounters counters) {
        calls = callsOffset;
        add(Step.FUNCTION, calls, calls, ProfilePrinter.startOfFunction(name, hash));
        for (int number = 0; number < sites.count(); number++) {
            int offset = counters.offsetOf(number);
            Node site = sites.get(number);
            if (site instanceof Switch choice) {
                addSwitch(number, SiteCounters.keysOf(choice), offset);
            } else if (site instanceof If) {
                add(Step.BRANCH, offset, calls, "branch " + number);
            } else if (site != null) {
                add(
                        site instanceof Call ? Step.CALL : Step.VALUES,
                        offset,
                        offset,
                        (site instanceof Call ? "call " : "value ") + number + " total");
            }
        }
    }

    void addContext(ContextKey key, int depth, int callsOffset) {
        calls = callsOffset;
        add(Step.COUNT, calls, calls, ProfilePrinter.startOfContext(key, depth).strip());
    }

    void addSwitch(int number, long[] keys, int offset) {
        add(Step.COUNT, offset, calls, "switch " + number + " default");
        for (int i = 0; i < keys.length; i++) {
            int word = offset + (1 + i) * Long.BYTES;
            add(Step.COUNT, word, word, "case " + keys[i]);
        }
    }

    /** Takes a two-way branch of a context, whose word for false comes first. */
    void addEdges(int number, int offset) {
        add(Step.EDGES, offset, calls, "branch " + number);
    }

    private void add(Step step, int offset, int guard, String text) {
        steps.writeBytes(ByteBuffer.allocate(1 + 2 * Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((byte) step.ordinal())
                .putInt(offset)
                .putInt(guard)
                .array());
        steps.writeBytes((text + "\0").getBytes(StandardCharsets.UTF_8));
    }

    byte[] finish() {
        add(Step.END, 0, 0, "");
        return steps.toByteArray();
    }
}
