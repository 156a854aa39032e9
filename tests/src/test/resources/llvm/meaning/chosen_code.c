// prints: 6 12 1
/* An ifunc's resolver runs once, and its choice gets arguments of every kind. */
#include <stdio.h>

struct large { long words[5]; };
static int resolved;

static long sum(struct large l, signed char times) { return (l.words[0] + l.words[4]) * times; }
static long (*resolve(void))(struct large, signed char) { return resolved++, sum; }
long chosen(struct large, signed char) __attribute__((ifunc("resolve")));

int main(void) {
  struct large l = {{1, 2, 3, 4, 5}};
  long (*volatile pointer)(struct large, signed char) = chosen;
  long first = chosen(l, 1), second = pointer(l, 2);
  printf("%ld %ld %d\n", first, second, resolved);
}
