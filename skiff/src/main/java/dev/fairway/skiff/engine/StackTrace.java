package dev.fairway.skiff.engine;

import dev.fairway.ir.SourceFrame;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapException;
import dev.fairway.skiff.emit.Script;
import java.util.ArrayList;
import java.util.List;

/** Shows the calls that led to an error, in the script's own terms. */
final class StackTrace {
    private static final int MAX_LINES = 20;

    private StackTrace() {}

    /** Returns a line for each function, each behind a line feed; nothing for an error at the top level. */
    static String of(List<SourceFrame> frames, Scripts scripts) {
        List<String> calls = calls(frames, scripts);
        StringBuilder text = new StringBuilder();
        int next = 0;
        for (int lines = 0; calls.size() > 1 && next < calls.size(); lines++) {
            if (lines == MAX_LINES) {
                return text + "\n  ...";
            }
            int first = next;
            while (next < calls.size() && calls.get(next).equals(calls.get(first))) {
                next++;
            }
            boolean isCut = next == calls.size() && frames.size() == TrapException.MAX_FRAMES;
            text.append("\n  in ").append(calls.get(first));
            text.append(next - first == 1 ? "" : ", " + (isCut ? "at least " : "") + (next - first) + " times");
        }
        return text.toString();
    }

    /**
     * Routines have no position, and are left out. The body of a {@code try} is a function of its own, and stands for
     * the frame after it. A script's entry, unlike that for a function, has a position and calls the top level.
     * Whatever lies beyond belongs to another run.
     */
    private static List<String> calls(List<SourceFrame> frames, Scripts scripts) {
        List<String> calls = new ArrayList<>();
        SourcePosition inTry = null;
        for (int i = 0; i < frames.size() && !Script.isEntry(frames.get(i).function()); i++) {
            String name = Script.writtenName(frames.get(i).function());
            SourcePosition at = inTry != null ? inTry : frames.get(i).position().orElse(null);
            LoadedScript script = at == null ? null : scripts.find(at);
            inTry = "try".equals(name) ? at : null;
            if (name != null && at != null && script != null && inTry == null) {
                boolean isTopLevel = i + 1 < frames.size()
                        && Script.isEntry(frames.get(i + 1).function())
                        && frames.get(i + 1).position().isPresent();
                calls.add((isTopLevel ? "the script" : name) + " ("
                        + new SourcePosition(script.source.name(), at.line(), at.column()) + ")");
            }
        }
        return calls;
    }
}
