package dev.fairway.wasm.module;

/**
 * The most that a module may have. Where the JavaScript API has a limit and nothing here needs a lower one, it is that.
 */
enum Limit {
    BYTES("bytes", 256 << 20),
    TYPES("types", 1_000_000),
    /** A table's entry has 16 bits for one. */
    SIGNATURES("different function types", 65_000),
    PARAMETERS("parameters or results in one type", 1000),
    /** Endive takes quadratic time to link them. */
    IMPORTS("imports", 10_000),
    FUNCTIONS("functions", 1_000_000),
    GLOBALS("globals", 1_000_000),
    MEMORIES("memories", 100),
    TABLES("tables", 100),
    /** Endive cuts larger numbers down to ten million. */
    ELEMENTS("elements in its tables at the start", 9_999_999),
    FUNCTION_BYTES("bytes of code in one function", 7_654_321),
    LOCALS("locals in one function", 50_000),
    ALL_LOCALS("locals in all its functions", 20_000_000),
    NESTING("nested blocks", 20_000);

    private final String what;
    private final long most;

    Limit(String what, long most) {
        this.what = what;
        this.most = most;
    }

    void require(long count) {
        if (count > most) {
            throw new Refusal("has more than " + most + " " + what);
        }
    }
}
