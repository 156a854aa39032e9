// Computed gotos, switches, setjmp, variable-length arrays and variable arguments.
#include <alloca.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static volatile int five = 5;

static int interpret(const unsigned char *code) {
    static void *const table[] = {&&increment, &&twice, &&again, &&stop};
    static const int distances[] = {&&stop - &&stop, &&negate - &&stop};
    int value = 1, rounds = five;
    const unsigned char *at = code;
    goto *table[*at++];
increment: value++; goto *table[*at++];
twice: value *= 2; goto *table[*at++];
again:
    if (--rounds) at = code;
    goto *(rounds ? table[*at++] : &&stop + distances[five & 1]);
negate: value = -value;
stop: return value;
}

static const char *name(int number) {
    switch (number) {
    case 0: return "zero";
    case 1: return "one";
    case 2: return "two";
    case 3: return "three";
    case 4: return "four";
    default: return "many";
    }
}

static int classify(unsigned char byte) {
    switch (byte) {
    case 'a' ... 'f': return byte - 'a';
    case 200: case 255: return -1;
    case 0: __builtin_trap();
    }
    return byte * 2;
}

static jmp_buf recovery;

static __attribute__((noinline)) void fail(int depth) {
    if (depth == 0) longjmp(recovery, five);
    fail(depth - 1);
    puts("not reached");
}

static int recover(void) {
    volatile int attempts = 0;
    int kept = five * 3;
    if (setjmp(recovery) == 0 || attempts < 3) {
        attempts++;
        fail(attempts);
    }
    return attempts + kept;
}

static long on_the_stack(int n) {
    long sum = 0;
    for (int round = 1; round < 3000; round++) {
        int grid[n][n * 200];
        _Alignas(64) char aligned[n];
        grid[n - 1][round % 7] = round;
        sum += grid[n - 1][round % 7] + sizeof grid + (uintptr_t)aligned % 64;
    }
    char *bytes = alloca(n + 1);
    memset(bytes, 'x', n), bytes[n] = 0;
    return sum + strlen(bytes);
}

struct pair { double real; long whole; };
struct large { long words[5]; };

static double add_up(const char *kinds, ...) {
    va_list list, copy;
    va_start(list, kinds);
    va_copy(copy, list);
    double sum = 0;
    for (; *kinds; kinds++) {
        sum *= 1.5;
        if (*kinds == 'i') sum += va_arg(list, int);
        if (*kinds == 'd') sum += va_arg(list, double);
        if (*kinds == 'p') sum += va_arg(list, struct pair).whole;
        if (*kinds == 'l') sum += va_arg(list, struct large).words[4];
    }
    vprintf("%d %g\n", copy);
    va_end(copy), va_end(list);
    return sum;
}

static int old_style();

int main(void) {
    printf("%d\n", interpret((const unsigned char[]){0, 1, 0, 2}));
    for (int i = 0; i <= five; i++) printf("%s %d\n", name(i), classify(i * 50 + 50 - five * (i == 1)));
    printf("%d %ld %d\n", recover(), on_the_stack(five), old_style(five, 2.5));
    printf("%f\n", add_up("idpliiiiiddddddddp", 1, 2.0, (struct pair){3, 4}, (struct large){{1, 2, 3, 4, 5}}, 6, 7, 8,
                          9, 10, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, (struct pair){9, 10}));
}

static int old_style(int a, double b) { return a * b; }
