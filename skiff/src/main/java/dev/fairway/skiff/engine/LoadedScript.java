package dev.fairway.skiff.engine;

import dev.fairway.runtime.Code;
import dev.fairway.skiff.compile.ScriptCompiler;
import dev.fairway.skiff.emit.Script;
import dev.fairway.skiff.engine.Globals.Global;
import dev.fairway.skiff.heap.Segment;
import dev.fairway.skiff.layout.Mark;
import dev.fairway.skiff.syntax.Source;
import java.util.List;
import java.util.function.LongConsumer;

/** A script whose code is in memory. */
public final class LoadedScript {
    final int number;
    final Source source;

    final List<Global> globals;
    final long literalBytes;
    final boolean isIsolated;
    final boolean rootsItself;
    final Code code;
    final Segment segment;
    final LongConsumer entry;

    /** How many calls of its entry are under way. */
    int runs;

    /** What the last collection has found. */
    Mark reached = Mark.LIVE;

    LoadedScript(ScriptCompiler.Request request, ScriptCompiler.Result result, List<Global> globals, Code code) {
        this.globals = globals;
        this.code = code;
        number = request.number();
        source = request.source();
        rootsItself = request.rootsItself();

        literalBytes = result.literalBytes();
        isIsolated = result.isIsolated();
        segment = new Segment(code.global(Script.segmentName(number)));
        entry = code.function(Script.entryName(number), LongConsumer.class);
    }
}
