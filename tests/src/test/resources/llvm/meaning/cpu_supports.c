// prints: 1 1
#include <stdio.h>
/* The variables that this reads are in the static part of the compiler's library. */
int main(void) {
#ifdef __x86_64__
    __builtin_cpu_init();
    printf("%d %d\n", !!__builtin_cpu_supports("sse2"), !!__builtin_cpu_supports("cmov"));
#else
    puts("1 1");
#endif
}
