package dev.fairway.cli;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceFrame;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.support.SourceText;
import dev.fairway.runtime.platform.ThisProcess;
import dev.fairway.wasm.CompiledWasm;
import dev.fairway.wasm.WasmEngine;
import dev.fairway.wasm.module.Exports;
import dev.fairway.wasm.module.FunctionNames;
import dev.fairway.wasm.module.TrapCause;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.ImportValues;
import run.endive.runtime.WasmRuntimeException;
import run.endive.wasi.WasiExitException;
import run.endive.wasi.WasiOptions;
import run.endive.wasi.WasiPreview1;
import run.endive.wasm.WasmEngineException;
import run.endive.wasm.WasmModule;

/** Runs a WASI program on the process's standard streams. */
final class WasmRun {
    private static final String START = "_start";
    private static final int TRAP_STATUS = 1;
    private static final int MOST_FRAMES = 40;

    private final Path file;
    private final List<String> arguments;
    private final WasmOptions grants;
    private final PrintWriter err;
    private int status;

    /** WASI only traces its calls, and the JDK's logging takes long to start. */
    private static final class Silence implements run.endive.log.Logger {
        @Override
        public void log(Level level, String message, Throwable failure) {}

        @Override
        public boolean isLoggable(Level level) {
            return false;
        }
    }

    WasmRun(Path file, List<String> arguments, WasmOptions grants, PrintWriter err) {
        this.file = file;
        this.arguments = arguments;
        this.grants = grants;
        this.err = err;
    }

    /**
     * Returns the exit status. The engine is not closed, as the process is about to end.
     *
     * @param milestone runs when the program is about to start, and when it has ended
     */
    int run(WasmEngine.Builder builder, @Nullable Path profile, Runnable milestone) {
        if (arguments.stream().anyMatch(ProcessArguments::isUndecodable)) {
            throw new FairwayException("an argument is not text in this locale, as WASI needs");
        }
        // Loading the compiler takes about as long as parsing a large module.
        CompletableFuture<WasmEngine> engine = CompletableFuture.supplyAsync(grants.applyTo(builder)::build, task -> {
            Thread thread = new Thread(task);
            thread.setDaemon(true);
            thread.start();
        });
        WasmModule module = WasmFile.read(file);
        if (!Exports.functions(module).containsKey(START)) {
            throw new FairwayException(file + " is no WASI program: it exports no function '" + START + "'");
        }
        WasiPreview1 wasi = WasiPreview1.builder()
                .withOptions(wasiOptions())
                .withLogger(new Silence())
                .build();
        LargeStack.run(() -> {
            CompiledWasm compiled =
                    WasmFile.naming(file, () -> LargeStack.await(engine).compile(module));
            Runnable recording = profile == null ? () -> {} : EngineProfile.record(compiled::profile, profile, err);
            try (wasi) {
                milestone.run();
                status = WasmFile.naming(file, () -> start(compiled, wasi));
                milestone.run();
            } finally {
                recording.run();
            }
        });
        return status;
    }

    private WasiOptions wasiOptions() {
        return grants.grant(WasiOptions.builder())
                .withRandom(new SecureRandom())
                .withArguments(Stream.concat(Stream.of(file.toString()), arguments.stream())
                        .toList())
                .withStdin(new FileInputStream(FileDescriptor.in), ThisProcess.isTerminal(ThisProcess.STANDARD_INPUT))
                .withStdout(
                        new FileOutputStream(FileDescriptor.out), ThisProcess.isTerminal(ThisProcess.STANDARD_OUTPUT))
                .withStderr(
                        new FileOutputStream(FileDescriptor.err), ThisProcess.isTerminal(ThisProcess.STANDARD_ERROR))
                .build();
    }

    private int start(CompiledWasm compiled, WasiPreview1 wasi) {
        try {
            compiled.instanceBuilder()
                    .withImportValues(ImportValues.builder()
                            .addFunction(wasi.toHostFunctions())
                            .build())
                    .build();
            return 0;
        } catch (WasiExitException exit) {
            return exit.exitCode();
        } catch (WasmEngineException failure) {
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof TrapException trap && TrapCause.of(trap) != null) {
                    return report(requireNonNull(TrapCause.of(trap)).words(), trap.frames());
                }
            }
            // A function of WASI traps too if it is given a bad address.
            if (failure instanceof WasmRuntimeException || failure.getCause() instanceof StackOverflowError) {
                return report(String.valueOf(failure.getMessage()), List.of());
            }
            throw failure;
        }
    }

    private int report(String cause, List<SourceFrame> frames) {
        List<String> names = frames.stream()
                .map(SourceFrame::function)
                .filter(FunctionNames::isModules)
                .toList();
        err.println("fairway: trap: " + cause);
        names.stream().limit(MOST_FRAMES).forEach(name -> err.println("    in " + SourceText.printable(name)));
        if (names.size() > MOST_FRAMES) {
            err.println("    and more");
        }
        return TRAP_STATUS;
    }
}
