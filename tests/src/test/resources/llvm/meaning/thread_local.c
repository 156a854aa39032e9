// prints: 17 18 19 7 kept 0 1 40 41 3
// flags: -fPIC
/* Each thread has its own copies, which start as they are written, and outlive the destructors of its keys. */
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>

extern _Thread_local int shared;
int *shared_in_peer(void);

static const char *const words[] = {"lost", "kept"};
static _Thread_local const char *const *word = &words[1];
static _Thread_local _Alignas(128) char large[1 << 20];
_Thread_local long counter = 7;
__attribute__((tls_model("initial-exec"))) static _Thread_local int a = 40, b = 41, c, d;
static pthread_key_t key;
static long at_end[3];

static void destroy(void *index) { at_end[(intptr_t)index - 1] = counter; }

static void *work(void *index) {
  pthread_setspecific(key, index);
  for (int i = 0; i < 3000000; i++) counter += i % 300000 == large[i & 0xFFFFF];
  counter += (intptr_t)index - 1;
  word--, large[5] = 9, shared = 0, a = 0;
  return 0;
}

/* No table can hold these addresses. */
__attribute__((noinline)) int *choose(int which) {
  switch (which) {
  case 0: return &a;
  case 1: return &b;
  case 2: return &c;
  case 3: return &d;
  default: return &shared;
  }
}

int main(void) {
  pthread_t threads[3];
  pthread_key_create(&key, destroy);
  for (intptr_t i = 0; i < 3; i++) pthread_create(&threads[i], 0, work, (void *)(i + 1));
  for (int i = 0; i < 3; i++) pthread_join(threads[i], 0), printf("%ld ", at_end[i]);
  volatile uintptr_t address = (uintptr_t)large;
  printf("%ld %s %d %d ", counter, *word, large[5] + (int)(address % 128), &shared == shared_in_peer());
  printf("%d %d %d\n", *choose(0), *choose(1), *choose(4));
}
