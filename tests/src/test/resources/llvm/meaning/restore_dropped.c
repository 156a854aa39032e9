// prints: 1
/* A store to allocated memory gives it that type (C11 6.5p6), so the third store is needed. Prints 1. */
#include <stdio.h>
#include <stdlib.h>
__attribute__((noinline)) void reuse(int *i, float *f) { *i = 1; *f = 2; *i = 1; }
int main(void) { void *volatile p = malloc(4); reuse(p, p); printf("%d\n", *(int *)p); }
