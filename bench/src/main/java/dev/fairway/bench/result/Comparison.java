package dev.fairway.bench.result;

/** One build's time over another's. */
public record Comparison(Build build, Build reference) {
    public static final Comparison PROFILE = new Comparison(Build.FAIRWAY_PGO, Build.FAIRWAY);
    public static final Comparison LAYOUT = new Comparison(Build.FAIRWAY_PGO, Build.FAIRWAY_PGO_SOURCE);
}
