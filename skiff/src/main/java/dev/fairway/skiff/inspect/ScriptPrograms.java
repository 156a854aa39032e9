package dev.fairway.skiff.inspect;

import dev.fairway.ir.Program;
import dev.fairway.skiff.compile.ScriptCompiler;
import dev.fairway.skiff.emit.Session;
import dev.fairway.skiff.host.Library;
import dev.fairway.skiff.syntax.Source;
import java.nio.file.Path;
import java.util.List;

/** Translates scripts with no engine, and so on any system. */
public final class ScriptPrograms {
    private ScriptPrograms() {}

    /** Returns the program that a new engine would compile to run a file. It cannot be linked without an engine. */
    public static Program read(Path file) {
        Session session = new Session();
        Library.functions(line -> {}, List.of()).keySet().forEach(session::javaFunction);
        return ScriptCompiler.compile(Source.read(file), Session.entry(0), session, false);
    }
}
