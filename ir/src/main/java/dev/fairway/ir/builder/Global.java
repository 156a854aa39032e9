package dev.fairway.ir.builder;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Limits;
import dev.fairway.ir.unit.Linkage;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/** Data that lasts as long as the program's code. It is exported and writable unless it is marked otherwise. */
public final class Global implements Symbol {
    private final ProgramBuilder program;
    private final String name;
    private final long size;
    private final int alignment;
    private final TreeMap<Integer, DataDefinition.Reference> references = new TreeMap<>();
    private byte[] content = {};
    private int contentEnd;
    private boolean constant;
    private Linkage linkage = Linkage.EXPORTED;

    Global(ProgramBuilder program, String name, long size, int alignment) {
        this.program = program;
        this.name = name;
        this.size = size;
        this.alignment = alignment;
        String problem = Limits.problem(size, Limits.MAX_DATA_BYTES, alignment);
        if (problem != null) {
            throw misuse(problem);
        }
    }

    @Override
    public String name() {
        return name;
    }

    /** Sets the first value of some bytes within the first GiB, to a copy of the array. Numbers are little-endian. */
    public Global putBytes(long offset, byte[] bytes) {
        int start = reserve(offset, bytes.length);
        System.arraycopy(bytes, 0, content, start, bytes.length);
        return this;
    }

    /** Sets the first value of eight bytes to the address of a function or of data. */
    public Global putAddress(long offset, Symbol symbol) {
        if (!program.owns(symbol)) {
            throw misuse("'" + symbol.name() + "' belongs to another program");
        }
        putBytes(offset, new byte[Long.BYTES]);
        references.put((int) offset, new DataDefinition.Reference((int) offset, symbol.name(), 0, false));
        return this;
    }

    /** Promises that the program never writes here. */
    public Global constant() {
        requireOpen();
        constant = true;
        return this;
    }

    /** Hides the data from outside the program, so that it may be dropped. */
    public Global internal() {
        requireOpen();
        linkage = Linkage.INTERNAL;
        return this;
    }

    /** Makes room in the content, and returns the offset as an index into it. */
    private int reserve(long offset, int length) {
        requireOpen();
        long limit = Math.min(size, Limits.MAX_CONTENT_BYTES);
        if (offset < 0 || offset > limit - length) {
            throw misuse(length + " bytes at offset " + offset + " do not lie within the first " + limit);
        }
        int end = (int) offset + length;
        Integer nearest = references.lowerKey(end);
        if (nearest != null && nearest + Long.BYTES > offset) {
            throw misuse(length + " bytes at offset " + offset + " overlap the address at " + nearest);
        }
        if (end > content.length) {
            content = Arrays.copyOf(content, (int) Math.min(limit, Math.max(end, 2L * content.length)));
        }
        contentEnd = Math.max(contentEnd, end);
        return (int) offset;
    }

    DataDefinition finish() {
        return new DataDefinition(
                name,
                linkage,
                size,
                alignment,
                Arrays.copyOf(content, contentEnd),
                List.copyOf(references.values()),
                constant);
    }

    private void requireOpen() {
        program.requireOpen("in global '" + name + "'");
    }

    private FairwayException misuse(String reason) {
        return new FairwayException("in global '" + name + "': " + reason);
    }
}
