/** The {@code fairway} command. */
@SuppressWarnings("requires-automatic") // java-diff-utils has a name for its module, but no descriptor.
module dev.fairway.cli {
    requires static org.jspecify;
    requires dev.fairway.bench;
    requires dev.fairway.codegen;
    requires dev.fairway.llvm;
    requires dev.fairway.runtime;
    requires dev.fairway.skiff;
    requires dev.fairway.wasm;
    requires com.google.gson;
    requires info.picocli;
    requires io.github.javadiffutils;
    requires org.jline.reader;
    requires run.endive.log;
    requires run.endive.wasi;

    opens dev.fairway.cli to
            info.picocli;
}
