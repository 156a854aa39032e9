// The floats that the graph lacks: long double, __float128 and _Float16, each at its boundaries and across calls.
#include <complex.h>
#include <math.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t state = 88172645463325252u, digest;

static uint64_t next(void) {
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

static void note(const void *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) digest = (digest ^ ((const unsigned char *)bytes)[i]) * 1099511628211u;
}

static void note_integer(unsigned __int128 value) { note(&value, sizeof value); }

static void report(const char *what) {
  printf("%s %016llx\n", what, (unsigned long long)digest);
  digest = 0;
}

static const double edges[] = {0, -0.0, 1, -1, 0.5, 1.5, 2.5, -2.5, 65504, 65519.9, 65520, 0x1p-14, 0x1p-24, 0x1p-25,
                               0x1.000002p-25, 0x1.8p-24, 0x1.002p0, 0x1.006p0, 0x1.0020000000001p0, 0x1p63, -0x1p63,
                               0x1p-1074, 1e300, INFINITY, -INFINITY, NAN};
enum { EDGES = sizeof edges / sizeof *edges, SAMPLES = EDGES + 14 };

static double sample(int i) { return i < EDGES ? edges[i] : ldexp((double)(int64_t)next(), (int)(next() % 100) - 90); }

// The sign and the payload of a NaN are not defined, nor is a long double's padding.
#define FORMAT(T, BYTES, NAME)                                                                                       \
  static void note_##NAME(T x) { x != x ? note("nan", 3) : note(&x, BYTES); }                                        \
  typedef struct { T re, im; } pair_##NAME;                                                                          \
  __attribute__((noinline)) pair_##NAME swap_##NAME(int skip, pair_##NAME p) { return (pair_##NAME){p.im, p.re}; }   \
  __attribute__((noinline)) T many_##NAME(T a, int i, T b, double d, T c, T e, T f, T g, T h, T j, T k, long l) {    \
    return i ? j : k;                                                                                                \
  }                                                                                                                  \
  static void test_##NAME(void) {                                                                                    \
    for (int i = 0; i < SAMPLES; i++) {                                                                              \
      volatile T x = (T)sample(i);                                                                                   \
      for (int j = 0; j < SAMPLES; j++) {                                                                            \
        volatile T y = (T)sample(j);                                                                                 \
        note_##NAME(x + y), note_##NAME(x - y), note_##NAME(x * y), note_##NAME(x / y);                              \
        note_integer((x < y) | (x <= y) << 1 | (x == y) << 2 | (x != y) << 3 | !(x > y) << 4 | !(x >= y) << 5 |      \
                     __builtin_islessgreater(x, y) << 6 | __builtin_isunordered(x, y) << 7);                         \
        note_##NAME(swap_##NAME(j, (pair_##NAME){x, y}).re), note_##NAME(many_##NAME(1, j & 1, 2, 3, 4, 5, 6, 7, 8, x, y, 9)); \
      }                                                                                                              \
      T third = x / 3;                                                                                               \
      note_##NAME(-x), note_double(third), note_float(third), note_integer(__builtin_fpclassify(0, 1, 2, 3, 4, third)); \
      if (third > -1 && third < 0x1p64) note_integer((uint64_t)third);                                               \
      if (third > -0x1p63 && third < 0x1p63) note_integer((int64_t)third);                                           \
      if (third > -0x1p31 && third < 0x1p31) note_integer((int32_t)third);                                           \
      if (third > -0x1p127 && third < 0x1p127) note_integer((__int128)third);                                        \
      volatile uint64_t bits = next() >> i % 64;                                                                     \
      note_##NAME(bits), note_##NAME(-(int64_t)(bits / 2)), note_##NAME((short)bits), note_##NAME(bits == 0);        \
      if (BYTES > 2) note_##NAME((unsigned __int128)bits * bits), note_##NAME((__int128)bits * -12345);              \
    }                                                                                                                \
    report(#NAME);                                                                                                   \
  }

static void note_double(double x) { x != x ? note("nan", 3) : note(&x, sizeof x); }
static void note_float(float x) { x != x ? note("nan", 3) : note(&x, sizeof x); }

#ifdef __x86_64__
FORMAT(long double, 10, extended)
FORMAT(__float128, 16, quad)
#else
FORMAT(long double, 16, extended)
#endif

FORMAT(_Float16, 2, half)

static long double sum(int count, ...) {
  va_list list;
  va_start(list, count);
  long double total = 0;
  while (count--) total += va_arg(list, int), total = total * 2 + va_arg(list, long double);
  va_end(list);
  return total;
}

static long double table[] = {1.0L / 3, -0x1p-16400L, 1e4000L};

int main(void) {
  test_extended();
#ifdef __x86_64__
  test_quad();
#endif
  test_half();
  for (volatile long double x = 0x1p-27L; x < 1e5; x = x * 1.0625L + 0x1p-80L) note_half(x), note_extended((_Float16)x);
  report("half of extended");
  volatile long double x = table[0];
  int exponent;
  long double whole, fraction = frexpl(table[1], &exponent);
  printf("%La %La %Lg %La %d\n", x, table[1], table[2], fraction, exponent);
  printf("%.20Lg %.20Lg %.20Lg\n", sqrtl(x), powl(x, x), fmodl(10, x));
  printf("%La %La %La %La %ld\n", floorl(x * 100), fabsl(-x), copysignl(x, -1), fmaxl(x, NAN), lroundl(x * 1000));
  printf("%La\n", modfl(x * 10, &whole));
  printf("%La\n", ((x + 1) * (x - 2) + (x * x - 3) / (x + 4)) * ((x + 5) * (x + 6) - (x + 7) / (x - 8)));
  printf("%La\n", sum(10, 1, x, 2, x, 3, x, 4, x, 5, x, 6, x, 7, x, 8, x, 9, x, 10, 1.5L));
  long double complex z = csqrtl(x + 2 * I) * (x - I) / (3 + x * I);
  printf("%.15Lg %.15Lg\n", creall(z), cimagl(z));
}
