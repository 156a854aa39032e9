#include "registers.h"
#include "shapes.h"
#include <stdio.h>

static struct words ends(struct large l, signed char bias) { return (struct words){l.words[0] + bias, l.words[4]}; }

static void exhaust_registers(void) {
    const char *text = "four";
    struct matrix m = {{1, 2, 3, 4}}, n = transpose(m, (struct matrix){{5, 6, 7, 8}});
    struct triple t = after_floats(m, 5, 6, (struct triple){7, 8, 9}, (struct single){10}, 11);
    struct lanes l = {12, 13};
    struct boxed b = {(__int128)3 << 64 | 4};
    struct ints i = after_words(1, 2, 3, 4, 5, 6, 7, (struct ints){{8, 9, 10}}, 11, (struct span){text, text + 4});
    struct even e = even_pairs(1, b, 2, (struct even){5, 6});
    __int128 sum = odd_register_left(1, 2, 3, 4, 5, 6, 7, b, -8);
    printf("%g %g %g %g, %g %g %g\n", n.cells[0], n.cells[1], n.cells[2], n.cells[3], t.x, t.y, t.z);
    printf("%g, %d %d %d, %ld %ld\n", aligned_floats(m, n, 2, l, t, 3), i.values[0], i.values[1], i.values[2], e.low, e.high);
    printf("%ld %ld %d\n", (long)(sum >> 64), (long)sum, widen_char(200));
    printf("%.17g\n", every_kind("bmtntLlidbnlmi", b, m, t, i, t, (struct large){{1, 2, 3, 4, 5}}, l, 6, 7.0, b, i, l, n, 8));
}

int main(void) {
    exhaust_registers();
    long double complex swapped = swap_parts(extended(1, 1.0L / 3, 2, 0x1p-60L) + 5 * I);
    printf("%La %La\n", __real__ swapped, __imag__ swapped);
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
