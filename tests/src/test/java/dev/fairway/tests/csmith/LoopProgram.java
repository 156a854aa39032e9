package dev.fairway.tests.csmith;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A seeded C program of loops over arrays, for the vectorisers. Each runs with every trip count from 0 up, on arrays
 * that start or end at a page that faults, and on arrays that overlap at small distances.
 */
final class LoopProgram {
    private static final int FUNCTIONS = 30;

    private static final String PRELUDE = """
        #include <stdint.h>
        #include <stdio.h>
        #include <string.h>
        #include <sys/mman.h>
        enum { ROOM = 1 << 16 };
        static char *rooms[3];
        static uint64_t state, noise = 1;
        static void mix(uint64_t value) {
            state = (state ^ value) * 0x9e3779b97f4a7c15 + 1;
            state ^= state >> 29;
        }
        static uint64_t bits(double value) {
            uint64_t word = 0;
            if (value == value) memcpy(&word, &value, 8);
            return word;
        }
        static uint64_t next(void) {
            noise = noise * 6364136223846793005 + 1442695040888963407;
            return noise >> 62 ? (int64_t) (noise * noise) >> (noise >> 56 & 63) : -(noise >> 61 & 1);
        }
        #define FLOATS(p) ((__typeof__(*p)) 0.5 != 0)
        #define FILL(p, n) for (long j = 0; j < n; j++) \\
                p[j] = FLOATS(p) ? (__typeof__(*p)) ((int16_t) next() / 8.0) : (__typeof__(*p)) next()
        #define MIX(p, n) for (long j = 0; j < n; j++) mix(FLOATS(p) ? bits(p[j]) : (uint64_t) p[j])
        #define PLACE(room, type, n, how) (how == 0 ? (type *) rooms[room] : (type *) (rooms[room] + ROOM) - (n))
        #define MIN(x, y) ((x) < (y) ? (x) : (y))
        #define MAX(x, y) ((x) > (y) ? (x) : (y))
        """;

    private static final String SET_UP = """
        int main(void) {
            for (int i = 0; i < 3; i++) {
                rooms[i] = (char *) mmap(0, 3 * ROOM, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + ROOM;
                mprotect(rooms[i], ROOM, PROT_READ | PROT_WRITE);
            }
        """;

    private static final String[] TYPES = {
        "int8_t",
        "uint8_t",
        "uint8_t",
        "int16_t",
        "uint16_t",
        "int32_t",
        "uint32_t",
        "int64_t",
        "uint64_t",
        "float",
        "double"
    };

    /** Its elements are {@code scale * i + offset}, counted from the end for a negative scale. */
    private record Array(String name, String type, int scale, int offsets) {
        boolean holdsFloats() {
            return !type.endsWith("_t");
        }

        String at(int offset) {
            return "%s[%d * %s + %d]".formatted(name, Math.abs(scale), scale > 0 ? "i" : "(n - 1 - i)", offset);
        }

        String length() {
            return "(n ? %d * (n - 1) + %d : 0)".formatted(Math.abs(scale), offsets);
        }
    }

    private final Random random;
    private final StringBuilder text = new StringBuilder(PRELUDE);
    private List<Array> arrays;

    private LoopProgram(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    static String generate(long seed) {
        LoopProgram program = new LoopProgram(seed);
        IntStream.range(0, FUNCTIONS).forEach(program::addLoop);
        return program.text + SET_UP
                + IntStream.range(0, FUNCTIONS)
                        .mapToObj("    try%d();\n"::formatted)
                        .collect(Collectors.joining()) + "}\n";
    }

    private void addLoop(int number) {
        String common = pick(TYPES);
        boolean searches = random.nextInt(6) == 0;
        arrays = Stream.of("a", "b", "c")
                .map(name -> {
                    int scale = searches || random.nextInt(3) > 0
                            ? 1
                            : Integer.parseInt(pick("-1", "-1", "2", "2", "3", "4", "-2", "7"));
                    return new Array(
                            name,
                            random.nextInt(3) > 0 ? common : pick(TYPES),
                            scale,
                            searches || random.nextBoolean() ? Math.abs(scale) : 1 + random.nextInt(5));
                })
                .toList();
        boolean isRestricted = random.nextInt(4) == 0;
        String sum = pick("uint8_t", "uint16_t", "uint32_t", "uint32_t", "uint64_t");
        String body = searches
                ? search()
                : Stream.generate(this::statement)
                        .limit(1 + random.nextInt(2))
                        .collect(Collectors.joining("\n        "));
        text.append("""
        __attribute__((noinline)) uint64_t loop%d(%s, int n, int k, uint8_t small) {
            %s sum = k;
            int32_t least = k;
            %s before = 3;
            %s i;
            for (i = 0; i %s n; i++) {
                %s
            }
            return %s;
        }
        """.formatted(
                        number,
                        arrays.stream()
                                .map(array -> array.type + (isRestricted ? " *restrict " : " *") + array.name)
                                .collect(Collectors.joining(", ")),
                        sum,
                        arrays.get(1).type,
                        pick("int", "int", "long", "unsigned", "size_t"),
                        pick("<", "<", "!="),
                        body,
                        pick("sum + least", "sum + least + i", "sum + least + bits(before)", searches ? "i" : "sum")));
        addTrials(number, isRestricted, searches);
    }

    /** A search is told of more elements than there are, and the last one stops it. */
    private void addTrials(int number, boolean isRestricted, boolean searches) {
        text.append("static void try%d(void) {\n".formatted(number));
        text.append("    for (int n = 0; n < 700; n += n < 70 ? 1 : 59) for (int how = 0; how < 4; how++) {\n");
        for (int i = 0; i < arrays.size(); i++) {
            Array array = arrays.get(i);
            boolean mayOverlap = !isRestricted && array.type.equals(arrays.get(0).type);
            String near = "(%s *) (rooms[0] + 2048) + (how == 2 ? (int) (next() %% 9) - 4 : (int) (next() %% 81) - 40)"
                    .formatted(array.type);
            text.append("        %1$s *%2$s = %3$s PLACE(%4$d, %1$s, %5$s, how);\n        FILL(%2$s, %5$s);\n"
                    .formatted(
                            array.type, array.name, mayOverlap ? "how > 1 ? " + near + " :" : "", i, array.length()));
        }
        if (searches) {
            text.append("        for (int j = 0; j < n; j++) a[j] = b[j] = 1 + j % 50;\n"
                    + "        if (n) b[n - 1] = 99, a[n - 1] = 0;\n"
                    + "        if (n && how == 2) a[next() % n] = 0;\n");
        }
        text.append("        int k = next() % 90;\n");
        text.append("        mix(loop%d(a, b, c, n + %s, k, next()));\n"
                .formatted(number, searches ? "(n ? 100 : 0)" : "0"));
        arrays.forEach(array -> text.append("        MIX(%s, %s);\n".formatted(array.name, array.length())));
        text.append("    }\n    printf(\"%d %%lx\\n\", state);\n}\n".formatted(number));
    }

    private String search() {
        return "if (%s) break;"
                .formatted(pick(
                        "a[i] != b[i]",
                        "!a[i]",
                        "a[i] < 1",
                        "a[i] == 0 || a[i] == k",
                        "a[i] + 1 < b[i]",
                        "!a[i] || b[i] == k",
                        "(a[i] == 0) | (b[i] == small)"));
    }

    private String statement() {
        Array a = arrays.get(random.nextInt(5) == 0 ? 1 : 0);
        String target = element(a);
        return switch (random.nextInt(14)) {
            case 0, 1 -> "sum %s= %s;".formatted(pick("+", "+", "+", "-", "^", "|", "*"), integer(2));
            case 2 -> "if (%s) sum += %s;".formatted(condition(), integer(1));
            case 3 -> "{ int32_t x = %s; least = %s(least, x); }".formatted(integer(1), pick("MIN", "MAX"));
            case 4 -> "if (%s) %s = %s;".formatted(condition(), target, value(a, 1));
            case 5 -> "if (%s) %2$s = %3$s; else %2$s = %4$s;".formatted(condition(), target, value(a, 1), value(a, 1));
            case 6 ->
                "%s = %s; before = %s;"
                        .formatted(
                                target,
                                a.holdsFloats() || !arrays.get(1).holdsFloats() ? "before" : "before > 0",
                                element(arrays.get(1)));
            case 7, 8, 9 -> {
                long seed = random.nextLong();
                yield IntStream.range(0, a.offsets)
                        .mapToObj(offset -> {
                            random.setSeed(seed);
                            return a.at(offset) + " = " + value(a, 2).replace(" + 0]", " + " + offset + " % OFFSETS]")
                                    + ";";
                        })
                        .map(this::withOffsets)
                        .collect(Collectors.joining(" "));
            }
            default -> target + " = " + value(a, 2) + ";";
        };
    }

    /** Keeps the offsets of fields that are computed alike within each array. */
    private String withOffsets(String statement) {
        String result = statement;
        for (Array array : arrays) {
            result = result.replaceAll("(\\b" + array.name + "\\[[^]]*)OFFSETS", "$1" + array.offsets);
        }
        return result;
    }

    private String value(Array target, int depth) {
        return target.holdsFloats() ? number(target.type, depth) : integer(depth);
    }

    private String element(Array array) {
        return array.at(random.nextBoolean() ? 0 : random.nextInt(array.offsets));
    }

    private String integer(int depth) {
        Array array = arrays.get(random.nextInt(3));
        if (depth == 0 || random.nextInt(5) == 0) {
            String loaded = array.holdsFloats()
                    ? "({ %s x = %s; (int) (x > -9999 && x < 9999 ? x : 0); })".formatted(array.type, element(array))
                    : element(array);
            return random.nextInt(4) > 0 ? loaded : pick("k", "small", "i", "3", "255", "-128");
        }
        String x = integer(depth - 1);
        String y = integer(depth - 1);
        String narrow = pick("int8_t", "uint8_t", "uint8_t", "int16_t", "uint16_t");
        String exact = "((%1$s) %2$s %3$s (%1$s) %4$s)".formatted(narrow, x, pick("+", "-"), y);
        return switch (random.nextInt(12)) {
            case 0, 1, 2 ->
                "((%s) %s %s %s)"
                        .formatted(
                                pick("uint32_t", "uint64_t"),
                                x,
                                pick("+", "-", "*", "&", "|", "^"),
                                "(" + pick("uint32_t", "uint64_t") + ") " + y);
            case 3 ->
                "(%s >> %s)"
                        .formatted(
                                random.nextBoolean() ? x : exact,
                                pick("1", "3", "8", "15", "31", "(small & 15)", "(" + y + " & 7)"));
            case 4 -> "((uint32_t) %s << %s)".formatted(x, pick("1", "9", "(small & 31)", "(" + y + " & 7)"));
            case 5 -> "(%s ? %s : %s)".formatted(condition(), x, y);
            case 6 -> "({ __auto_type x = %s; __auto_type y = %s; %s(x, y); })".formatted(x, y, pick("MIN", "MAX"));
            case 7 ->
                "({ int x = %s; %s; })"
                        .formatted(
                                exact,
                                pick(
                                        "x < 0 ? -x : x",
                                        "MIN(x, 255)",
                                        "MAX(x, 0)",
                                        "MIN(MAX(x, -128), 127)",
                                        "MAX(MIN(x, 32767), -32768)",
                                        "MIN(MAX(x, 0), 65535)",
                                        "(x + 1) >> 1"));
            case 8 -> "(%s)".formatted(condition());
            case 9 -> "(%s %s %s)".formatted(x, pick("/", "%"), pick("3", "8", "10"));
            case 10 -> "((int16_t) %s * (%s) %s)".formatted(x, pick("int16_t", "int8_t", "uint8_t"), y);
            default -> "((%s) %s)".formatted(pick(narrow, "int32_t", "uint32_t"), x);
        };
    }

    private String number(String type, int depth) {
        if (depth == 0 || random.nextInt(5) == 0) {
            return "((%s) %s)"
                    .formatted(
                            type,
                            random.nextInt(4) > 0
                                    ? element(arrays.get(random.nextInt(3)))
                                    : pick("k", "i", "0.25", "-0.0"));
        }
        String x = number(type, depth - 1);
        String y = number(type, depth - 1);
        return switch (random.nextInt(6)) {
            case 0 -> "(%s ? %s : %s)".formatted(condition(), x, y);
            case 1 ->
                "({ %1$s x = %2$s, y = %3$s; %4$s; })"
                        .formatted(type, x, y, pick("MIN(x, y)", "MAX(x, y)", "-x", "x <= y ? y : x"));
            default -> "(%s %s %s)".formatted(x, pick("+", "-", "*", "/"), y);
        };
    }

    private String condition() {
        String left = element(arrays.get(random.nextInt(3)));
        String test = "%s %s %s"
                .formatted(
                        left,
                        pick("<", "<=", ">", "==", "!="),
                        pick("0", "k", "small", "100", "-3", element(arrays.get(random.nextInt(3)))));
        return random.nextInt(3) > 0
                ? test
                : pick("k > 40", "i < k", "i & 1", "(" + test + ") && " + left + " < 120", "k < 9 || " + test);
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
