/* GCC's vector extensions, and the intrinsics of whichever processor this is for, on operands that are often extreme. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { ROUNDS = 40 };
static uint64_t noise = 1, state;
static union { uint8_t bytes[192]; uint16_t halves[96]; } integers;
static float floats[24];
static double doubles[12];

static void refill(void) {
    for (int i = 0; i < 96; i++) {
        static const uint16_t edges[] = {0, 0, 0xffff, 0x8000, 0x7fff, 0x0080, 3, 17};
        noise = noise * 6364136223846793005 + 1442695040888963407;
        integers.halves[i] = noise >> 63 ? edges[noise >> 60 & 7] : noise >> 40;
        doubles[i % 12] = floats[i % 24] = (int16_t) (noise >> 32) / 4.0f + (i % 7 ? 0.125f : 0);
    }
}

static void mix(const void *value, size_t size) {
    for (size_t i = 0; i < size; i++) state = (state ^ ((const uint8_t *) value)[i]) * 0x100000001b3;
}

#define AT(type, array, index) ({ type loaded; memcpy(&loaded, (char *) array + 32 * index, sizeof loaded); loaded; })
#define SHOW(type, array, expression) do { \
        state = 0; \
        for (int round = 0; round < ROUNDS; round++) { \
            refill(); \
            type a = AT(type, array, 0), b = AT(type, array, 1), c = AT(type, array, 2); \
            int k = noise >> 58; \
            __auto_type result = expression; \
            mix(&result, sizeof result); \
        } \
        printf("line %d: %lx\n", __LINE__, state); \
    } while (0)
#define INTEGERS(type, expression) SHOW(type, integers.bytes, expression)

#define VECTOR(name, lane, size) typedef lane name __attribute__((vector_size(size)))
VECTOR(u8x4, uint8_t, 4); VECTOR(i8x8, int8_t, 8); VECTOR(u8x16, uint8_t, 16); VECTOR(i8x32, int8_t, 32);
VECTOR(i16x8, int16_t, 16); VECTOR(u16x32, uint16_t, 64); VECTOR(i32x4, int32_t, 16); VECTOR(u32x8, uint32_t, 32);
VECTOR(i64x2, int64_t, 16); VECTOR(u64x8, uint64_t, 64); VECTOR(f32x4, float, 16); VECTOR(f64x4, double, 32);

__attribute__((noinline)) static i32x4 many(i32x4 a, f32x4 b, int k, i32x4 c, i32x4 d, i32x4 e, i32x4 f, i32x4 g, i8x8 h, i32x4 i, double j, i32x4 l) {
    return a ^ (i32x4) b ^ k ^ c ^ d >> 1 ^ e >> 2 ^ f >> 3 ^ g >> 4 ^ h[5] ^ i >> 5 ^ (int) j ^ l >> 6;
}

static void extensions(void) {
    INTEGERS(u8x4, a * b + (c >> 3));
    INTEGERS(u8x4, __builtin_convertvector(a, f32x4));
    INTEGERS(i8x8, __builtin_convertvector(a, u64x8) - __builtin_convertvector(b < c, u64x8));
    INTEGERS(u8x16, a / (b | 1) + (a << (c & 7)) + a[k & 15]);
    INTEGERS(i8x32, ((a > b) & (c <= a)) | (a >> 2));
    INTEGERS(i16x8, __builtin_convertvector(a, i8x8));
    INTEGERS(i16x8, __builtin_shufflevector(a, b, 0, 9, 3, 3, 15, 2, 8, 1, 7, 6, 5, 4, 12, 13, 0, 0));
    INTEGERS(u16x32, __builtin_convertvector(a * b, i8x32));
    INTEGERS(u32x8, __builtin_shufflevector(a, b, 1, 3, 12, 14));
    INTEGERS(u64x8, a * b - (c >> 37));
    INTEGERS(i64x2, (a >> (k & 63)) ^ (b >= c) ^ (i64x2) ((__int128) a >> 9));
    INTEGERS(i32x4, many(a, (f32x4) b, k, c, b, a, c, b, AT(i8x8, integers.bytes, 3), a, k, c));
    INTEGERS(i32x4, __builtin_reduce_max(a) ^ __builtin_reduce_xor(b));
    SHOW(f32x4, floats, __builtin_convertvector(a / b - c, i32x4));
    SHOW(f32x4, floats, __builtin_convertvector(-a, f64x4) * 3);
    SHOW(f64x4, doubles, __builtin_convertvector(a + b, i32x4) + __builtin_convertvector(a < c, i32x4));
}

#ifdef __x86_64__
#include <immintrin.h>
#define I(expression) INTEGERS(__m128i, _mm_##expression)
#define Y(expression) INTEGERS(__m256i, _mm256_##expression)
#define BOTH(expression) I(expression); Y(expression)
#define F(expression) SHOW(__m128, floats, _mm_##expression)
#define D(expression) SHOW(__m128d, doubles, _mm_##expression)

static void baseline(void) {
    I(madd_epi16(a, b)); I(sad_epu8(a, b)); I(avg_epu8(a, b)); I(mulhi_epi16(a, b)); I(mulhi_epu16(a, b));
    I(mul_epu32(a, b)); I(packs_epi16(a, b)); I(packus_epi16(a, b)); I(packs_epi32(a, b)); I(adds_epi8(a, b));
    I(subs_epu16(a, b)); I(max_epu8(a, b)); I(movemask_epi8(a)); I(movemask_epi8(_mm_cmpeq_epi8(a, _mm_set1_epi8(k))));
    I(slli_epi16(a, 3)); I(srli_epi32(a, k)); I(srai_epi16(a, k)); I(sll_epi64(a, _mm_cvtsi32_si128(2 * k)));
    I(sra_epi32(a, b)); I(srli_si128(a, 5)); I(slli_si128(a, 3)); I(unpackhi_epi8(a, b)); I(shufflehi_epi16(a, 0x1b));
    I(cvtepi32_ps(a)); I(cvtepi32_pd(a)); I(cvttps_epi32((__m128) a)); I(cvtps_epi32((__m128) a));
    I(min_ps((__m128) a, (__m128) b)); I(max_ss((__m128) a, (__m128) b)); I(cmpnle_ps((__m128) a, (__m128) b));
    F(cmplt_ss(a, b)); F(movemask_ps(a)); F(cvtss_si32(a)); F(cvttss_si64(a)); F(sqrt_ps(a * a));
    D(cvtpd_epi32(a)); D(cvttpd_epi32(a)); D(cvtpd_ps(a)); D(cvtsd_si32(a)); D(max_pd(a, b));
}

__attribute__((target("avx2,fma"), noinline)) static __m256i wide(__m256i a, __m256i b) {
    return _mm256_sub_epi16(b, a);
}

__attribute__((target("avx2,fma"))) static void extended(void) {
    BOTH(shuffle_epi8(a, b)); BOTH(maddubs_epi16(a, b)); BOTH(mulhrs_epi16(a, b)); BOTH(sign_epi8(a, b));
    BOTH(hadd_epi16(a, b)); BOTH(hsub_epi32(a, b)); BOTH(hadds_epi16(a, b)); BOTH(alignr_epi8(a, b, 7));
    BOTH(blendv_epi8(a, b, c)); BOTH(packus_epi32(a, b)); BOTH(mul_epi32(a, b)); BOTH(abs_epi16(a));
    BOTH(sllv_epi32(a, b)); BOTH(srlv_epi64(a, b & 127)); BOTH(srav_epi32(a, b));
    BOTH(maskload_epi32((int *) floats, a));
    I(testz_si128(a, b & k)); I(testc_si128(a | k, a)); I(cvtepu8_epi32(a)); I(extract_epi8(a, 9));
    I(shuffle_epi8(a, _mm_set_epi8(-1, 3, 0, 9, 17, 2, 2, 2, 15, 14, -128, 1, 7, 7, 6, 5)));
    Y(packs_epi16(a, b)); Y(madd_epi16(a, b)); Y(sad_epu8(a, b)); Y(movemask_epi8(a)); Y(srai_epi32(a, k));
    Y(permutevar8x32_epi32(a, b)); Y(permute4x64_epi64(a, 0x39)); Y(permute2x128_si256(a, b, 0x21));
    Y(cvtepi8_epi16(_mm256_castsi256_si128(a))); Y(testnzc_si256(a, b)); Y(add_epi8(wide(a, b), c));
    INTEGERS(__m256i, (_mm256_maskstore_epi64((long long *) &c, a, b), c));
    F(round_ps(a, 9)); F(round_ss(a, b, 10)); F(hadd_ps(a, b)); F(addsub_ps(a, b)); F(blendv_ps(a, b, c));
    F(fmadd_ps(a, b, c)); D(hsub_pd(a, b));
    SHOW(__m256d, doubles, _mm256_cvtpd_epi32(a)); SHOW(__m256, floats, _mm256_cmp_ps(a, b, _CMP_GE_OQ));
}

static void intrinsics(void) {
    baseline();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) extended();
}
#else
#include <arm_neon.h>
#define U8(expression) INTEGERS(uint8x16_t, expression)
#define S16(expression) INTEGERS(int16x8_t, expression)
#define U32(expression) INTEGERS(uint32x4_t, expression)
#define F(expression) SHOW(float32x4_t, floats, expression)

static void intrinsics(void) {
    U8(vqaddq_u8(a, b)); U8(vrhaddq_u8(a, b)); U8(vhaddq_u8(a, b)); U8(vabdq_u8(a, b)); U8(vcntq_u8(a));
    U8(vmull_u8(vget_low_u8(a), vget_high_u8(b))); U8(vpaddlq_u8(a)); U8(vpmaxq_u8(a, b)); U8(vaddvq_u8(a));
    U8(vaddlvq_u8(a)); U8(vminv_u8(vget_low_u8(a))); U8(vqtbl1q_u8(a, b)); U8(vqtbx1q_u8(a, b, c >> 3));
    U8(vqtbl2q_u8(((uint8x16x2_t) {{a, b}}), c >> 2)); U8(vtbl1_u8(vget_low_u8(a), vget_low_u8(b) >> 4));
    U8(vextq_u8(a, b, 3)); U8(vbslq_u8(a, b, c)); U8(vsriq_n_u8(a, b, 3)); U8(vsliq_n_u8(a, b, 5));
    U8(vshlq_u8(a, (int8x16_t) b >> 3)); U8(vpadd_u8(vget_low_u8(a), vget_low_u8(b)));
    U8(vld3q_u8(integers.bytes)); U8(vld4_u8(integers.bytes)); U8(vld1q_u8_x2(integers.bytes));
    U8((vst3q_u8(integers.bytes, ((uint8x16x3_t) {{a, b, c}})), integers));
    S16(vqsubq_s16(a, b)); S16(vqdmulhq_s16(a, b)); S16(vqrdmulhq_s16(a, b)); S16(vqmovun_s16(a)); S16(vqmovn_s16(a));
    S16(vqrshrun_n_s16(a, 4)); S16(vqshrn_n_s16(a, 3)); S16(vrshrn_n_s16(a, 8)); S16(vrshrq_n_s16(a, 5));
    S16(vrshlq_s16(a, b)); S16(vabdq_s16(a, b)); S16(vrhaddq_s16(a, b)); S16(vmaxvq_s16(a)); S16(vaddlvq_s16(a));
    S16(vmlal_s16((int32x4_t) c, vget_low_s16(a), vget_low_s16(b))); S16(vabsq_s16(a)); S16(vld2q_s16((int16_t *) &integers));
    U8(vhsubq_u8(a, b)); U8(vqshlq_u8(a, (int8x16_t) b >> 3)); U8(vld3_dup_u8(integers.bytes + k));
    U8(vld2q_lane_u8(integers.bytes + k, ((uint8x16x2_t) {{a, b}}), 11));
    S16((vst4q_lane_s16((int16_t *) &integers, ((int16x8x4_t) {{a, b, c, a}}), 5), integers));
    S16(vhsubq_s16(a, b)); S16(vqshlq_s16(a, b >> 10)); S16(vqshlq_n_s16(a, 3)); S16(vqdmulhq_lane_s16(a, vget_low_s16(b), 2));
    U32(vqmovn_u32(a)); U32(vqrshrn_n_u32(a, 7)); U32(vpadalq_u32((uint64x2_t) a, b)); U32(vpaddl_u32(vget_low_u32(a)));
    U32(vcvtq_s32_f32((float32x4_t) a)); U32(vcvtq_u32_f32((float32x4_t) a)); U32(vrev64q_u32(a));
    F(vmaxq_f32(a, b)); F(vminnmq_f32(a, b)); F(vaddvq_f32(a)); F(vpadd_f32(vget_low_f32(a), vget_high_f32(b)));
    F(vfmaq_f32(a, b, c)); F(vcvtnq_s32_f32(a)); F(vrndnq_f32(a)); F(vabdq_f32(a, b)); F(vmaxvq_f32(a));
}
#endif

int main(void) {
    extensions();
    intrinsics();
}
