package dev.fairway.opt.profile;

import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Switch;
import dev.fairway.opt.counts.ProfilePrinter;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Tells code of the program's own how to print its counters as a profile. It is a list of steps, each a byte for its
 * kind, the offset of its counters in four bytes, and the start of its line as a C string.
 */
final class PrintPlan {
    /** The routine that follows the plan knows these by their ordinals. */
    private enum Step {
        END,
        COUNT,
        COUNT_UNLESS_ZERO,
        BRANCH,
        CALL
    }

    private final ByteArrayOutputStream steps = new ByteArrayOutputStream();

    void addFunction(String name, long hash, int callsOffset, List<FixedNode> sites, SiteCounters counters) {
        add(Step.COUNT, callsOffset, ProfilePrinter.startOfFunction(name, hash));
        for (int number = 0; number < sites.size(); number++) {
            int offset = counters.offsetOf(number);
            if (sites.get(number) instanceof Switch choice) {
                add(Step.COUNT, offset, "  switch " + number + " default");
                for (int i = 0; i < choice.caseCount(); i++) {
                    add(Step.COUNT_UNLESS_ZERO, offset + (1 + i) * Long.BYTES, "    case " + choice.key(i));
                }
            } else if (sites.get(number) instanceof If) {
                add(Step.BRANCH, offset, "  branch " + number);
            } else {
                add(Step.CALL, offset, "  call " + number + " total");
            }
        }
    }

    private void add(Step step, int offset, String text) {
        steps.writeBytes(ByteBuffer.allocate(1 + Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((byte) step.ordinal())
                .putInt(offset)
                .array());
        steps.writeBytes((text + "\0").getBytes(StandardCharsets.UTF_8));
    }

    byte[] finish() {
        add(Step.END, 0, "");
        return steps.toByteArray();
    }
}
