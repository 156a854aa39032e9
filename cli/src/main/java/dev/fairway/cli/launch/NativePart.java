package dev.fairway.cli.launch;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.runtime.call.Binder;
import dev.fairway.runtime.call.NativeFunction;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.LibcTypes;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.platform.NativeMemory;
import dev.fairway.runtime.platform.ThisProcess;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;

/**
 * A part of the launcher that runs where Java cannot: in a signal handler, or on a thread of the program's. Its source
 * is a {@code .fir} file beside this class, in which <code>${NAME}</code> stands for a constant of this process. It is
 * never freed.
 */
final class NativePart {
    private static final String STAND_IN = "stand_in.";

    private final Unit unit;
    private final Image image;

    NativePart(String file) {
        unit = Unit.of(Fir.parse(file, expand(read(file))));
        image = Image.loadStubs(unit);
    }

    private static String read(String file) {
        // The class's own way would first search the JDK's modules, which takes long.
        String name = NativePart.class.getPackageName().replace('.', '/') + "/" + file;
        try (InputStream in = requireNonNull(NativePart.class.getModule().getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String expand(String text) {
        StringBuilder expanded = new StringBuilder();
        int done = 0;
        for (int start = text.indexOf("${"); start >= 0; start = text.indexOf("${", done)) {
            int end = text.indexOf('}', start);
            expanded.append(text, done, start).append(constant(text.substring(start + 2, end)));
            done = end + 1;
        }
        return expanded.append(text, done, text.length()).toString();
    }

    private static long constant(String name) {
        return switch (name) {
            case "PROCESS" -> ThisProcess.id();
            case "ATTACH" -> Jni.ATTACH_AS_DAEMON;
            case "CALL_VOID_METHOD" -> Jni.callMethod(void.class);
            default -> LibcTypes.constant(name);
        };
    }

    long address(String name) {
        return image.address(name);
    }

    void set(String name, long word) {
        NativeMemory.store(address(name), Long.BYTES, word);
    }

    void setInt(String name, int value) {
        NativeMemory.store(address(name), Integer.BYTES, value);
    }

    /** Points a word of data to a new list of i32s, which ends in -1. */
    void set(String name, Collection<Integer> numbers) {
        long list = NativeMemory.allocateZeroed((numbers.size() + 1L) * Integer.BYTES);
        long next = list;
        for (int number : numbers) {
            NativeMemory.store(next, Integer.BYTES, number);
            next += Integer.BYTES;
        }
        NativeMemory.store(next, Integer.BYTES, -1);
        set(name, list);
    }

    /** Returns a call of a function that has no parameter and no result. */
    Runnable bind(String function) {
        return Binder.bind(new NativeFunction(function, Prototype.ofC(List.of()), address(function)), Runnable.class);
    }

    /** Has each function {@code stand_in.NAME} take the place of the C library's {@code NAME} for a program. */
    void interpose(Libraries libraries) {
        for (Definition definition : unit.definitions()) {
            if (definition.name().startsWith(STAND_IN)) {
                libraries.interpose(definition.name().substring(STAND_IN.length()), address(definition.name()));
            }
        }
    }
}
