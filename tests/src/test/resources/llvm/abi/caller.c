#include "shapes.h"
#include <stdio.h>

static struct words ends(struct large l, signed char bias) { return (struct words){l.words[0] + bias, l.words[4]}; }

int main(void) {
    struct floats v = scale((struct floats){1, 2, 3}, 1.5f);
    struct mixed m = blend((struct mixed){1, 2, 3}, (struct mixed){4, 5, 6});
    struct words w = crowded(1, 2, 3, 4, 5, (struct words){6, 7}, 8);
    struct large before = {{1, 2, 3, 4, 5}}, after = rotate(2, before, (struct aligned){10}, (struct packed){1, 100});
    float complex z = conjugate(1.5f + 2.5f * I);
    __int128 one = (__int128)1 << 64, sum = wide(1, one + 2, one * 2 + 3, one * 3 + 4, 5, 6, one * 4 + 7);
    printf("%g %g %g, %g %d %g, %ld %ld\n", v.x, v.y, v.z, m.weight, m.count, m.ratio, w.first, w.second);
    printf("%.3s %ld %ld %g %g\n", reverse((struct bytes){"abc"}).text, before.words[0], after.words[3], creal(z), cimag(z));
    printf("%d %d %ld %ld\n", narrow(-100, 200, -30000, 60000, 1), is_odd(65535), (long)(sum >> 64), (long)sum);
    printf("%g %g %ld\n", many(1, 2, 3, 4, 5, 6, 7, v, 9), variadic(5, v, w, v, w, v, w, v, w, v, w), call_back(ends));
}
