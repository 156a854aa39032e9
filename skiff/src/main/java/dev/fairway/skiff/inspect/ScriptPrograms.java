package dev.fairway.skiff.inspect;

import dev.fairway.ir.Program;
import dev.fairway.skiff.compile.Environment;
import dev.fairway.skiff.compile.Scope;
import dev.fairway.skiff.compile.ScriptCompiler;
import dev.fairway.skiff.host.Library;
import dev.fairway.skiff.layout.Shapes;
import dev.fairway.skiff.syntax.Source;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Translates scripts with no engine, and so on any system. */
public final class ScriptPrograms {
    private ScriptPrograms() {}

    /** Returns the program that a new engine would compile to run a file. It cannot be linked without an engine. */
    public static Program read(Path file) {
        Library library = new Library(line -> {}, () -> null, List::of);
        Shapes shapes = new Shapes();
        Environment empty = new Environment() {
            @Override
            public boolean hasGlobal(String name) {
                return false;
            }

            @Override
            public int global(String name) {
                throw new IllegalStateException("a closed script declares no shared global");
            }

            @Override
            public @Nullable Integer javaFunction(String name) {
                return library.numberOf(name);
            }

            @Override
            public Shapes shapes() {
                return shapes;
            }
        };
        return ScriptCompiler.compile(new ScriptCompiler.Request(Source.read(file), 0, Scope.CLOSED, false), empty)
                .program();
    }
}
