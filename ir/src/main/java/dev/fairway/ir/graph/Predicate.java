package dev.fairway.ir.graph;

import java.util.Locale;

/**
 * What a comparison asks, as the set of outcomes for which it is true. Float predicates are ordered ({@code FO}, false
 * for NaN) or unordered ({@code FU}, true for NaN).
 */
public enum Predicate {
    EQ(Domain.EQUALITY, "="),
    NE(Domain.EQUALITY, "<>"),
    SLT(Domain.SIGNED, "<"),
    SLE(Domain.SIGNED, "<="),
    SGT(Domain.SIGNED, ">"),
    SGE(Domain.SIGNED, ">="),
    ULT(Domain.UNSIGNED, "<"),
    ULE(Domain.UNSIGNED, "<="),
    UGT(Domain.UNSIGNED, ">"),
    UGE(Domain.UNSIGNED, ">="),
    FOEQ(Domain.FLOAT, "="),
    FONE(Domain.FLOAT, "<>"),
    FOLT(Domain.FLOAT, "<"),
    FOLE(Domain.FLOAT, "<="),
    FOGT(Domain.FLOAT, ">"),
    FOGE(Domain.FLOAT, ">="),
    FORD(Domain.FLOAT, "<=>"),
    FUEQ(Domain.FLOAT, "?="),
    FUNE(Domain.FLOAT, "?<>"),
    FULT(Domain.FLOAT, "?<"),
    FULE(Domain.FLOAT, "?<="),
    FUGT(Domain.FLOAT, "?>"),
    FUGE(Domain.FLOAT, "?>="),
    FUNO(Domain.FLOAT, "?");

    /** How the operands are ordered. Equality holds alike for signed and unsigned. */
    public enum Domain {
        EQUALITY,
        SIGNED,
        UNSIGNED,
        FLOAT
    }

    public static final int LESS = 1;
    public static final int EQUAL = 2;
    public static final int GREATER = 4;
    public static final int UNORDERED = 8;

    private static final Predicate[] ALL = values();
    private static final Predicate[] NEGATED = new Predicate[ALL.length];
    private static final Predicate[] SWAPPED = new Predicate[ALL.length];

    static {
        for (Predicate each : ALL) {
            int all = LESS | EQUAL | GREATER | (each.isFloat() ? UNORDERED : 0);
            boolean symmetric = ((each.outcomes & LESS) != 0) == ((each.outcomes & GREATER) != 0);
            NEGATED[each.ordinal()] = of(each.domain, each.outcomes ^ all);
            SWAPPED[each.ordinal()] = symmetric ? each : of(each.domain, each.outcomes ^ (LESS | GREATER));
        }
    }

    private final Domain domain;
    private final int outcomes;

    Predicate(Domain domain, String trueFor) {
        this.domain = domain;
        this.outcomes = (trueFor.contains("<") ? LESS : 0)
                | (trueFor.contains("=") ? EQUAL : 0)
                | (trueFor.contains(">") ? GREATER : 0)
                | (trueFor.contains("?") ? UNORDERED : 0);
    }

    /** Returns the predicate that is true for just these outcomes, which must be neither none nor all. */
    public static Predicate of(Domain domain, int outcomes) {
        for (Predicate each : ALL) {
            boolean fits = each.domain == domain || (each.domain == Domain.EQUALITY && domain != Domain.FLOAT);
            if (fits && each.outcomes == outcomes) {
                return each;
            }
        }
        throw new IllegalArgumentException("no " + domain + " predicate has the outcomes " + outcomes);
    }

    public Domain domain() {
        return domain;
    }

    /** Returns the outcomes for which this is true: a union of {@link #LESS}, {@link #EQUAL} and so on. */
    public int outcomes() {
        return outcomes;
    }

    public boolean isFloat() {
        return domain == Domain.FLOAT;
    }

    public boolean isSigned() {
        return domain == Domain.SIGNED;
    }

    public boolean isEquality() {
        return domain == Domain.EQUALITY;
    }

    /** Returns the predicate that is true exactly when this one is false. */
    public Predicate negated() {
        return NEGATED[ordinal()];
    }

    /** Returns the predicate that gives the same answer with the operands exchanged. */
    public Predicate swapped() {
        return SWAPPED[ordinal()];
    }

    public String mnemonic() {
        return name().toLowerCase(Locale.ROOT);
    }
}
