package dev.fairway.cli.report;

import dev.fairway.ir.SourcePosition;
import dev.fairway.opt.decision.Topic;
import org.jspecify.annotations.Nullable;

/**
 * Something that the compiler did or declined to do.
 *
 * @param block the label of the block that it is about; null if that has none
 * @param frequency how often the code concerned runs for each call of the function
 * @param entryCount the function's calls in the profile when this was decided; -1 if there is no profile
 * @param position where the call that it is about was written; null for any other, or if that is not known
 */
record Decision(
        Topic topic,
        @Nullable String block,
        boolean isTaken,
        String action,
        String reason,
        double frequency,
        long entryCount,
        @Nullable SourcePosition position) {

    /** Returns how often the code ran in the profile or, without one, runs in one call. */
    double runs() {
        return entryCount < 0 ? frequency : frequency * entryCount;
    }
}
