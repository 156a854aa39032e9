// One function for each way in which the C ABI passes a value.
#include <complex.h>

struct floats { float x, y, z; };
struct mixed { float weight; int count; double ratio; };
struct bytes { char text[3]; };
struct words { long first, second; };
struct large { long words[5]; };
struct __attribute__((aligned(32))) aligned { int value; };
struct __attribute__((packed)) packed { char tag; long value; };

struct floats scale(struct floats v, float factor);
struct mixed blend(struct mixed a, struct mixed b);
struct bytes reverse(struct bytes b);
struct words crowded(long a, long b, long c, long d, long e, struct words spilled, long f);
struct large rotate(int by, struct large l, struct aligned a, struct packed p);
float complex conjugate(float complex z);
signed char narrow(signed char a, unsigned char b, short c, unsigned short d, _Bool e);
_Bool is_odd(unsigned short x);
__int128 wide(long a, __int128 b, __int128 c, __int128 spilled, long d, long e, __int128 padded);
double many(double a, double b, double c, double d, double e, double f, double g, struct floats spilled, float h);
double variadic(int count, ...);
long call_back(struct words (*function)(struct large, signed char));
long double extended(int a, long double b, double c, long double d);
long double complex swap_parts(long double complex z);
