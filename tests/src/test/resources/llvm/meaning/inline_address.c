// prints: 1 2
/* With inline_address_peer.c. The address of an inline function is that of its external definition. Prints "1 2". */
#include <stdio.h>
inline __attribute__((always_inline)) int twice(int x) { return 2 * x; }
extern inline __attribute__((always_inline, gnu_inline)) int which(void) { return 1; }
void *address_there(void);
int main(void) { int (*volatile f)(void) = which; printf("%d %d\n", (void *)twice == address_there(), f()); }
