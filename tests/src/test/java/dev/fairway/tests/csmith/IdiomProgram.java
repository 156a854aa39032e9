package dev.fairway.tests.csmith;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A seeded C program of the shapes that Csmith never writes, and that phases look for: recursion in and near tail
 * position, integers made of bytes, loops over arrays, and divisions of counters. Many miss such a shape by a little.
 */
final class IdiomProgram {
    private static final int FUNCTIONS = 40;

    private static final String PRELUDE = """
            #include <stdint.h>
            #include <stdio.h>
            #include <string.h>
            static uint8_t bytes[2048];
            static uint16_t halves[1024];
            static uint32_t words[1024];
            static uint64_t longs[1024], state;
            static double doubles[1024];
            static void mix(uint64_t value) {
                state = (state ^ value) * 0x9e3779b97f4a7c15 + 1;
                state ^= state >> 29;
            }
            static void stir(void) {
                for (int i = 0; i < 1024; i++) {
                    uint64_t bits;
                    memcpy(&bits, doubles + i, 8);
                    mix(bytes[i] + halves[i] + words[i] + longs[i] + bits);
                    bytes[i] = halves[i] = words[i] = longs[i] = state;
                    doubles[i] = (int) state;
                }
            }
            """;

    private final Random random;
    private final StringBuilder functions = new StringBuilder(PRELUDE);
    private final StringBuilder main = new StringBuilder();

    private IdiomProgram(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    static String generate(long seed) {
        IdiomProgram program = new IdiomProgram(seed);
        for (int i = 0; i < FUNCTIONS; i++) {
            program.addFunction("f" + i);
        }
        return program.functions + "int main(void) {\n    stir();\n" + program.main + "}\n";
    }

    private void addFunction(String name) {
        functions.append(pick("static ", "static ", "")).append(pick("", "__attribute__((noinline)) "));
        switch (random.nextInt(4)) {
            case 0 -> addRecursion(name);
            case 1 -> addBytes(name);
            case 2 -> addArrayLoop(name);
            default -> addDigits(name);
        }
    }

    private void addRecursion(String name) {
        String type = pick("uint8_t", "int8_t", "int16_t", "uint32_t", "uint64_t", "uint64_t");
        functions.append("""
                %s %s(int n, uint64_t a, uint64_t b) {
                    if (n <= 0) return a + b;
                    if ((a + n) %% 3 == 0) return %s;
                    if (b & 1) return %s;
                    return %s;
                }
                """.formatted(type, name, result(name), result(name), result(name)));
        callTwice(name, String.valueOf(random.nextInt(10)), "state", pick("5", "state"));
    }

    private String result(String name) {
        String term = "(uint64_t) " + pick("a", "b", "n", "bytes[n & 63]", "3", "(a >> 3)");
        String operator = pick(" + ", " + ", " * ", " & ", " | ", " ^ ", " - ");
        return pick(
                call(name),
                call(name) + operator + term,
                term + operator + call(name),
                "(a & 2 ? " + call(name) + " : " + term + ")",
                "(a & 4 ? " + call(name) + " : " + call(name) + ")" + operator + term,
                "(mix(a), " + call(name) + ")",
                "({ uint64_t first = " + call(name) + "; first" + operator + call(name) + "; })");
    }

    private String call(String name) {
        return "%s(n - %s, %s, %s)"
                .formatted(name, pick("1", "2"), pick("a", "b", "a + n", "b ^ a", "7"), pick("a", "b", "b", "b * 3"));
    }

    private void addBytes(String name) {
        int count = Integer.parseInt(pick("2", "3", "4", "4", "8"));
        String type = count > 4 ? "uint64_t" : pick("uint32_t", "uint64_t");
        boolean fromMemory = random.nextBoolean();
        List<String> parts = new ArrayList<>();
        for (int place : places(count)) {
            String part = fromMemory
                    ? (rarely() ? "(int8_t) " : "") + "p[" + place + "]"
                    : "(x >> " + 8 * place + " & " + (rarely() ? pick("127", "511") : "255") + ")";
            parts.add("(" + type + ") " + part + " << " + 8 * parts.size());
        }
        List<String> stores = new ArrayList<>();
        int shift = count < 8 && rarely() ? 4 : 0;
        for (int place : places(count)) {
            stores.add("p[%d] = %s >> %d;".formatted(9 + stores.size(), pick("x", "(int64_t) x"), 8 * place + shift));
        }
        if (random.nextBoolean()) {
            Collections.shuffle(parts, random);
            Collections.reverse(stores);
        }
        functions.append("%s %s(uint8_t *p, uint64_t x) {\n    %s value = %s;\n    %s\n    return value;\n}\n"
                .formatted(type, name, type, String.join(" | ", parts), String.join(" ", stores)));
        callTwice(name, "bytes + state % 1000", "state");
    }

    /** Returns the places of some bytes, forwards or backwards, and now and then with one that is wrong. */
    private List<Integer> places(int count) {
        List<Integer> places = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        if (random.nextBoolean()) {
            Collections.reverse(places);
        }
        if (rarely()) {
            places.set(random.nextInt(count), random.nextInt(8));
        }
        return places;
    }

    private void addArrayLoop(String name) {
        String type = pick("int", "long", "unsigned", "size_t");
        String test = pick("<", "<=", "!=");
        String element = pick("bytes", "halves", "words", "longs", "doubles") + pick("[i]", "[i]", "[i + 2]");
        String change = pick(
                "= 0",
                "= " + pick("-1", "1", "x", "257"),
                "+= i % " + divisor() + " + i / " + divisor(),
                "= (i - x) % 7 + (i - 50) / 4");
        functions.append("""
                long %s(%s from, %s to, uint8_t x) {
                    %s i;
                    for (i = %s; i %s %s; i += %s) %s %s;
                    return i;
                }
                """.formatted(
                        name,
                        type,
                        type,
                        type,
                        pick("from", "0", "7"),
                        test,
                        pick("to", String.valueOf(10 + random.nextInt(300))),
                        test.equals("!=") ? "1" : pick("1", "1", "2", "3"),
                        element,
                        change));
        callTwice(name, "state % 9", "9 + state % " + pick("10", "80", "900"), "state >> 9");
    }

    private void addDigits(String name) {
        functions.append("""
                int %s(int n, int k) {
                    int sum = 0;
                    for (; n %s; n /= %s) {
                        int digit = n %% %s - k;
                        sum += (digit < 0 ? -digit : digit) + (n & 1 ? words[k & 7] : words[n & 7]) %% 5 + (n + k) / 4;
                        if (!n) break;
                    }
                    return sum;
                }
                """.formatted(name, pick("> 0", "> -1", "> -20", "!= 0"), divisor(), divisor()));
        callTwice(name, pick("(int) (state % 2000000) - 500000", "(int) (state % 60) - 30"), pick("3", "state % 9"));
    }

    private void callTwice(String name, String... arguments) {
        String line = "    mix(%s(%s)); stir(); printf(\"%s %%lx\\n\", state);\n"
                .formatted(name, String.join(", ", arguments), name);
        main.append(line.repeat(2));
    }

    private int divisor() {
        return 2 + random.nextInt(15);
    }

    private boolean rarely() {
        return random.nextInt(10) == 0;
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
