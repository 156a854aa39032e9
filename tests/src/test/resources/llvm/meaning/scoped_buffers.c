// prints: 1000
/* Only one buffer is alive at a time, so a frame needs 4 KiB. Prints 1000. */
#include <stdio.h>
__attribute__((noinline)) int use(char *p, int v) { *(volatile char *)p = 1; return *p; }
#define CASE(k) case k: { char buffer[4096]; return use(buffer, k) + walk(depth - 1) * use(buffer, 0); }
#define FOUR(k) CASE(k) CASE(k + 1) CASE(k + 2) CASE(k + 3)
int walk(int depth) { if (!depth) return 0; switch (depth % 24) { FOUR(0) FOUR(4) FOUR(8) FOUR(12) FOUR(16) FOUR(20) } return -1; }
int main(void) { volatile int depth = 1000; printf("%d\n", walk(depth)); }
