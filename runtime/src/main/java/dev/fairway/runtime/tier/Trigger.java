package dev.fairway.runtime.tier;

import dev.fairway.opt.counts.Site;
import dev.fairway.opt.profile.Triggers;
import org.jspecify.annotations.Nullable;

/**
 * The compiler's side of one of the {@link Triggers}: a function's calls, or one loop's iterations.
 *
 * <p>When the count reaches the limit, running code lifts the limit, draws a ticket and posts the {@link
 * CompileSignal}. The compiler notes the latest ticket, sets a new limit and answers the ticket. If a late thread
 * spoils that limit, its ticket is later too, so there will be another answer. A loop that is ready has a limit of
 * zero.
 */
final class Trigger {
    /**
     * The address of the loop's OSR code, or of the function's continuation. It is never cleared: a call may be just
     * about to read it.
     */
    static final int CELL = 16;

    static final int READY = 24;
    static final int TICKETS = 32;
    static final int ANSWERED = 40;

    /** How often the first tier has been told that the loop is ready. */
    static final int OSR_ENTRIES = 48;

    static final long NO_LIMIT = -1;

    /** What has come round this often is likely to do so again soon. */
    private static final int ROUNDS_TO_WAIT_FOR = 3;

    /** After a failure, the count must grow by this factor before the next attempt. */
    private static final int GROWTH_AFTER_FAILURE = 16;

    final TieredFunction function;
    final int index;
    private final SharedWords words;

    /** The code that it leads to; null in the first tier. */
    private @Nullable OptimizedCode optimized;

    private boolean hasPausedBefore;
    private long ticket;
    private long countWhenAsked;

    Trigger(TieredFunction function, int index, SharedWords words) {
        this.function = function;
        this.index = index;
        this.words = words;
        set(Triggers.LIMIT, threshold());
    }

    boolean isLoop() {
        return index != Triggers.CALLS;
    }

    boolean isCompiled() {
        return optimized != null;
    }

    long count() {
        return get(Triggers.COUNT);
    }

    long osrEntries() {
        return get(OSR_ENTRIES);
    }

    /** Tells whether running code has drawn a ticket since the last call. */
    boolean takeRequest() {
        long latest = get(TICKETS);
        if (latest == ticket) {
            return false;
        }
        ticket = latest;
        countWhenAsked = count();
        return true;
    }

    /** Tells whether the count has stood still since the request, as that of a finished loop does. Never true twice. */
    boolean hasPaused() {
        boolean hasPaused = !hasPausedBefore && count() == countWhenAsked;
        hasPausedBefore |= hasPaused;
        return hasPaused;
    }

    /**
     * Returns what to compile so that this code gets fast; null if nothing helps. That is the outermost loop around it,
     * or the whole function, that will soon be entered again. If that guess is wrong, this trigger asks once more, and
     * by then the choice has been compiled and is out of the question.
     */
    @Nullable
    Trigger choose() {
        if (function.source.isReleased()) {
            return null;
        }
        Trigger choice = null;
        for (Trigger each = this; !each.isCompiled() && (each == this || each.count() >= ROUNDS_TO_WAIT_FOR); ) {
            if (!each.isLoop()) {
                return each;
            }
            choice = function.source.canOutline(each.index) ? each : choice;
            each = function.triggers().get(function.source.triggerAround(each.index));
        }
        return choice != null || isCompiled() || function.calls().isCompiled() ? choice : function.calls();
    }

    /** Puts optimised code to use. */
    void install(OptimizedCode owner, long code) {
        leaveCode();
        optimized = owner;
        owner.gainTrigger();
        if (isLoop()) {
            set(CELL, code);
            set(READY, 1);
            set(Triggers.LIMIT, 0);
        } else {
            function.setCode(code);
        }
    }

    /** Sets the count from which to be asked again, and lets a waiting thread go on. */
    void answer(boolean hasFailed) {
        long patience = Math.max(threshold(), countWhenAsked * (hasFailed ? GROWTH_AFTER_FAILURE - 1 : 1));
        set(Triggers.LIMIT, !isCompiled() ? Site.sum(count(), patience) : isLoop() ? 0 : NO_LIMIT);
        set(ANSWERED, ticket);
    }

    /** Answers that the code should ask again if it goes on. */
    void postpone() {
        countWhenAsked = 0;
        answer(false);
    }

    void reset() {
        leaveCode();
        set(READY, 0);
        set(Triggers.COUNT, 0);
        set(Triggers.LIMIT, threshold());
    }

    private void leaveCode() {
        if (optimized != null) {
            optimized.loseTrigger();
            optimized = null;
        }
    }

    private long threshold() {
        return function.tiers.policy.threshold();
    }

    private long get(int field) {
        return words.get(index * Triggers.BYTES + field);
    }

    private void set(int field, long value) {
        words.set(index * Triggers.BYTES + field, value);
    }
}
