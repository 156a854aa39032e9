package dev.fairway.tests.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The seeds from which a random program is made: one for each function, each block and each statement. Any recipe gives
 * a valid program, so a failure is shrunk just by leaving seeds out.
 */
record Recipe(long seed, List<Recipe> parts) {
    /** Returns the recipe of a program, whose parts are functions, of blocks, of statements. */
    static Recipe of(long seed) {
        Dice dice = new Dice(seed);
        int blocks = dice.oneOf(1, 4, 10, 25);
        int statements = dice.oneOf(2, 5, 5, 12);
        return several(dice, 1 + dice.below(4), () -> function(dice, 1 + dice.below(blocks), statements));
    }

    static Recipe function(Dice dice, int blocks, int mostStatements) {
        Supplier<Recipe> statement = () -> new Recipe(dice.bits(), List.of());
        return several(dice, blocks, () -> several(dice, dice.below(mostStatements + 1), statement));
    }

    private static Recipe several(Dice dice, int count, Supplier<Recipe> part) {
        return new Recipe(dice.bits(), Stream.generate(part).limit(count).toList());
    }

    Dice dice() {
        return new Dice(seed);
    }

    /** Returns a recipe that still fails, and from which no one part can be left out. */
    Recipe shrink(Predicate<Recipe> fails) {
        Recipe smallest = this;
        for (Recipe before = null; !smallest.equals(before); ) {
            before = smallest;
            smallest = smallest.shrinkOnce(fails);
        }
        return smallest;
    }

    private Recipe shrinkOnce(Predicate<Recipe> fails) {
        List<Recipe> kept = new ArrayList<>(parts);
        for (int run = Math.max(1, kept.size() / 2); run > 0; run /= 2) {
            for (int end = kept.size(); end >= run; end -= run) {
                List<Recipe> fewer = new ArrayList<>(kept);
                fewer.subList(end - run, end).clear();
                if (fails.test(new Recipe(seed, fewer))) {
                    kept = fewer;
                }
            }
        }
        for (int i = 0; i < kept.size(); i++) {
            List<Recipe> siblings = List.copyOf(kept);
            int index = i;
            kept.set(i, kept.get(i).shrinkOnce(part -> {
                List<Recipe> changed = new ArrayList<>(siblings);
                changed.set(index, part);
                return fails.test(new Recipe(seed, changed));
            }));
        }
        return new Recipe(seed, kept);
    }
}
