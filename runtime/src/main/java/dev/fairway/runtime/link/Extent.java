package dev.fairway.runtime.link;

/** The place of one part of an image. */
record Extent(Part part, long address, int size) {
    long end() {
        return address + size;
    }
}
