package dev.fairway.wasm.instance;

import run.endive.runtime.TableInstance;

/** Copies a table in either direction only if it may have changed. */
final class TableMirror implements Mirror {
    private final TableInstance source;
    private final TableStorage copy;
    private long sourceVersion = -1;
    private long copyVersion;

    TableMirror(TableInstance source, TableStorage copy) {
        this.source = source;
        this.copy = copy;
    }

    @Override
    public void pull() {
        if (sourceVersion < 0 || sourceVersion != NativeTable.versionOf(source)) {
            copy.copyFrom(source);
            noteVersions();
        }
    }

    @Override
    public void push() {
        if (copyVersion != copy.version()) {
            copy.copyTo(source);
            noteVersions();
        }
    }

    private void noteVersions() {
        sourceVersion = NativeTable.versionOf(source);
        copyVersion = copy.version();
    }
}
