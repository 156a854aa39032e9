// prints: 30 3
/* `mark` is set once and never changed, so it must survive the longjmp (C11 7.13.2.1). Prints 30 and 3. */
#include <setjmp.h>
#include <stdio.h>
#define NI __attribute__((noinline))
static jmp_buf env;
NI void step(int round) { if (round == 7) longjmp(env, 1); }
NI double real(void) {
    double mark = 0, x = 0;
    for (int round = 0;; round++, x += 10) {
        if (round == 3) { mark = x; if (setjmp(env)) return mark; }
        step(round);
    }
}
/* The same for an integer, where the callee-saved registers are taken. */
static volatile long sink;
NI long integer(void) {
    long mark = 0, a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8, i = 9, j = 10, k = 11;
    for (long round = 0;; round++) {
        if (round == 3) { mark = round; if (setjmp(env)) return mark; }
        for (int n = 0; n < 20 + sink; n++) { step(0); a += b; b ^= c; c += d; d ^= e; e += f; f ^= g; g += h; h ^= i; i += j; j ^= k; k += n; a &= 255; }
        if (a + c + e + g + i == 1) sink = 0;
        step(round);
    }
}
int main(void) { printf("%g\n", real()); printf("%ld\n", integer()); }
