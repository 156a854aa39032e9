package dev.fairway.runtime.link;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.object.Section;
import dev.fairway.runtime.platform.Mapping;
import dev.fairway.runtime.platform.MirroredPages;
import dev.fairway.runtime.platform.Pages;
import dev.fairway.runtime.platform.PrivatePages;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One range of address space, with a {@link Zone} for each {@link Part}. All its code is within reach of a direct call,
 * and all of it within 2 GiB. An image lies in one arena, and so needs no indirection to reach its own parts. The lock
 * of its cache guards it.
 */
final class Arena implements AutoCloseable {
    private final Mapping mapping;
    private final long size;
    private final List<Pages> pages = new ArrayList<>();
    private final Map<Part, Zone> zones = new EnumMap<>(Part.class);
    private final boolean isDebugged;
    private final long coldStart;
    private int images;

    /** Makes an arena that has room for an image, and for as many usual ones beside it as stay within reach. */
    Arena(Linker first, MirroredPages.Setup mirroring, boolean avoidsReuse) {
        isDebugged = first.isDebugged();
        int[] zoneBytes = zoneSizes(first);
        size = Arrays.stream(zoneBytes).asLongStream().sum();
        mapping = Mapping.reserve(size, Zone.CHUNK_BYTES);
        coldStart = mapping.address() + zoneBytes[Part.HOT.ordinal()];
        try {
            long start = mapping.address();
            for (Part part : Part.ALL) {
                int bytes = zoneBytes[part.ordinal()];
                Pages own = part == Part.VARIABLES || isDebugged
                        ? new PrivatePages(start, bytes, part.access)
                        : MirroredPages.ifPossible(start, bytes, part.access, mirroring);
                pages.add(own);
                byte filler = part.isCode() ? first.rules().padding() : 0;
                zones.put(part, new Zone(own, start, bytes, filler, (avoidsReuse || isDebugged) && part.isCode()));
                start += bytes;
            }
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    private static int[] zoneSizes(Linker image) {
        // A zone starts at a chunk, so a larger alignment may cost the rest.
        ToLongFunction<Part> need = part -> Section.alignUp(Math.max(1, image.size(part)), Zone.CHUNK_BYTES)
                + Math.max(0, image.alignment(part) - Zone.CHUNK_BYTES);
        long room = Section.MAX_SIZE - Part.ALL.stream().mapToLong(need).sum();
        long rounding = (long) Part.ALL.size() * Zone.CHUNK_BYTES;
        if (room + rounding < 0) {
            throw Section.tooLarge();
        }
        long roomForCode = image.rules().branchReach() - need.applyAsLong(Part.HOT) - need.applyAsLong(Part.COLD);
        int[] sizes = new int[Part.ALL.size()];
        for (Part part : Part.ALL) {
            long share = Math.min(room / Part.ALL.size(), part.isCode() ? roomForCode / 2 : Long.MAX_VALUE);
            long needed = need.applyAsLong(part);
            long wanted = needed <= part.usualZoneBytes / 2 ? part.usualZoneBytes - needed : part.usualZoneBytes;
            long bytes = needed + (Math.max(0, Math.min(wanted, share)) & -Zone.CHUNK_BYTES);
            if (bytes > Section.MAX_SIZE) {
                throw Section.tooLarge();
            }
            sizes[part.ordinal()] = (int) bytes;
        }
        return sizes;
    }

    /** Returns a block for each part that the image has; null if one does not fit. */
    @Nullable
    List<Extent> allocate(Linker image) {
        List<Extent> blocks = new ArrayList<>();
        images++;
        for (Part part : Part.ALL) {
            int bytes = image.size(part);
            if (bytes > 0) {
                long address = zone(part).allocate(bytes, image.alignment(part));
                if (address == FreeRanges.NONE) {
                    free(blocks);
                    return null;
                }
                blocks.add(new Extent(part, address, bytes));
            }
        }
        return blocks;
    }

    void write(Extent block, Consumer<ByteBuffer> writer) {
        zone(block.part()).write(block.address(), block.size(), writer);
    }

    /** Tells whether code can be written while it runs. */
    boolean canPatch() {
        return zone(Part.HOT).canPatch() && zone(Part.COLD).canPatch();
    }

    /** See {@link Zone#patch}. */
    void patch(long code, byte[] value) {
        zone(code < coldStart ? Part.HOT : Part.COLD).patch(code, value);
    }

    /** Frees the blocks of one image. */
    void free(List<Extent> blocks) {
        images--;
        freeBlocks(blocks);
    }

    /** Frees some blocks of an image that stays. */
    void freeBlocks(List<Extent> blocks) {
        blocks.forEach(block -> zone(block.part()).free(block.address(), block.size()));
    }

    /** A debugger can put a breakpoint only into private pages, and may remember one by its address. */
    boolean isDebugged() {
        return isDebugged;
    }

    int images() {
        return images;
    }

    boolean contains(long address) {
        return address >= mapping.address() && address < mapping.address() + size;
    }

    boolean hasUsualSize() {
        return size == Part.ALL.stream().mapToLong(part -> part.usualZoneBytes).sum();
    }

    /** Tells whether an image of several megabytes would fit. */
    boolean hasRoomToSpare() {
        return Part.ALL.stream().allMatch(part -> zone(part).largestFreeRange() >= part.usualZoneBytes / 4);
    }

    private Zone zone(Part part) {
        return requireNonNull(zones.get(part));
    }

    @Override
    public void close() {
        pages.forEach(Pages::close);
        mapping.close();
    }
}
