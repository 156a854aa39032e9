#include "registers.h"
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

struct matrix transpose(struct matrix m, struct matrix addend) {
    return (struct matrix){{m.cells[0] + addend.cells[3], m.cells[2], m.cells[1], m.cells[3] - addend.cells[0]}};
}

struct triple after_floats(struct matrix m, double a, double b, struct triple spilled, struct single next, float last) {
    return (struct triple){m.cells[3] + a * spilled.x, b * spilled.y + next.x, spilled.z - last};
}

double aligned_floats(struct matrix m, struct matrix n, float odd, struct lanes padded, struct triple packed, float last) {
    return m.cells[0] + n.cells[3] * odd + padded.low * 3 + padded.high * 5 + packed.y * 7 + packed.z * 11 + last * 13;
}

struct ints after_words(long a, long b, long c, long d, long e, long f, long g, struct ints spilled, char next, struct span s) {
    return (struct ints){{a + b + c + d + spilled.values[0], e + f * g + spilled.values[2], next * (s.end - s.start)}};
}

struct even even_pairs(int a, struct boxed b, int c, struct even d) {
    return (struct even){a + (long)b.value * 3 + d.low * 5, c + (long)(b.value >> 64) * 7 + d.high * 11};
}

__int128 odd_register_left(long a, long b, long c, long d, long e, long f, long g, struct boxed spilled, short next) {
    return spilled.value * next + a + b + c + d + e + f * g;
}

int widen_char(char c) { return c; }

static double next_of_kind(char kind, va_list *list) {
    switch (kind) {
    case 'i': return va_arg(*list, int);
    case 'd': return va_arg(*list, double);
    case 't': return va_arg(*list, struct triple).z;
    case 'm': return va_arg(*list, struct matrix).cells[2];
    case 'l': return va_arg(*list, struct lanes).high;
    case 'n': return va_arg(*list, struct ints).values[2];
    case 'b': return (long)(va_arg(*list, struct boxed).value >> 64);
    default: return va_arg(*list, struct large).words[4];
    }
}

double every_kind(const char *kinds, ...) {
    va_list list, again;
    va_start(list, kinds);
    va_copy(again, list);
    double sum = 0;
    for (const char *kind = kinds; *kind; kind++) sum = sum * 3 + next_of_kind(*kind, &list);
    sum += next_of_kind(*kinds, &again);
    va_end(again);
    va_end(list);
    return sum;
}

long double extended(int a, long double b, double c, long double d) { return a + b * c - d; }

long double complex swap_parts(long double complex z) {
    long double real = __real__ z;
    __real__ z = __imag__ z;
    __imag__ z = real;
    return z;
}
