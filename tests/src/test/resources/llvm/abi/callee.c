#include "shapes.h"
#include <stdarg.h>

struct floats scale(struct floats v, float factor) { return (struct floats){v.y * factor, v.x * factor, v.z + 1}; }
struct mixed blend(struct mixed a, struct mixed b) { return (struct mixed){a.weight - b.weight, b.count, a.ratio}; }
struct bytes reverse(struct bytes b) { return (struct bytes){{b.text[2], b.text[1], b.text[0]}}; }
float complex conjugate(float complex z) { return ~z; }
_Bool is_odd(unsigned short x) { return x & 1; }

struct words crowded(long a, long b, long c, long d, long e, struct words spilled, long f) {
    return (struct words){a + 2 * b + 3 * c + spilled.first, d - e * f + spilled.second};
}

struct large rotate(int by, struct large l, struct aligned a, struct packed p) {
    struct large result;
    l.words[0] += a.value + p.value + p.tag;
    for (int i = 0; i < 5; i++) result.words[i] = l.words[(i + by) % 5];
    return result;
}

signed char narrow(signed char a, unsigned char b, short c, unsigned short d, _Bool e) {
    return (a + b + c + d + e) / 300;
}

__int128 wide(long a, __int128 b, __int128 c, __int128 spilled, long d, long e, __int128 padded) {
    return a + b * 3 + c * 5 + spilled * 7 + d * 11 + e * 13 + padded * 17;
}

double many(double a, double b, double c, double d, double e, double f, double g, struct floats spilled, float h) {
    return a + b * c + d * e + f * g + spilled.y * spilled.z - h;
}

double variadic(int count, ...) {
    va_list list;
    va_start(list, count);
    double sum = 0;
    while (count--) {
        sum = sum * 2 + va_arg(list, struct floats).y;
        sum += va_arg(list, struct words).second;
    }
    va_end(list);
    return sum;
}

long call_back(struct words (*function)(struct large, signed char)) {
    struct words result = function((struct large){{1, 2, 3, 4, 5}}, -6);
    return result.first * result.second;
}
