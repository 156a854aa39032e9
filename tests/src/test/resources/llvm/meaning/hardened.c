// prints: 28 3 42 9
// flags: -fstack-protector-all -fstack-clash-protection -fno-omit-frame-pointer
// flags for x86_64: -fcf-protection=full
// flags for aarch64: -mbranch-protection=standard
/* Every way to reach code indirectly, and frames of each kind, under all the defences at once. */
#include <setjmp.h>
#include <stdio.h>
#include <string.h>
#define NI __attribute__((noinline))
static jmp_buf env;
static volatile int zero;
NI static int twice(int x) { return 2 * x; }
static int (*volatile pointer)(int) = twice;
NI static int last(int x) { return pointer(x); }
NI static int pick(int k) {
    switch (k) {
        case 0: return twice(zero); case 1: return last(k) - 1; case 2: return twice(1); case 3: zero = 0; return 3;
        case 4: return pointer(2); case 5: return zero + 5; case 6: return last(3); default: return k;
    }
}
NI static int large(int n) { char fixed[70000], grown[n]; memset(fixed, 4, 70000); memset(grown, 5, n); return fixed[zero] + grown[n - 1 - zero]; }
int main(void) {
    int total = 0;
    for (int k = zero; k < 8; k++) total += pick(k);
    int jumped = setjmp(env);
    if (!jumped) longjmp(env, 3);
    printf("%d %d %d %d\n", total, jumped, last(21), large(30000 + zero));
}
