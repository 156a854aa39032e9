package dev.fairway.wasm.module;

/** The proposals that Fairway does not cover. */
enum Feature {
    GC("garbage collection (GC)"),
    TYPED_REFERENCES("the instructions of typed function references"),
    EXCEPTIONS("exceptions"),
    THREADS("threads"),
    MEMORY64("64-bit memories or tables"),
    RELAXED_SIMD("relaxed SIMD");

    private final String words;

    Feature(String words) {
        this.words = words;
    }

    Refusal refusal() {
        return new Refusal("uses " + words + ", which Fairway does not cover");
    }
}
