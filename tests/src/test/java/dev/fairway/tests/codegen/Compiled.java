package dev.fairway.tests.codegen;

import dev.fairway.codegen.driver.CodeGenerator;
import dev.fairway.codegen.driver.SymbolBinding;
import dev.fairway.codegen.elf.ElfWriter;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.object.ObjectSymbol;
import dev.fairway.codegen.object.Section;
import dev.fairway.codegen.target.Identification;
import dev.fairway.codegen.target.Target;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.runtime.convention.ObjectLowering;
import dev.fairway.runtime.link.Targets;
import dev.fairway.tests.support.Disassembly;
import dev.fairway.tests.support.Processor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A program in text, taken as far as object code, with a stand-in for a profile's counts of calls. */
final class Compiled {
    static final CompileOptions OPTIONS = CompileOptions.defaults().withThreads(1);

    private final List<CompiledFunction> functions;
    private final ObjectCode code;
    private Disassembly disassembly;

    private Compiled(Processor processor, Unit unit, CompileOptions options) {
        this(Targets.named(processor.toString()), unit, options);
    }

    private Compiled(Target target, Unit unit, CompileOptions options) {
        functions = CodeGenerator.generate(unit, target, options, SymbolBinding.OBJECT_FILE);
        code = ObjectCode.of(unit, functions, Map.of(), target.linkRules());
    }

    static Compiled of(Processor processor, String text) {
        return of(processor, text, Map.of(), OPTIONS);
    }

    static Compiled of(Processor processor, String text, Map<String, Long> entryCounts, CompileOptions options) {
        // The quick optimiser copies no tail and unrolls no loop, so every copy is the code generator's.
        Unit unit = ObjectLowering.lower(Pipeline.optimize(parse(text), options.withLevel(OptimizationLevel.O1)));
        for (FunctionDefinition function : unit.functions()) {
            function.graph().setEntryCount(entryCounts.getOrDefault(function.name(), -1L));
        }
        return new Compiled(processor, unit, options);
    }

    /** Compiles for the x86-64 processor that a text in the form of {@code /proc/cpuinfo} describes. */
    static Compiled on(Identification processor, String text) {
        Unit unit = Pipeline.optimize(parse(text), OPTIONS.withLevel(OptimizationLevel.O1));
        return new Compiled(Targets.named("x86_64").specializedFor(processor), unit, OPTIONS);
    }

    /** Optimises at the level of the options. */
    static Compiled optimized(Processor processor, String text, CompileOptions options) {
        return new Compiled(processor, Pipeline.optimize(parse(text), options), options);
    }

    static Unit parse(String text) {
        return Unit.of(Fir.parse("test.fir", text));
    }

    CompiledFunction first() {
        return functions.get(0);
    }

    ObjectCode code() {
        return code;
    }

    /** Returns the instructions of the first function's main part, each on a line. */
    String main() {
        return listing(first().name());
    }

    String cold() {
        return listing(first().name() + ".cold");
    }

    /** Returns the instructions of a function or of a cold part, each on a line; nothing if there is no such part. */
    String listing(String name) {
        StringBuilder text = new StringBuilder();
        for (ObjectCode.PlacedPart part : code.placedParts()) {
            if (part.symbol().name().equals(name)) {
                disassembly().of(name).stream()
                        .filter(line -> line.address() < part.symbol().offset() + part.instructionBytes())
                        .forEach(line -> text.append(line.text()).append('\n'));
            }
        }
        return text.toString();
    }

    private Disassembly disassembly() {
        try {
            if (disassembly == null) {
                Path object = Files.createTempFile("fairway-test", ".o");
                try {
                    disassembly = new Disassembly(Files.write(object, ElfWriter.write(code, false)));
                } finally {
                    Files.delete(object);
                }
            }
            return disassembly;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path writeTo(Path folder) throws IOException {
        return Files.write(folder.resolve("compiled.o"), ElfWriter.write(code, false));
    }

    /** Returns how a 32-bit constant of four equal bytes looks in a listing. */
    static String mark(String eachByte) {
        return "0x" + eachByte.repeat(Integer.BYTES);
    }

    static long count(String pattern, String code) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(code)
                .results()
                .count();
    }

    List<String> namesIn(Section.Kind kind) {
        return code.symbols().stream()
                .filter(symbol -> symbol.section().kind() == kind)
                .sorted(Comparator.comparingLong(ObjectSymbol::offset))
                .map(ObjectSymbol::name)
                .toList();
    }

    /** Links a C program with objects and flags, into the given folder. */
    static Path link(Processor processor, Path folder, String source, Object... inputs) throws IOException {
        Path program = folder.resolve("program");
        processor
                .tool("gcc", Files.writeString(folder.resolve("main.c"), source), List.of(inputs), "-o", program)
                .output();
        return program;
    }
}
