// prints: 1 1 1 0 6
/* Frames, return addresses and prefetches; and tests for constants, which only optimised code can pass. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline)) static long depth(int more) {
  volatile long here = (long)__builtin_frame_address(0);
  long deepest = more ? depth(more - 1) : here;
  return here ? deepest : 0;
}

__attribute__((noinline)) static void *caller(void) { return __builtin_return_address(0); }

static inline int twice(int x) { return __builtin_constant_p(x) ? x + x : 2 * x; }

int main(int count, char **words) {
  char *first = caller(), *second = caller();
  __builtin_prefetch(words, 0, 2);
  __builtin_prefetch((void *)8, 1, 0);
  printf("%d %d %d ", depth(0) - depth(10) >= 160, first != second, labs(second - first) < 256);
  printf("%d %d\n", __builtin_constant_p(count), twice(3));
}
