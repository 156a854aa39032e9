package dev.fairway.bench.result;

/** What is reported of a build besides its times. */
public enum Figure {
    /** CPU time from the source to code. */
    COMPILE_SECONDS("compileSeconds"),
    HOT_BYTES("hotBytes"),
    COLD_BYTES("coldBytes"),
    /** In the training run, had it had this layout. */
    TAKEN_BRANCHES("takenBranches"),
    CYCLES("cycles"),
    INSTRUCTIONS("instructions"),
    BRANCH_MISSES("branchMisses");

    private final String key;

    Figure(String key) {
        this.key = key;
    }

    /** Returns its name in JSON. */
    public String key() {
        return key;
    }
}
