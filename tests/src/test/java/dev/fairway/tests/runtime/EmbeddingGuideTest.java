package dev.fairway.tests.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The program in the guide to embedding works as it is printed there. */
class EmbeddingGuideTest extends Scratch {
    private static String example() throws IOException {
        String guide = Files.readString(Tools.root().resolve("docs/embedding.md"));
        Matcher block = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL).matcher(guide);
        assertThat(block.find()).isTrue();
        return block.group(1);
    }

    @Test
    void gcdAsAManagedFunction() throws IOException {
        assertThat(FairwayCommand.java(write("Gcd.java", example())).output()).isEqualTo("12\n");
    }

    @Test
    void gcdAsACFunction() throws IOException {
        String inC = example().replace(".returns(I64)", ".returns(I64).withConvention(dev.fairway.ir.Convention.C)");
        assertThat(inC).isNotEqualTo(example());
        assertThat(FairwayCommand.java(write("Gcd.java", inC)).output()).isEqualTo("12\n");
    }
}
