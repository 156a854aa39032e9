package dev.fairway.runtime.program;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.driver.CodeGenerator;
import dev.fairway.codegen.driver.SymbolBinding;
import dev.fairway.codegen.elf.ElfWriter;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.target.Target;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.runtime.convention.ObjectLowering;
import dev.fairway.runtime.link.Targets;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compiles a unit to the bytes of an ELF object. */
public final class ObjectCompiler {

    private ObjectCompiler() {}

    /** Takes a processor as {@link Targets#named} does; null for the one that the unit was made for. */
    public static byte[] compile(Unit unit, @Nullable String processor, CompileOptions options) {
        Target target = targetFor(unit, processor);
        return emit(Pipeline.optimize(unit, options, target.costs()), target, options);
    }

    /**
     * Returns an object that counts what it does, and adds that to a profile when its process ends.
     *
     * @param profile the file, unless {@code FAIRWAY_PROFILE_OUT} names another; relative to where the process starts
     */
    public static byte[] instrument(Unit unit, @Nullable String processor, CompileOptions options, String profile) {
        Target target = targetFor(unit, processor);
        try (InputStream recorder = requireNonNull(ObjectCompiler.class.getResourceAsStream("recorder.fir"))) {
            Map<String, byte[]> constants = Map.of("default_file", (profile + "\0").getBytes(StandardCharsets.UTF_8));
            return emit(
                    Pipeline.instrument(unit, options)
                            .withRecorder(new String(recorder.readAllBytes(), StandardCharsets.UTF_8), constants),
                    target,
                    options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Target targetFor(Unit unit, @Nullable String processor) {
        Target target = processor == null ? Targets.defaultFor(unit) : Targets.named(processor);
        Targets.requireMatch(unit, target);
        return target;
    }

    private static byte[] emit(Unit optimized, Target target, CompileOptions options) {
        Unit plain = ObjectLowering.lower(optimized);
        List<CompiledFunction> functions = CodeGenerator.generate(plain, target, options, SymbolBinding.OBJECT_FILE);
        return ElfWriter.write(ObjectCode.of(plain, functions, Map.of(), target.linkRules()), options.debugInfo());
    }
}
