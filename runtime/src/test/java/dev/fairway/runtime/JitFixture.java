package dev.fairway.runtime;

import dev.fairway.ir.text.Fir;
import org.junit.jupiter.api.AfterEach;

/** Gives each test a JIT of its own. */
abstract class JitFixture {
    final Jit jit = Jit.create();

    Code compile(String text) {
        return jit.compile(Fir.parse("test.fir", text));
    }

    @AfterEach
    void closeJit() {
        jit.close();
    }
}
