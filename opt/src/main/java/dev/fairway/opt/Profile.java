package dev.fairway.opt;

import dev.fairway.ir.support.SourceText;
import dev.fairway.opt.counts.ProfileParser;
import dev.fairway.opt.counts.ProgramCounts;
import java.nio.file.Path;
import java.util.List;

/**
 * What a program did in some runs, as {@code fairway run --profile-out} records it. One profile serves every level and
 * every target, through {@link CompileOptions#withProfile}. Immutable; {@code toString} gives the text of its file.
 */
public sealed interface Profile permits CountedProfile {
    /** Returns the profile that knows no function. */
    static Profile empty() {
        return new CountedProfile(new ProgramCounts(List.of()));
    }

    /**
     * Reads a file that this or any earlier version of Fairway wrote.
     *
     * @throws dev.fairway.ir.FairwayException if it cannot be read, is damaged, or has a newer format
     */
    static Profile read(Path file) {
        return new CountedProfile(ProfileParser.parse(SourceText.read(file)));
    }

    /**
     * Returns the sum of two profiles. Different versions of a function keep separate counts.
     *
     * @throws dev.fairway.ir.FairwayException if they contradict each other, as only damaged ones can
     */
    Profile merge(Profile other);

    /**
     * Writes this profile to a file, which is replaced whole or not at all.
     *
     * @throws dev.fairway.ir.FairwayException if it cannot be written
     */
    void write(Path file);
}
