// The instructions for checksums and ciphers, in a chain in which each result feeds the next.
#include <stdint.h>
#include <stdio.h>

#ifdef __x86_64__
#include <cpuid.h>
#include <immintrin.h>

static int has_sha(void) {
  unsigned a, b, c, d;
  return __get_cpuid_count(7, 0, &a, &b, &c, &d) && b & bit_SHA;
}

__attribute__((target("aes,pclmul,sha,sse4.2,bmi,bmi2"))) static uint64_t stir(uint64_t seed) {
  __m128i a = _mm_set_epi64x(seed, ~seed * 3), b = _mm_set_epi64x(seed * 7, seed >> 3);
  a = _mm_aesenclast_si128(_mm_aesenc_si128(a, b), _mm_aeskeygenassist_si128(b, 27));
  b = _mm_aesdeclast_si128(_mm_aesdec_si128(b, a), _mm_aesimc_si128(a));
  a ^= _mm_clmulepi64_si128(a, b, 0x01) ^ _mm_clmulepi64_si128(b, b, 0x11);
  if (has_sha()) {
    b = _mm_sha1rnds4_epu32(_mm_sha1msg2_epu32(_mm_sha1msg1_epu32(a, b), a), _mm_sha1nexte_epu32(b, a), 2);
    a ^= _mm_sha256rnds2_epu32(_mm_sha256msg1_epu32(a, b), _mm_sha256msg2_epu32(b, a), a);
  }
  unsigned long long x = a[0] ^ b[1], y = a[1] ^ b[0], sum;
  x ^= _mm_crc32_u8(_mm_crc32_u16(_mm_crc32_u32(_mm_crc32_u64(x, y), x), y), x >> 8);
  y += _pdep_u64(x, y) + _pext_u64(y, x) + _pdep_u32(y, x) + _pext_u32(x, y);
  x += _bzhi_u64(y, x % 80) + _bzhi_u32(x, y % 40) + _bextr_u64(x, y % 70, x % 70);
  y += _subborrow_u64(_addcarry_u64(x & 1, x, y, &sum), sum, y, &sum);
  return x ^ y ^ sum;
}
#else
#include <arm_acle.h>
#include <arm_neon.h>

__attribute__((target("crc,aes,sha2"))) static uint64_t stir(uint64_t seed) {
  uint8x16_t a = (uint8x16_t)(uint64x2_t){seed, ~seed * 3}, b = (uint8x16_t)(uint64x2_t){seed * 7, seed >> 3};
  a = vaesmcq_u8(vaeseq_u8(a, b));
  b = vaesimcq_u8(vaesdq_u8(b, a));
  uint32x4_t c = (uint32x4_t)a, d = (uint32x4_t)b;
  c = vsha256hq_u32(c, vsha256su0q_u32(d, c), d);
  d = vsha256h2q_u32(vsha256su1q_u32(d, c, d), c, d);
  uint64x2_t e = (uint64x2_t)c ^ (uint64x2_t)vmull_p64(((uint64x2_t)d)[0], ((uint64x2_t)d)[1]);
  return e[1] + __crc32b(__crc32h(__crc32w(__crc32d(e[0], e[1]), e[0]), e[1]), e[0]) +
         __crc32cb(__crc32ch(__crc32cw(__crc32cd(e[1], e[0]), e[1]), e[0]), e[1]);
}
#endif

int main(void) {
  uint64_t value = 1;
  for (int i = 0; i < 1000; i++) value = stir(value + i);
  printf("%016llx\n", (unsigned long long)value);
}
