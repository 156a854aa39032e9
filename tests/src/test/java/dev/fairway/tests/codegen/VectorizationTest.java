package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Attribute;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.llvm.LlvmImporter;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Remark;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.link.Targets;
import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is vectorised, what users are told, and what vector code leaves behind. The campaigns check the results. */
class VectorizationTest {
    private static final Path SOURCE = Tools.root().resolve("tests/src/test/resources/llvm/vectorized.c");
    private static final Pattern FUNCTION = Pattern.compile("(?m)(?:^// (.*)\n)?^\\w+ (\\w+)\\(.*\\) \\{");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void eachKindOfLoopIsVectorisedOrHasItsReason(Processor target) throws IOException {
        String text = target.clang(
                        "clang-19",
                        "-O2",
                        "-Xclang",
                        "-disable-llvm-passes",
                        "-ffp-contract=off",
                        "-S",
                        "-emit-llvm",
                        SOURCE,
                        "-o",
                        "-")
                .output();
        List<Remark> remarks = new ArrayList<>();
        Unit optimized = Pipeline.optimize(
                Unit.of(LlvmImporter.parse("loops.ll", text)),
                CompileOptions.defaults().withRemarks(remarks::add),
                Targets.named(target.toString()).costs());

        List<MatchResult> functions =
                FUNCTION.matcher(Files.readString(SOURCE)).results().toList();
        assertThat(functions).hasSize(18);
        functions.forEach(function -> {
            String name = function.group(2);
            String reason = function.group(1);
            assertThat(Fir.print(optimized.withDefinitions(List.of(optimized.definition(name))))
                            .matches("(?s).*load [if]\\d+x.*"))
                    .as(name)
                    .isEqualTo(reason == null);
            assertThat(remarks.stream()
                            .filter(remark -> remark.function().equals(name))
                            .map(Remark::message))
                    .as(name)
                    .allMatch(message -> message.contains(reason == null ? " is vectorised" : reason))
                    .hasSizeGreaterThan(name.equals("fields") ? -1 : 0);
        });
    }

    @Test
    void theUpperHalvesAreClearedBeforeCallsAndReturnsUnlessTheyArePassed() {
        String text = """
        c function @f(%p: ptr, %early: bool) -> i32 avx2 {
            branch %early, leave, work
        leave:
            return 1
        work:
            %a = load i32x8 %p
            %b = vadd %a, %a
            %c = call c @wide(%b) -> i32x8
            store %p, %c
            call c @narrow()
            return 2
        }
        """;

        assertThat(Compiled.of(Processor.X86_64, text).main())
                .containsOnlyOnce("vzeroupper")
                .containsPattern("(?s)call.*vzeroupper.*call");
    }

    public interface Counter {
        int count(byte[] text, byte wanted);
    }

    @Test
    void theBuilderMakesVectorsThatPassBetweenFunctions() {
        ProgramBuilder program = new ProgramBuilder();
        FunctionBuilder find =
                program.function("find", Signature.of(Type.I8X32, Type.I8).returns(Type.I8X32), Attribute.NO_INLINE);
        find.ret(find.eq(find.parameter(0), find.vectors().splat(find.parameter(1), Type.I8X32)));
        FunctionBuilder f =
                program.function("count", Signature.of(Type.PTR, Type.I8).returns(Type.I32));
        f.ret(f.popcount(f.vectors().bitmask(f.call(find, f.load(Type.I8X32, f.parameter(0)), f.parameter(1)))));

        try (Jit jit = Jit.create()) {
            Code code = jit.compile(program.build());
            byte[] text = "the quick brown fox jumps over t".getBytes(StandardCharsets.US_ASCII);
            assertThat(code.function("count", Counter.class).count(text, (byte) 'o'))
                    .isEqualTo(3);
            assertThatThrownBy(() -> code.function("find", Counter.class))
                    .isInstanceOf(FairwayException.class)
                    .hasMessageContaining("i8x32");
        }
    }

    @Test
    void theBuilderNamesWhatIsWrong() {
        FunctionBuilder f = new ProgramBuilder().function("f", Signature.of(Type.I32X4, Type.F32X4));

        assertThatThrownBy(() -> f.add(f.parameter(0), f.parameter(1)))
                .hasMessageContaining("vadd cannot take (i32x4, f32x4)");
        assertThatThrownBy(() -> f.vectors().extract(f.parameter(0), 4)).hasMessageContaining("from 0 to 3, not 4");
        assertThatThrownBy(() -> f.vectors().of(Type.I32X4, f.i32(1)))
                .hasMessageContaining("i32x4 cannot be made of 1 lanes");
        assertThatThrownBy(() -> f.sitof(f.parameter(0), Type.F64X2)).hasMessageContaining("and give f64x2");
        assertThatThrownBy(() -> f.sdiv(f.parameter(0), f.parameter(0))).isInstanceOf(FairwayException.class);
    }
}
