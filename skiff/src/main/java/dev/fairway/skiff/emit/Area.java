package dev.fairway.skiff.emit;

import org.jspecify.annotations.Nullable;

/**
 * A kind of memory. Each is an alias region, so a store into an array leaves every length known. An area overlaps only
 * its own parts.
 */
public record Area(@Nullable Area whole, String name) {
    /** Headers, and the other fields of strings, tables and functions. */
    public static final Area OBJECTS = new Area(null, "objects");

    // The fields of handles.
    public static final Area STORAGE = new Area(null, "storage");
    public static final Area FORM = new Area(null, "form");
    public static final Area LENGTH = new Area(null, "length");

    /** What arrays hold. Its parts keep a store into a row of numbers from touching the array of rows. */
    public static final Area ELEMENTS = new Area(null, "elements");

    public static final Area SCALARS = ELEMENTS.part("scalars");
    public static final Area REFERENCES = ELEMENTS.part("references");
    public static final Area MIXED = ELEMENTS.part("mixed");

    /** The values of maps with a shape, with a part for each key. */
    public static final Area FIELDS = new Area(null, "fields");
    /** The keys and values of tables. */
    public static final Area ENTRIES = new Area(null, "entries");

    public static final Area INDICES = new Area(null, "indices");

    public static final Area GLOBALS = new Area(null, "globals");
    public static final Area CELLS = new Area(null, "cells");
    /** What scripts have learnt of shapes, and their copies of constants. */
    public static final Area CACHES = new Area(null, "caches");
    /** The engine's own data, and values on their way to Java or back. */
    public static final Area STATE = new Area(null, "state");

    public Area part(String partName) {
        return new Area(this, partName);
    }

    /** Returns where the tags of this area's values are, which no store of a payload changes. */
    Area tags() {
        return whole == null ? new Area(null, name + ".tags") : whole.tags().part(name);
    }
}
