package dev.fairway.wasm.instance;

import dev.fairway.wasm.module.InstanceLayout;
import run.endive.runtime.Memory;
import run.endive.wasm.WasmEngineException;

/** Copies all of a memory that compiled code cannot reach, such as one on Java's heap. */
record MemoryMirror(Memory source, LinearMemory copy) implements Mirror {
    @Override
    public void pull() {
        if (source.pages() > copy.pages() && copy.grow(source.pages() - copy.pages()) < 0) {
            throw new WasmEngineException("a memory of " + source.pages() + " pages exceeds the limit");
        }
        transfer(source, copy);
    }

    @Override
    public void push() {
        transfer(copy, source);
    }

    private void transfer(Memory from, Memory to) {
        for (int page = 0; page < copy.pages(); page++) {
            int address = page * InstanceLayout.PAGE_BYTES;
            to.write(address, from.readBytes(address, InstanceLayout.PAGE_BYTES));
        }
    }
}
