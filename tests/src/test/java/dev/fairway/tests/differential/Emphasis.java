package dev.fairway.tests.differential;

import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.opentest4j.TestAbortedException;

/** What a random program is rich in. A narrow vocabulary meets the cases of a few phases far more often. */
enum Emphasis {
    /** Every operation, type and convention. */
    NONE,
    /** See {@link ControlVocabulary}. */
    CONTROL,
    /** See {@link MemoryVocabulary}. */
    MEMORY;

    Recipe recipe(long seed) {
        Dice dice = new Dice(seed);
        return switch (this) {
            case NONE -> Recipe.of(seed);
            case CONTROL -> {
                List<Recipe> functions = new ArrayList<>();
                for (int callees = dice.below(4); callees > 0; callees--) {
                    functions.add(Recipe.function(dice, 3 + dice.below(5), 2));
                }
                functions.add(Recipe.function(dice, 4 + dice.below(25), 2));
                yield new Recipe(dice.bits(), functions);
            }
            case MEMORY -> new Recipe(dice.bits(), List.of(Recipe.function(dice, 2 + dice.below(7), 5)));
        };
    }

    /** Returns null for the whole language. */
    Vocabulary vocabulary() {
        return switch (this) {
            case NONE -> null;
            case CONTROL -> new ControlVocabulary();
            case MEMORY -> new MemoryVocabulary();
        };
    }

    Unit program(long seed) {
        return RandomProgram.of(recipe(seed), this);
    }

    /** Checks a property of a seed's program. If that throws, so does this, with the smallest version that fails. */
    void check(long seed, Consumer<Unit> property) {
        if (failure(program(seed), property).isPresent()) {
            Unit smallest = RandomProgram.of(shrink(seed, property), this);
            Throwable failure = failure(smallest, property).orElseThrow();
            throw new AssertionError(
                    "seed " + seed + ": " + failure.getMessage() + "\n" + Fir.print(smallest), failure);
        }
    }

    Recipe shrink(long seed, Consumer<Unit> property) {
        return recipe(seed)
                .shrink(recipe ->
                        failure(RandomProgram.of(recipe, this), property).isPresent());
    }

    static Optional<Throwable> failure(Unit unit, Consumer<Unit> property) {
        try {
            property.accept(unit);
            return Optional.empty();
        } catch (TestAbortedException missingTool) {
            throw missingTool;
        } catch (AssertionError | RuntimeException e) {
            return Optional.of(e);
        }
    }
}
