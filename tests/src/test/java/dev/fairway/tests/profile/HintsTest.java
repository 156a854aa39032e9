package dev.fairway.tests.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.text.Fir;
import dev.fairway.llvm.LlvmImporter;
import org.junit.jupiter.api.Test;

/** How predictability and entry counts get into a graph. */
class HintsTest {
    private static final String FUNCTION = """
            function @f(%c: bool) cold entry_count 12 {
            entry:
                branch %c, a, a [0.25, 0.75] measured mispredicted 0.125
            a:
                branch %c, b, b unpredictable
            b:
                return
            }
            """;

    @Test
    void theTextFormKeepsThem() {
        assertThat(Fir.print(Fir.parse("test", FUNCTION))).contains(FUNCTION);
    }

    @Test
    void theTextFormRefusesImpossibleNumbers() {
        assertThatThrownBy(() -> Fir.parse("test", FUNCTION.replace("0.125", "1.5")))
                .hasMessageContaining("test:3:56: error: a misprediction rate must lie between 0 and 1");
        assertThatThrownBy(() -> Fir.parse("test", FUNCTION.replace("count 12", "count -1")))
                .hasMessageContaining("test:1:40: error: an entry count must lie between 0 and");
    }

    @Test
    void theBuilderMarksOnlyBranchesOnTheHintedValue() {
        ProgramBuilder program = new ProgramBuilder();
        FunctionBuilder f = program.function("f", Signature.of(Type.BOOL, Type.BOOL));
        f.ifThen(f.unpredictable(f.parameter(0)), f::trap);
        f.ifThen(f.parameter(1), f::trap);
        f.ret();
        assertThat(Fir.print(program.build()))
                .containsOnlyOnce("unpredictable")
                .containsPattern("%0, .* unpredictable");
    }

    @Test
    void llvmMetadataIsImported() {
        assertThat(Fir.print(LlvmImporter.parse("test", """
                        define void @ran(i1 %c, i32 %x) !annotation !1 !prof !0 {
                          br i1 %c, label %a, label %b, !prof !2, !unpredictable !1
                        a:
                          call void @never(), !prof !4
                          switch i32 %x, label %b [ i32 1, label %a ], !unpredictable !1
                        b:
                          ret void
                        }
                        define void @never() !prof !3 {
                          ret void
                        }
                        define void @unknown() !prof !5 {
                          ret void
                        }
                        !0 = !{!"function_entry_count", i64 4000}
                        !1 = !{}
                        !2 = !{!"branch_weights", i32 1000, i32 3000}
                        !3 = !{!"function_entry_count", i64 0}
                        !4 = !{!"branch_weights", i32 0}
                        !5 = !{!"function_entry_count", i64 -1}
                        """)))
                .contains("i32) entry_count 4000 {", "[0.25, 0.75] measured unpredictable", "} unpredictable")
                .contains("@never() cold entry_count 0 {", "@unknown() {");
    }
}
