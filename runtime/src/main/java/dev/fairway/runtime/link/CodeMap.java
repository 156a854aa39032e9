package dev.fairway.runtime.link;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the image that holds an address of code, in any cache. Any number of threads may use it. */
public final class CodeMap {
    /** By the start of each block of code. */
    private static final TreeMap<Long, Image> IMAGES = new TreeMap<>();

    private CodeMap() {}

    static synchronized void add(Image image) {
        for (Extent block : image.blocks()) {
            if (block.part().isCode()) {
                IMAGES.put(block.address(), image);
            }
        }
    }

    static synchronized void remove(Image image) {
        for (Extent block : image.blocks()) {
            IMAGES.remove(block.address());
        }
    }

    /** Returns the only image that may hold an address; null if none can. */
    public static synchronized @Nullable Image imageAt(long address) {
        Map.Entry<Long, Image> below = IMAGES.floorEntry(address);
        return below == null ? null : below.getValue();
    }

    /** Returns null for an address in other code, such as the JVM's or a library's. */
    public static Image.@Nullable Function functionAt(long address) {
        Image image = imageAt(address);
        return image == null ? null : image.functionAt(address);
    }
}
