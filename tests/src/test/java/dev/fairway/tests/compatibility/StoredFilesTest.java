package dev.fairway.tests.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.fairway.ir.Program;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.llvm.LlvmImporter;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Profile;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.ObjectFile;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A program and its profile in version 1 of their formats still mean what they meant. Never edit them to pass. */
class StoredFilesTest {
    private static final Path FOLDER = Tools.root().resolve("tests/src/test/resources/stored");
    private static final Path PROGRAM = FOLDER.resolve("version-1.fir");
    private static final Path PROFILE = FOLDER.resolve("version-1.profile");
    private static final Pattern PRINTED = Pattern.compile("; => (.*\n)");

    private static String promisedBy(Path program) throws IOException {
        return PRINTED.matcher(Files.readString(program))
                .results()
                .map(line -> line.group(1))
                .collect(Collectors.joining());
    }

    private static void assertPrintsItsComments(Object... options) throws IOException {
        String promised = promisedBy(PROGRAM);
        assertThat(promised).hasLineCount(89);
        assertThat(FairwayCommand.process("run", PROGRAM).with(options).run())
                .isEqualTo(new Command.Result(0, promised, ""));
    }

    private static String unoptimized(Object... options) {
        Command.Result result =
                FairwayCommand.execute(Stream.concat(Stream.of("opt", PROGRAM, "--phases=", "-O1"), Stream.of(options))
                        .toArray());
        assertThat(result.err()).isEmpty();
        return result.out();
    }

    @Test
    void theProgramPrintsTheSameOnTheInterpreter() throws IOException {
        assertPrintsItsComments("--interpret");
    }

    @Test
    void theProgramPrintsTheSameWhenCompiledByItsProfile() throws IOException {
        assertPrintsItsComments("--profile", PROFILE);
    }

    /** Any change to the hash of a function or to the numbers of its sites shows here. Misses are only estimates. */
    @Test
    void aNewRecordingHasTheSameKeysAndCounts(@TempDir Path folder) throws IOException {
        Path recorded = folder.resolve("new.profile");
        assertPrintsItsComments("--profile-out", recorded);
        assertThat(controlOf(Profile.read(recorded))).isEqualTo(controlOf(Profile.read(PROFILE)));
    }

    /** Leaves out what version 1 did not have. */
    private static String controlOf(Profile profile) {
        return profile.toString()
                .replaceAll("(?m)^  (context|value) .*\n(    .*\n)*", "")
                .replaceAll("missed .*", "");
    }

    @Test
    void theCountsLandOnTheirFunctionsAndBranches() {
        String measured = unoptimized("--profile", PROFILE);
        assertThat(measured.lines().filter(line -> line.contains("function @")))
                .isNotEmpty()
                .allMatch(head -> head.contains(" entry_count "));
        assertThat(measured)
                .contains(
                        "@double(%x: i64) -> i64 pure entry_count 35 {",
                        "@never_called() cold entry_count 0 {",
                        "small, large [5, 39] measured",
                        "-1: swap [0.25]",
                        "default: work [0.5]",
                        "loop(%next, %other, %total) [1, 0] measured",
                        "round, done [88, 1] measured mispredicted 0.0112");
    }

    @Test
    void hintsAndPromisesAreStillRead() {
        assertThat(unoptimized())
                .contains(
                        "region !second.field in !object",
                        "volatile in !second.field",
                        "sub %a, %b no_overflow",
                        "srem %a, %b unchecked",
                        "root i64 references_from 4",
                        "@control() entry_count 3 {",
                        "expect %is_small, false probability 0.9",
                        "small, large unpredictable",
                        "[0.97, rest] estimated");
    }

    @Test
    void aTrapKeepsItsSite() {
        String text = unoptimized().replaceAll("(?m)^(con|de)structor .*", "");
        Program quiet = Fir.parse("quiet.fir", text);
        try (Jit jit = Jit.create();
                Code code = jit.compile(quiet)) {
            LongUnaryOperator passOn = code.function("pass_on", LongUnaryOperator.class);
            assertThatExceptionOfType(TrapException.class)
                    .isThrownBy(() -> passOn.applyAsLong(0))
                    .satisfies(trap -> {
                        assertThat(trap.function()).isEqualTo("written_here");
                        assertThat(trap.position()).contains(new SourcePosition("old.source", 12, 9));
                    });
            assertThatExceptionOfType(TrapException.class)
                    .isThrownBy(() -> passOn.applyAsLong(5))
                    .satisfies(trap -> assertThat(trap.reason()).isEqualTo(TrapReason.CANCELLED));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--interpret", "-O2"})
    void theWordsThatCameLaterMeanTheSame(String way, @TempDir Path folder) throws IOException {
        Path program = FOLDER.resolve("sections-and-hardening.fir");
        String printed = FairwayCommand.execute("opt", program, "--phases=").out();
        assertThat(printed)
                .contains(
                        "import hidden @elsewhere",
                        "protect landing_pads",
                        "overlay 1",
                        "9000 inline",
                        "align 64 section \"printers\"");

        assertThat(FairwayCommand.process("run", Files.writeString(folder.resolve("printed.fir"), printed), way)
                        .output())
                .hasLineCount(4)
                .isEqualTo(promisedBy(program));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rounding.fir",
                "prefetch.fir",
                "trapping.fir",
                "period.fir",
                "no-alias.fir",
                "vectors.fir",
                "thread-local.fir",
                "speculation.fir"
            })
    void laterOperationsMeanTheSame(String name) throws IOException {
        Path program = FOLDER.resolve(name);
        for (String way : List.of("--interpret", "-O2")) {
            assertThat(FairwayCommand.process("run", program, way).output())
                    .isNotEmpty()
                    .isEqualTo(promisedBy(program));
        }
    }

    /** The importer may change as it likes, but each branch that was counted must still get its counts. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "calls",
                "floats-optimised",
                "lexer",
                "sort_search-optimised",
                "trees",
                "vm_switch",
                "vm_threaded"
            })
    void theProfileOfAnImportedProgramStillFits(String name) throws IOException {
        Path profile = FOLDER.resolve("workloads/" + name + ".profile");
        Command.Result result = FairwayCommand.execute(
                "opt", FOLDER.resolve("workloads/" + name + ".ll"), "--phases=", "-O1", "--profile", profile);

        assertThat(result.err()).isEmpty();
        assertThat(result.out().lines().filter(line -> line.contains(" measured")))
                .hasSize((int) Files.readAllLines(profile).stream()
                        .filter(line -> line.matches(" *(branch|switch) .*"))
                        .count());
    }

    /** A new word of the format needs a new stored file, with a test of its meaning. */
    @Test
    void everyOperationPredicateTraitAndLinkageIsStored() throws IOException {
        StringBuilder stored = new StringBuilder();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".fir")).toList()) {
                stored.append(Files.readString(file).replaceAll(";.*", ""));
            }
        }
        Set<Op> unwritten = EnumSet.of(Op.SYMBOL, Op.PARAMETER, Op.PHI, Op.COMPARE, Op.RESULT, Op.MERGE, Op.VECTOR);
        Stream<String> operations = Stream.of(Op.values())
                .filter(op -> !unwritten.contains(op) && op.shape() != Op.Shape.MACHINE)
                .map(Op::mnemonic);
        Stream<String> others = Stream.<Enum<?>[]>of(Predicate.values(), Trait.values(), Linkage.values())
                .flatMap(Stream::of)
                .map(word -> word.name().toLowerCase(Locale.ROOT));
        assertThat(stored.toString().split("\\s+", -1))
                .containsAll(Stream.concat(operations, others).toList());
    }

    /** The command optimises its input in place, and the API a duplicate. */
    @ParameterizedTest
    @ValueSource(strings = {"calls", "floats-optimised", "lexer", "vm_switch"})
    void anObjectIsTheSameWhetherOrNotItsInputIsKept(String name) {
        Unit unit = Unit.of(LlvmImporter.read(FOLDER.resolve("workloads/" + name + ".ll")));
        byte[] ofDuplicate = ObjectFile.compile(unit, CompileOptions.defaults());
        assertThat(ObjectFile.compile(unit.expendable(), CompileOptions.defaults()))
                .isEqualTo(ofDuplicate);
    }

    @Test
    void thePartsThatInstrumentedObjectsWroteAddUp() {
        assertThat(Profile.read(FOLDER.resolve("version-2.profile")).toString().replaceAll("missed \\d+", "missed"))
                .isEqualTo("""
                        fairway-profile 2
                        function "f" hash 00000000000000aa calls 3
                          branch 0 true 63 false 2 missed
                          switch 1 default 4
                            case -7 5
                          call 2 total 3
                            target "g" 3
                          value 3 total 5
                            is 8 4
                          context 1 "g" 0 hash 00000000000000bb calls 3
                            branch 0 true 2 false 1
                        end
                        """);
    }
}
