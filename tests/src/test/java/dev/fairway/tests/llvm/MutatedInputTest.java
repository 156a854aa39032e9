package dev.fairway.tests.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.unit.Unit;
import dev.fairway.llvm.module.ModuleReader;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a valid module is damaged, the importer gives a graph that verifies, or a {@link SourceException}. */
class MutatedInputTest {
    private static final int MUTANTS = Integer.getInteger("fairway.mutants", 1000);
    private static final Pattern TOKEN = Pattern.compile("[-%@!#\\w.]+\\s*|.", Pattern.DOTALL);
    private static final List<String> EXTRA_TOKENS = List.of(
            "i1 ",
            "i4096 ",
            "i65 ",
            "void ",
            "label ",
            "x86_fp80 ",
            "{} ",
            "[0 x i8] ",
            "[99 x i8] ",
            "<3 x i7> ",
            "<2 x ptr> ",
            "undef ",
            "null ",
            "0 ",
            "-1 ",
            "4294967296 ",
            "9223372036854775807 ",
            "99999999999999999999 ",
            "volatile ",
            "signext ",
            "\"",
            "*",
            "...");

    @ParameterizedTest
    @ValueSource(strings = {"values.ll", "control.ll", "effects.ll"})
    void onlySourceExceptionsComeOut(String name) throws IOException {
        String text = Files.readString(Tools.root().resolve("tests/src/test/resources/llvm/handwritten/" + name));
        List<String> tokens =
                TOKEN.matcher(text).results().map(match -> match.group()).toList();
        Random random = new Random(1);
        int accepted = 0;
        for (int i = 0; i < MUTANTS; i++) {
            String mutant = mutate(tokens, random);
            try {
                Verifier.verify(Unit.of(ModuleReader.read(SourceText.of(name, mutant), i % 2 == 0)));
                accepted++;
            } catch (SourceException e) {
                assertThat(e.line()).isBetween(1, (int) mutant.lines().count() + 1);
            } catch (RuntimeException e) {
                throw new AssertionError("this text gave " + e + ":\n" + mutant, e);
            }
        }
        assertThat(accepted).as("mutants that were accepted").isBetween(1, MUTANTS - 1);
    }

    private static String mutate(List<String> original, Random random) {
        List<String> tokens = new ArrayList<>(original);
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = random.nextInt(tokens.size());
            List<String> pool = random.nextBoolean() ? EXTRA_TOKENS : original;
            String other = pool.get(random.nextInt(pool.size()));
            String old = tokens.get(at);
            switch (random.nextInt(5)) {
                case 0 -> tokens.remove(at);
                case 1 -> tokens.add(at, other);
                case 2 -> tokens.set(at, other);
                // Changing a word everywhere keeps the text consistent, so that the damage gets past the type checks.
                default -> tokens.replaceAll(token -> token.strip().equals(old.strip()) ? other : token);
            }
        }
        return String.join("", tokens);
    }
}
