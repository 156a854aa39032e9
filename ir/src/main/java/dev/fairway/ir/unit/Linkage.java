package dev.fairway.ir.unit;

/** Who can see a definition, and who can replace it. */
public enum Linkage {
    /** Seen by this program alone, so it may be changed or dropped. */
    INTERNAL(Binding.LOCAL, Visibility.DEFAULT),
    EXPORTED(Binding.STRONG, Visibility.DEFAULT),
    EXPORTED_DIRECT(Binding.STRONG, Visibility.PROTECTED),
    HIDDEN(Binding.STRONG, Visibility.HIDDEN),
    WEAK(Binding.WEAK, Visibility.DEFAULT),
    WEAK_DIRECT(Binding.WEAK, Visibility.PROTECTED),
    WEAK_HIDDEN(Binding.WEAK, Visibility.HIDDEN),
    COMMON(Binding.COMMON, Visibility.DEFAULT),
    COMMON_DIRECT(Binding.COMMON, Visibility.PROTECTED),
    COMMON_HIDDEN(Binding.COMMON, Visibility.HIDDEN);

    /** Among the visible definitions of one name, a linker takes one with the last of these bindings. */
    public enum Binding {
        LOCAL,
        WEAK,
        /** Zeroed data, which gets the largest size and alignment that any unit gives it. */
        COMMON,
        STRONG
    }

    /**
     * How far a name is seen, from the widest to the narrowest. A linker takes the narrowest that any unit asks for.
     */
    public enum Visibility {
        /** In a shared library, the address is the one that the dynamic linker picks. */
        DEFAULT,
        /** Seen from outside, but always addressed directly, as in an executable. */
        PROTECTED,
        /** Seen by the other objects of one executable or shared library, and no further. */
        HIDDEN
    }

    private final Binding binding;
    private final Visibility visibility;

    Linkage(Binding binding, Visibility visibility) {
        this.binding = binding;
        this.visibility = visibility;
    }

    /** Returns the linkage with both properties. What is local has no visibility. */
    public static Linkage of(Binding binding, Visibility visibility) {
        for (Linkage linkage : values()) {
            if (linkage.binding == binding && linkage.visibility == visibility) {
                return linkage;
            }
        }
        return INTERNAL;
    }

    public Binding binding() {
        return binding;
    }

    public Visibility visibility() {
        return visibility;
    }

    /** Tells whether a linker may take another definition instead, so that nothing may be assumed about this one. */
    public boolean givesWay() {
        return binding == Binding.WEAK || binding == Binding.COMMON;
    }
}
