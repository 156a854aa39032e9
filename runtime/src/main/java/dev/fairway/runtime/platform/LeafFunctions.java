package dev.fairway.runtime.platform;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Functions of the C library that only compute: they call nothing of their caller's, and wait for no Java thread. */
public final class LeafFunctions {
    /** Those that may stand for an operation, in a program that does not name them. */
    public static final Set<String> IMPLICIT =
            names("memcpy memmove memset", "ceil floor fma fmod nearbyint rint roundeven trunc");

    private static final Set<String> OTHERS = names(
            "abs bcmp calloc free labs llabs malloc memchr memcmp memmem memrchr realloc strchr strcmp strcpy strlen"
                    + " strncmp strncpy strnlen strrchr strstr",
            "acos acosh asin asinh atan atan2 atanh cbrt copysign cos cosh erf erfc exp exp2 expm1 fabs fmax fmin frexp"
                    + " hypot ldexp llrint llround log log10 log1p log2 lrint lround modf pow remainder round sin sinh"
                    + " sqrt tan tanh");

    private LeafFunctions() {}

    /** Each function of libm has a second form, for floats. */
    private static Set<String> names(String plain, String math) {
        Set<String> names = new HashSet<>(List.of(plain.split(" ", -1)));
        for (String name : math.split(" ", -1)) {
            names.add(name);
            names.add(name + "f");
        }
        return Set.copyOf(names);
    }

    public static boolean contains(String function) {
        return IMPLICIT.contains(function) || OTHERS.contains(function);
    }
}
