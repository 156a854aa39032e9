package dev.fairway.runtime.tier;

import dev.fairway.runtime.convention.HazardEras;
import dev.fairway.runtime.link.Image;
import org.jspecify.annotations.Nullable;

/** The image of one {@link Batch}. It is <em>superseded</em> once no trigger leads into it any more. */
final class OptimizedCode {
    final TieredProgram program;
    final Image image;

    /** Null unless the code speculates. */
    @Nullable
    FailureDetector detector;

    private int triggers;
    private HazardEras.@Nullable Retired retired;

    OptimizedCode(TieredProgram program, Image image) {
        this.program = program;
        this.image = image;
    }

    void gainTrigger() {
        triggers++;
    }

    void loseTrigger() {
        triggers--;
    }

    /** Returns null unless the code is superseded and can be freed. No call may lead into it once this is asked. */
    HazardEras.@Nullable Retired retired() {
        if (retired == null && triggers == 0 && program.showsItsFrames) {
            retired = new HazardEras.Retired(HazardEras.ANCIENT, HazardEras.advance(), image::contains);
        }
        return retired;
    }
}
