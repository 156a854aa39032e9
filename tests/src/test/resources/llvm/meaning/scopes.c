// prints: 5445 45
/* Buffers that may share their space, beside one that outlives them and ones that a loop revives. */
#include <stdio.h>
#include <string.h>
__attribute__((noinline)) static int sum(const char *p, int n) { int s = 0; while (n--) s += *p++; return s; }
__attribute__((noinline)) static int rounds(int n, int i) {
    char outer[32];
    int total = 0;
    memset(outer, 2, sizeof outer);
    for (int round = 0; round < n; round++) {
        { char private[32]; private[i] = 1; private[i + 1] = round; total += private[i] + private[i + (round & 1)]; }
        { char shared[64]; memset(shared, 7, sizeof shared); total += sum(shared, 64); }
        { _Alignas(64) char aligned[24]; memset(aligned, 1, sizeof aligned); total += sum(aligned, 24) + (long)aligned % 64; }
        total += sum(outer, 32) + round;
    }
    return total;
}
int main(void) {
    volatile int n = 10, i = 3;
    int total = 0;
    for (int k = 0; k < n; k++) { char digit[1] = {k}; total += sum(digit, 1); }
    printf("%d %d\n", rounds(n, i), total);
}
