// The intrinsics of AVX-512, and the gathers of AVX2, against what each is defined to do. They are spelled out in
// narrower vectors, so this runs on any processor that has AVX2.
#include <immintrin.h>
#include <stdio.h>
#include <string.h>

typedef union { __m512i z; __m256i y[2]; __m256 f[2]; __m256d g[2]; unsigned char b[64]; signed char c[64]; short h[32]; unsigned d[16]; unsigned long q[8]; } Lanes;
static Lanes x, y, z, r;
static int wrong;

#define CHECK(part, call, count, test) r.part = call; for (int i = 0; i < count; i++) if (!(test)) { printf("%s\n", #call); wrong++; break; }

int main(void) {
  for (unsigned round = 0, seed = 1; round < 50 && !wrong; round++) {
    for (int i = 0; i < 64; i++) x.b[i] = (seed = seed * 69069 + 1) >> 24, y.b[i] = seed >> 16, z.b[i] = seed >> 9;
    CHECK(z, _mm512_srli_epi64(x.z, 47), 8, r.q[i] == x.q[i] >> 47)
    CHECK(z, _mm512_sllv_epi32(x.z, y.z & _mm512_set1_epi32(63)), 16, r.d[i] == (y.d[i] & 32 ? 0 : x.d[i] << (y.d[i] & 31)))
    CHECK(z, _mm512_sra_epi64(x.z, _mm_cvtsi32_si128(round)), 8, (long)r.q[i] == (long)x.q[i] >> round)
    CHECK(z, _mm512_madd_epi16(x.z, y.z), 16, r.d[i] == (unsigned)(x.h[2 * i] * y.h[2 * i]) + x.h[2 * i + 1] * y.h[2 * i + 1])
    CHECK(z, _mm512_shuffle_epi8(x.z, y.z), 64, r.b[i] == (y.c[i] < 0 ? 0 : x.b[i / 16 * 16 + y.b[i] % 16]))
    CHECK(z, _mm512_ternarylogic_epi32(x.z, y.z, z.z, 0x96), 16, r.d[i] == (x.d[i] ^ y.d[i] ^ z.d[i]))
    CHECK(z, _mm512_ternarylogic_epi64(x.z, y.z, z.z, 0xCA), 8, r.q[i] == ((x.q[i] & y.q[i]) | (~x.q[i] & z.q[i])))
    CHECK(z, _mm512_ternarylogic_epi64(x.z, y.z, z.z, 0x0D), 8, r.q[i] == (~x.q[i] & (y.q[i] | ~z.q[i])))
    CHECK(z, _mm512_permutexvar_epi32(y.z, x.z), 16, r.d[i] == x.d[y.d[i] % 16])
    CHECK(z, _mm512_permutexvar_epi8(y.z, x.z), 64, r.b[i] == x.b[y.b[i] % 64])
    CHECK(z, _mm512_permutex2var_epi64(x.z, y.z, z.z), 8, r.q[i] == (y.q[i] & 8 ? z : x).q[y.q[i] % 8])
    CHECK(z, _mm512_mask_add_epi32(z.z, y.h[0], x.z, y.z), 16, r.d[i] == (y.h[0] >> i & 1 ? x.d[i] + y.d[i] : z.d[i]))
    CHECK(z, _mm512_dpbusd_epi32(x.z, y.z, z.z), 16, r.d[i] == x.d[i] + y.b[4 * i] * z.c[4 * i] + y.b[4 * i + 1] * z.c[4 * i + 1] + y.b[4 * i + 2] * z.c[4 * i + 2] + y.b[4 * i + 3] * z.c[4 * i + 3])
    CHECK(y[0], _mm256_permutevar8x32_epi32(x.y[0], y.y[0]), 8, r.d[i] == x.d[y.d[i] % 8])
    CHECK(f[0], _mm256_permutevar_ps(x.f[0], y.y[0]), 8, r.d[i] == x.d[i / 4 * 4 + y.d[i] % 4])
    CHECK(g[0], _mm256_permutevar_pd(x.g[0], y.y[0]), 4, r.q[i] == x.q[i / 2 * 2 + y.q[i] / 2 % 2])
    CHECK(y[0], _mm256_mask_i32gather_epi32(z.y[0], (int *)x.d, y.y[0] & _mm256_set1_epi32(0x8000000F) ^ _mm256_set1_epi32(1 << 31), y.y[0], 4), 8,
          r.d[i] == ((int)y.d[i] < 0 ? x.d[y.d[i] % 16] : z.d[i]))
    CHECK(f[0], _mm256_fmaddsub_ps(_mm256_set1_ps(round), _mm256_set1_ps(3), _mm256_set1_ps(1)), 8, r.f[0][i] == round * 3.0f + (i % 2 ? 1 : -1))
  }
  printf("%d wrong\n", wrong);
}
