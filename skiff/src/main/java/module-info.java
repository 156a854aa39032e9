/** Skiff, a small dynamic language. It uses only what Fairway exports to everyone. */
module dev.fairway.skiff {
    requires static org.jspecify;
    requires transitive dev.fairway.runtime;
    requires java.scripting;

    exports dev.fairway.skiff;
    exports dev.fairway.skiff.inspect to
            dev.fairway.cli;

    // Fairway implements and calls the interfaces of the host functions and of the collector.
    opens dev.fairway.skiff.engine to
            dev.fairway.runtime;
    opens dev.fairway.skiff.routine to
            dev.fairway.runtime;

    provides javax.script.ScriptEngineFactory with
            dev.fairway.skiff.script.SkiffEngineFactory;
}
