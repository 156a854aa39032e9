package dev.fairway.llvm;

import static dev.fairway.llvm.Modules.function;
import static dev.fairway.llvm.Modules.nodes;
import static dev.fairway.llvm.Modules.unfolded;
import static dev.fairway.llvm.Modules.unit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Convention;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the importer tells the rest of the compiler, beyond what the program computes. */
class StructureTest {
    @Test
    void argumentsArePassedAsTheAbiAsks() {
        Prototype prototype = function(unit("""
                define zeroext i1 @f(ptr sret(i64) %r, i8 signext %a, i8 %b, ptr byval([3 x i32]) align 32 %c,
                                     i128 %d, <2 x float> %e, {i24, float} %g, ...) {
                  ret i1 true
                }"""), "f").prototype();
        assertThat(prototype)
                .isEqualTo(new Prototype(
                        List.of(
                                Passing.resultAddress(),
                                Passing.plain(Type.I32),
                                Passing.plain(Type.I8),
                                Passing.byValue(12, 32),
                                Passing.group(Type.I64, 2, 16),
                                Passing.plain(Type.I64),
                                Passing.plain(Type.F64),
                                Passing.plain(Type.I32),
                                Passing.plain(Type.F32)),
                        List.of(Type.I32),
                        Convention.C,
                        true));
    }

    @Test
    void callsCarryTheTraitsOfTheirCallees() {
        List<Call> calls = nodes(unit("""
                declare void @pure(ptr) #0
                declare void @mayLoop() memory(none)
                declare void @reads() willreturn memory(argmem: read)
                declare void @writes() willreturn memory(read, inaccessiblemem: write)
                declare void @old() readnone willreturn
                declare void @_setjmp()
                define void @f(ptr %p) {
                  call void @pure(ptr readonly %p)
                  call void @pure(ptr byval(i64) %p)
                  call void @mayLoop()
                  call void @reads()
                  call void @writes()
                  call void @old()
                  call void @_setjmp()
                  call void %p() cold noreturn
                  unreachable
                }
                attributes #0 = { nounwind willreturn memory(none) "target-cpu"="b" alignstack=16 }"""), Call.class);
        assertThat(calls)
                .map(Call::traits)
                .containsExactly(
                        Set.of(Trait.PURE),
                        Set.of(Trait.READ_ONLY),
                        Set.of(),
                        Set.of(Trait.READ_ONLY),
                        Set.of(),
                        Set.of(Trait.PURE),
                        Set.of(Trait.RETURNS_TWICE),
                        Set.of(Trait.COLD, Trait.NO_RETURN));
    }

    @Test
    void overflowIsPromisedOnlyAtNativeWidths() {
        List<Binary> sums = nodes(unfolded("""
                define void @f(i32 %a, i31 %b) {
                  add nsw i32 %a, 1
                  add nuw i32 %a, 2
                  add nsw i31 %b, 3
                  ret void
                }"""), Binary.class);
        assertThat(sums)
                .filteredOn(sum -> sum.is(Op.ADD))
                .map(Binary::noOverflow)
                .containsExactly(true, false, false);
    }

    @Test
    void weightsFollowTheirSuccessorsAndKeepTheirSource() {
        List<Branch> branches = nodes(unit("""
                define void @f(i1 %c, i8 %x) {
                  br i1 %c, label %a, label %b, !prof !0
                a:
                  br i1 %c, label %b, label %end
                b:
                  switch i8 %x, label %a [ i8 5, label %b  i8 200, label %end ], !prof !1
                end:
                  ret void
                }
                !0 = !{!"branch_weights", !"expected", i32 -1073741824, i32 1073741824}
                !1 = !{!"branch_weights", i32 1, i32 2, i32 5}"""), Branch.class);
        assertThat(branches)
                .map(Branch::source)
                .containsExactly(Branch.Source.HINTED, Branch.Source.ESTIMATED, Branch.Source.MEASURED);
        assertThat(branches).map(branch -> branch.edgeFor(1).probability()).containsExactly(0.75, 0.5, 0.125);
        assertThat(branches.get(2).edgeFor(-56).probability()).isEqualTo(0.625);
    }

    @Test
    void hintsStayInTheGraph() {
        List<Expect> hints = nodes(unit("""
                define i64 @f(i64 %x) {
                  %r = call i64 @llvm.expect.with.probability.i64(i64 %x, i64 7, double 0.25)
                  ret i64 %r
                }"""), Expect.class);
        assertThat(hints)
                .singleElement()
                .extracting(Expect::expected, Expect::probability)
                .containsExactly(7L, 0.25);
    }

    @Test
    void aliasTagsSeparateOnlyWhatLlvmSeparates() {
        List<String> tags = List.of(
                "!3, !3, i64 0",
                "!5, !3, i64 0",
                "!5, !3, i64 4",
                "!6, !3, i64 12",
                "!4, !4, i64 0",
                "!2, !2, i64 0",
                "!8, !8, i64 0",
                "!6, !3, i64 9");
        String loads = tags.stream()
                .map(tag -> "load i32, ptr %p, !tbaa !{" + tag + "}\n")
                .collect(Collectors.joining());
        List<Load> accesses = nodes(unit("define void @f(ptr %p) {\n" + loads + """
                  ret void
                }
                !1 = !{!"Simple C/C++ TBAA"}
                !2 = !{!"omnipotent char", !1, i64 0}
                !3 = !{!"int", !2, i64 0}
                !4 = !{!"float", !2, i64 0}
                !5 = !{!"point", !3, i64 0, !3, i64 4}
                !6 = !{!"box", !5, i64 0, !5, i64 8}
                !7 = !{!"another language"}
                !8 = !{!"number", !7, i64 0}"""), Load.class);
        // int, point.x, point.y, box.high.y, float, char, a foreign type, and an int at no member's offset
        assertThat(accesses)
                .map(first -> accesses.stream()
                        .map(second -> first.region().overlaps(second.region()) ? "x" : ".")
                        .collect(Collectors.joining()))
                .containsExactly(
                        "xxxx.xxx", "xx...xxx", "x.xx.xxx", "x.xx.xxx", "....xxx.", "xxxxxxxx", "xxxxxxxx", "xxxx.xxx");
    }

    @Test
    void onlyFixedAllocasOfTheFirstBlockAreSlots() {
        Unit unit = unit("""
                define void @f(i64 %n) {
                  %fixed = alloca i16, i32 5, align 8
                  %sized = alloca i8, i64 %n
                  br label %later
                later:
                  %repeated = alloca i8
                  br label %later
                }""");
        assertThat(nodes(unit, StackSlot.class))
                .singleElement()
                .extracting(StackSlot::name, StackSlot::size, StackSlot::alignment)
                .containsExactly("fixed", 10, 8);
        assertThat(nodes(unit, Intrinsic.class)).map(Node::name).containsExactly("sized", "repeated");
        assertThat(function(unit, "f").graph().blocks()).map(Block::name).containsExactly(null, "later");
    }

    @Test
    void aHugeAggregateIsCopiedAndNotTakenApart() {
        Unit unit = unit("""
                define void @f(ptr %p, ptr %q) {
                  %all = load [1000000 x i32], ptr %p
                  store [1000000 x i32] zeroinitializer, ptr %p
                  store [1000000 x i32] %all, ptr %q
                  ret void
                }""");
        assertThat(nodes(unit, BulkMemory.class)).map(Node::op).containsExactly(Op.COPY, Op.FILL, Op.COPY);
        assertThat(nodes(unit, Node.class)).hasSizeLessThan(20);
    }

    @Test
    void aVolatileCopyIsAnOpaqueCall() {
        Unit unit = unit("""
                define void @f(ptr %p, ptr %q) {
                  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 true)
                  ret void
                }""");
        assertThat(nodes(unit, BulkMemory.class)).isEmpty();
        assertThat(nodes(unit, Call.class)).singleElement().matches(Call::hasEffect);
    }

    @Test
    void linkageAndEnvironmentAreRecorded() {
        Unit unit = unit("""
                target triple = "x86_64-pc-linux-gnu"
                $d = comdat any
                @a = private unnamed_addr constant i8 0
                @b = global i8 0, section "mine"
                @c = dso_local global i8 0
                @d = linkonce_odr hidden global i8 0, comdat
                @e = hidden global i8 0
                @g = extern_weak global i8
                @llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 7, ptr @f, ptr @a}]
                define available_externally void @f() { ret void }""");
        assertThat(unit.definitions())
                .map(Definition::linkage)
                .containsExactly(
                        Linkage.INTERNAL,
                        Linkage.EXPORTED,
                        Linkage.EXPORTED_DIRECT,
                        Linkage.WEAK_HIDDEN,
                        Linkage.HIDDEN);
        assertThat(unit.environment())
                .isEqualTo(new Unit.Environment(
                        "x86_64",
                        Set.of("g"),
                        Set.of(),
                        Set.of(),
                        Map.of(),
                        Set.of(),
                        List.of(new Unit.Hook("f", 7)),
                        List.of()));
        assertThat(unit("").environment().architecture()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"e-i64:64, 24", "e-i64:64-i128:128, 32", "e, 20", "'', 32"})
    void theDataLayoutDecidesHowWideIntegersAreAligned(String layout, long size) {
        Unit unit = unit("target datalayout = \"" + layout + "\"\n@g = global {i8, i128} zeroinitializer");
        assertThat(unit.data()).singleElement().extracting(DataDefinition::size).isEqualTo(size);
    }

    @Test
    void howAFileIsSavedMakesNoDifference(@TempDir Path folder) throws IOException {
        String clean = """
                @"gr\\C3\\B6\\C3\\9Fe" = global [2 x i8] c"a;"
                define ptr @f() {
                  br label %next
                next:
                  ret ptr @"gr\\C3\\B6\\C3\\9Fe"
                }
                """;
        String saved = "\uFEFF; «comment» with \" and {\n"
                + clean.strip()
                        .replace("\\C3\\B6\\C3\\9F", "öß")
                        .replace("  ", "\t")
                        .replace("%next", "%\"next\" ; }");
        Path file = Files.writeString(folder.resolve("saved.ll"), saved.replace("\n", "\r\n"));
        assertThat(Fir.print(LlvmImporter.read(file))).isEqualTo(Fir.print(unit(clean)));
    }

    @Test
    void aLongChainOfBlocksInReverseOrderNeedsNoDeepStack() {
        int count = 30_000;
        StringBuilder text = new StringBuilder("define i32 @f(i32 %v0) {\nbr label %b1\n");
        text.append("b" + count + ": ret i32 %v" + (count - 1) + "\n");
        for (int i = count - 1; i > 0; i--) {
            text.append("b" + i + ": %v" + i + " = add i32 %v" + (i - 1) + ", 1 br label %b" + (i + 1) + "\n");
        }
        assertThat(new Interpreter(unit(text + "}"), new SimulatedHost()).call("f", 1))
                .containsExactly(count);
    }
}
