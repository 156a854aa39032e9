// prints: 1 1 1 1
/* The inline assembly of portable libraries, in the spellings that they use. */
#include <stdint.h>
#include <stdio.h>

#ifdef __x86_64__
#include <cpuid.h>
#include <x86intrin.h>

static int identifies(void) {
  unsigned a, b, c, d, plain[4], moved, pushed;
  __get_cpuid(0, &a, &b, &c, &d);
  __asm__("cpuid" : "=a"(plain[0]), "=b"(plain[1]), "=c"(plain[2]), "=d"(plain[3]) : "a"(0), "c"(0));
  __asm__("movq %%rbx, %%rsi; cpuid; xchgq %%rbx, %%rsi" : "=S"(moved), "=a"(a) : "1"(0) : "rcx", "rdx");
  __asm__("pushq %%rbx\n\txorl %%eax, %%eax\n\tcpuid\n\tmovl %%ebx, %%eax\n\tpopq %%rbx" : "=a"(pushed) : : "rcx", "rdx");
  return b != 0 && b == plain[1] && c == plain[2] && d == plain[3] && moved == b && pushed == b;
}

static int saves_sse(void) {
  unsigned a, b, c, d, low, high;
  __cpuid(1, a, b, c, d);
  if (!(c & bit_OSXSAVE)) return 1;
  __asm__(".byte 0x0f, 0x01, 0xd0" : "=a"(low), "=d"(high) : "c"(0));
  __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
  return a == low && (low & 3) == 3;
}

static uint64_t now(void) {
  uint64_t both;
  __asm__ volatile("rdtsc; shl $32, %%rdx; or %%rdx, %0" : "=a"(both) : : "rdx");
  return both;
}

static uint64_t later(void) { return __rdtsc(); }

static void wait(void *p) {
  __asm__ volatile("pause" ::: "memory");
  __asm__ volatile("rep; nop");
  _mm_pause();
}
#else
static int identifies(void) {
  uint64_t frequency;
  __asm__("mrs %0, cntfrq_el0" : "=r"(frequency));
  return frequency > 0;
}

static int saves_sse(void) { return 1; }

static uint64_t now(void) {
  uint64_t count;
  __asm__ volatile("isb; mrs %0, cntvct_el0" : "=r"(count));
  return count;
}

#define later now

static void wait(void *p) {
  __asm__ volatile("yield" ::: "memory");
  __asm__ volatile("prfm pldl1keep, %0" : : "Q"(*(char *)p));
  __builtin_arm_yield();
}
#endif

int main(void) {
  uint64_t start = now();
  __asm__(".p2align 5\nnop");
  for (int i = 0; i < 100000; i++) wait(&start);
  uint64_t end = later();
  printf("%d %d %d %d\n", identifies(), saves_sse(), end > start, end - start < 1ull << 40);
}
