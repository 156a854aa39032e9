package dev.fairway.runtime.link;

import com.sun.jna.Pointer;
import java.lang.invoke.VarHandle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The jumps in a cache's code that depend on assumptions, by the address of each assumption's byte. While that is zero
 * they are disarmed, unless their pages cannot be written while they run. The lock of the cache guards this.
 */
final class PatchSites {
    /** Where a jump lies, and where its assumption does. */
    record Site(long jump, long assumption) {}

    /** Keeps the bytes that were overwritten. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Disarmed(Arena arena, byte[] bytes) {}

    private final Map<Long, Map<Long, Disarmed>> byAssumption = new HashMap<>();
    private final Map<Image, List<Site>> byImage = new HashMap<>();

    /** Takes an image that no thread runs yet. */
    void add(Image image, List<Site> sites, byte[] disarmed) {
        if (sites.isEmpty() || !image.arena().canPatch()) {
            return;
        }
        byImage.put(image, sites);
        for (Site site : sites) {
            if (new Pointer(site.assumption).getByte(0) == 0) {
                byte[] armed = new Pointer(site.jump).getByteArray(0, disarmed.length);
                byAssumption
                        .computeIfAbsent(site.assumption, key -> new HashMap<>())
                        .put(site.jump, new Disarmed(image.arena(), armed));
                image.arena().patch(site.jump, disarmed);
            }
        }
    }

    void remove(Image image) {
        for (Site site : Objects.requireNonNullElse(byImage.remove(image), List.<Site>of())) {
            byAssumption.computeIfPresent(site.assumption, (key, jumps) -> {
                jumps.remove(site.jump);
                return jumps.isEmpty() ? null : jumps;
            });
        }
    }

    /**
     * Sets an assumption's byte and arms its jumps. Tells whether there were any, which other cores have yet to notice.
     */
    boolean invalidate(long assumption, Publisher publisher) {
        VarHandle.fullFence();
        new Pointer(assumption).setByte(0, (byte) 1);
        VarHandle.fullFence();
        Map<Long, Disarmed> jumps = Objects.requireNonNullElse(byAssumption.remove(assumption), Map.of());
        jumps.forEach((address, jump) -> {
            jump.arena.patch(address, jump.bytes);
            publisher.flush(address, address + jump.bytes.length);
        });
        return !jumps.isEmpty();
    }
}
