package dev.fairway.llvm;

import static dev.fairway.llvm.Modules.function;
import static dev.fairway.llvm.Modules.unfolded;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DebugLocationsTest {
    private static final String MODULE = """
            define i32 @f(ptr %p) !dbg !2 {
              %slot = alloca i32
              %x = load i32, ptr %p, align 4, !dbg !4
              store i32 %x, ptr %slot, !dbg !5
              br label %bare, !dbg !6
            bare:
              br label %last
            last:
              ret i32 %x, !dbg !7
            }
            !0 = !DIFile(filename: "caf\\C3\\A9.c", directory: "/work")
            !1 = !DIFile(filename: "/usr/include/f.h", directory: "/work")
            !2 = distinct !DISubprogram(name: "f", file: !0, line: 1, spFlags: DISPFlagDefinition | DISPFlagOptimized)
            !3 = !DILexicalBlockFile(scope: !2, file: !1, discriminator: 0)
            !4 = !DILocation(line: 0, scope: !2)
            !5 = !DILocation(line: 2, column: 5, scope: !2)
            !6 = !DILocation(line: 3, column: 5, scope: !2)
            """;

    private static List<String> positions(String last) {
        return function(unfolded(MODULE + last), "f").graph().blocks().stream()
                .map(block -> String.valueOf(block.position()))
                .toList();
    }

    @Test
    void aBlockHasTheFirstLineThatItsInstructionsName() {
        assertThat(positions("!7 = !DILocation(scope: !3, line: 9)"))
                .containsExactly("/work/café.c:2", "null", "/usr/include/f.h:9");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "!7 = !{}",
                "!7 = !DILocation(line: 9)",
                "!7 = !DILocation(line: -1, scope: !3)",
                "!7 = !DILocation(line: 4294967296, scope: !3)",
                "!7 = !DILocation(line: 9, scope: !7)",
                "!7 = !DILocation(a | b, line: 9, scope: !99)"
            })
    void whatIsNotUnderstoodGivesNoPositionAndNoError(String last) {
        assertThat(positions(last)).containsExactly("/work/café.c:2", "null", "null");
    }
}
