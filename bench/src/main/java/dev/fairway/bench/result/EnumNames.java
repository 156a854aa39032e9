package dev.fairway.bench.result;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Spells constants as the command line and the JSON do: {@code side-by-side}. */
public final class EnumNames {
    private EnumNames() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> Optional<E> find(List<E> constants, String name) {
        return constants.stream().filter(each -> of(each).equals(name)).findFirst();
    }

    public static String list(List<? extends Enum<?>> constants) {
        return constants.stream().map(EnumNames::of).collect(Collectors.joining(", "));
    }
}
