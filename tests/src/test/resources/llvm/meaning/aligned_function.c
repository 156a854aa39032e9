// prints: 0 0
/* Prints 0 0. */
#include <stdint.h>
#include <stdio.h>
__attribute__((aligned(64))) int first(void) { return 1; }
__attribute__((aligned(64))) int second(void) { return 2; }
int main(void) { volatile uintptr_t a = (uintptr_t)first, b = (uintptr_t)second; printf("%d %d\n", (int)(a % 64), (int)(b % 64)); }
