package example;

import dev.fairway.wasm.CompiledWasm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import run.endive.runtime.Instance;

/** Calls {@code gcd} in the module that its argument names. */
public final class Gcd {
    private Gcd() {}

    public static void main(String[] arguments) throws IOException {
        CompiledWasm compiled = CompiledWasm.of(CompiledWasm.parse(Files.readAllBytes(Path.of(arguments[0]))));
        try (Instance instance = compiled.instanceBuilder().build()) {
            System.out.println(instance.export("gcd").apply(84, 36)[0]);
        }
    }
}
