package dev.fairway.tests.codegen;

import dev.fairway.codegen.driver.CodeGenerator;
import dev.fairway.codegen.driver.SymbolBinding;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.object.Section;
import dev.fairway.codegen.object.Symbol;
import dev.fairway.codegen.x86_64.X86Target;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.runtime.convention.ObjectLowering;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A program in text, taken as far as object code, with a stand-in for a profile's counts of calls. */
record Compiled(List<CompiledFunction> functions, ObjectCode code) {
    static final CompileOptions OPTIONS = CompileOptions.defaults().withThreads(1);

    static Compiled of(String text) {
        return of(text, Map.of(), OPTIONS);
    }

    static Compiled of(String text, Map<String, Long> entryCounts, CompileOptions options) {
        // The quick optimiser copies no tail and unrolls no loop, so every copy is the code generator's.
        Unit unit = ObjectLowering.lower(Pipeline.optimize(parse(text), options.withLevel(OptimizationLevel.O1)));
        for (FunctionDefinition function : unit.functions()) {
            function.graph().setEntryCount(entryCounts.getOrDefault(function.name(), -1L));
        }
        X86Target target = new X86Target();
        List<CompiledFunction> functions = CodeGenerator.generate(unit, target, options, SymbolBinding.OBJECT_FILE);
        return new Compiled(functions, ObjectCode.of(unit, functions, Map.of(), target.linkRules()));
    }

    static Unit parse(String text) {
        return Unit.of(Fir.parse("test.fir", text));
    }

    /** Returns the bytes of the first function's main part, each as two digits and a space. */
    String main() {
        return hex(functions.get(0).main().bytes());
    }

    String cold() {
        return hex(functions.get(0).cold().bytes());
    }

    private static String hex(byte[] bytes) {
        return HexFormat.of().withSuffix(" ").formatHex(bytes);
    }

    /** Returns how a 32-bit constant of four equal bytes looks in the code. */
    static String mark(String eachByte) {
        return (eachByte + " ").repeat(Integer.BYTES);
    }

    static long count(String pattern, String code) {
        return Pattern.compile(pattern).matcher(code).results().count();
    }

    List<String> namesIn(Section.Kind kind) {
        return code.symbols().stream()
                .filter(symbol -> symbol.section().kind() == kind)
                .sorted(Comparator.comparingLong(Symbol::offset))
                .map(Symbol::name)
                .toList();
    }
}
