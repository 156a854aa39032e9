// Wide integers, bit-fields, and the built-ins that become intrinsics.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef unsigned __int128 u128;
typedef __int128 s128;

static volatile uint64_t state = 88172645463325252u;
static uint64_t hash;

static uint64_t next(void) {
    uint64_t x = state;
    x ^= x << 13, x ^= x >> 7, x ^= x << 17;
    return state = x;
}

static u128 next_wide(void) {
    u128 high = next();
    high = high << 64 | next();
    return high >> next() % 128;
}

static void mix(uint64_t x) { hash = (hash ^ x ^ hash >> 29) * 0x100000001B3; }
static void mix_wide(u128 x) { mix(x), mix(x >> 64); }
static void mix_double(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    mix(x != x ? 1 : bits);
}

static void wide(void) {
    u128 a = next_wide(), b = next_wide() | 1, product;
    s128 c = next() & 1 ? a : -a, d = next() & 1 ? b : -b, signed_product;
    mix_wide(a * b + (a >> next() % 128) - (b << next() % 128) + (c >> next() % 128));
    mix_wide(a / b), mix_wide(a % b), mix_wide(c / d), mix_wide(c % d);
    mix((a < b) + 2 * (c < d) + 4 * (a == b) + 8 * (c >= d));
    mix_double(a), mix_double(c), mix_double((float)(a >> 1)), mix_double((float)c);
    mix_wide((u128)((double)a / 3)), mix_wide((s128)((float)c / 3));
    mix(__builtin_mul_overflow(a, b, &product)), mix_wide(product);
    mix(__builtin_add_overflow(c, b, &signed_product)), mix_wide(signed_product);
    switch (a % 5 << 70) {
    case (u128)1 << 70: mix(11); break;
    case (u128)3 << 70: mix(13); break;
    case 0: mix(17);
    }
}

static void builtins(void) {
    uint64_t x = next() >> next() % 64 | 1;
    uint32_t y = next() | 256;
    int64_t mixed;
    int16_t small;
    int32_t word;
    mix(__builtin_clzll(x) + 64 * __builtin_ctz(y) + 4096 * __builtin_popcountll(x) + __builtin_parity(y));
    mix(__builtin_bswap64(x) + __builtin_bswap32(y) + __builtin_bswap16(y) + __builtin_ffs(y));
    mix(__builtin_bitreverse64(x) + __builtin_bitreverse8(y) + __builtin_rotateleft32(y, x));
    mix(__builtin_rotateright16(y, x) + (x << 7 | (uint64_t)y >> 57) + __builtin_abs((int)y >> 1));
    mix(__builtin_mul_overflow(x, (int32_t)y, &mixed)), mix(mixed);
    mix(__builtin_sub_overflow((int16_t)x, (int16_t)y, &small)), mix(small);
    mix(__builtin_smul_overflow(x >> 40, (int)y >> 12, &word)), mix(word);
    mix(y + (uint32_t)x < y ? UINT32_MAX : y + (uint32_t)x), mix(x > y ? x - y : 0), mix((x > y) - (x < y));
    mix(__builtin_expect(x > y, 0) ? 3 : __builtin_expect_with_probability(y & 1, 1, 0.8));
    mix(__builtin_constant_p(x) + (uintptr_t)__builtin_align_down((char *)x, 16));
    __builtin_prefetch(&hash);
    __builtin_assume(x != 0);
}

static void floats(void) {
    static const double special[] = {0.0, -0.0, INFINITY, -INFINITY, NAN, 0x1p-1060, -2.5, 1e300};
    double x = (int64_t)next() / 0x1p55, odd = special[next() % 8];
    float y = (uint32_t)next() / 0x1p27f + 1;
    int exponent;
    mix_double(floor(x) + ceilf(y) + trunc(x) + round(x) + rint(x) + fmod(x, y) + sqrtf(y) + fabs(x));
    mix_double(fmin(x, odd) + 1), mix_double(fmax(odd, y)), mix_double(copysign(x, odd)), mix_double(fma(x, x, y));
    mix_double(frexp(x, &exponent)), mix(exponent), mix_double(ldexp(x, 3)), mix(lround(x)), mix_double(modf(x, &x));
    mix(fpclassify(odd) + 8 * !!isnan(odd) + 16 * !!isinf(odd) + 32 * !!isnormal(odd) + 64 * !!signbit(odd));
    mix(!!isfinite((float)odd) + 2 * islessgreater(x, odd) + 4 * isunordered(x, odd) + 8 * !(x < odd));
    mix((int8_t)(x / 4) + (uint16_t)y + (uint64_t)(y * 0x1p58f)), mix_double(next()), mix_double((float)next());
}

static struct __attribute__((packed)) {
    signed a : 3;
    unsigned b : 21;
    char apart;
    long long c : 47;
    unsigned long long d : 61;
    signed e : 31, f : 29, g : 1;
    _Bool flag : 1;
} fields = {-2, 77, 'x', -5, 1ull << 60, 9, -9, -1, 1};

static volatile struct { unsigned low : 12, high : 12; } device;

static void bit_fields(void) {
    mix(fields.a + fields.b + fields.c + fields.d + fields.e + fields.f + fields.g + fields.flag + fields.apart);
    fields.a = next(), fields.b += next(), fields.c = next(), fields.d ^= next(), fields.e = next();
    fields.f = fields.e >> 3, fields.flag = !fields.flag;
    device.high = next(), device.low++;
    mix(device.high - device.low);
    _BitInt(37) odd = next();
    unsigned _BitInt(100) large = next_wide();
    mix(odd / 7 + (odd >> 5)), mix_wide(large * large / 1001);
}

static void report(const char *name, void (*step)(void)) {
    for (int i = 0; i < 300; i++) step();
    printf("%s %016llx\n", name, (unsigned long long)hash);
}

int main(void) {
    report("wide", wide);
    report("builtins", builtins);
    report("floats", floats);
    report("bit-fields", bit_fields);
}
