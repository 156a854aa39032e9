// Initialisers, linkage, atomics, volatile data and empty asm.
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

struct node { struct node *next; const char *name; short numbers[3]; float weight; };
extern struct node ring[2];
struct node ring[2] = {{ring + 1, "größe" + 2, {1, -2}, 0.1f}, {ring, "\"tab\t\\", {[2] = 7}, -1e30f}};
static short *inside = &ring[1].numbers[2];
static uintptr_t as_number = (uintptr_t)&ring[1] + 3;
static union { char letter; double real; void *address; } choices[] = {{'a'}, {.real = 2.5}, {.address = &inside}};
static struct __attribute__((packed)) { char tag; int (*print)(const char *); __int128 big; } packed = {1, puts, -3};
static struct { char tag; __int128 big; } spaced = {2, (__int128)5 << 90};
static struct { int count; char text[]; } flexible = {3, "abc"};
static _Alignas(256) char page[300] = {[200] = 9};
static max_align_t never_computed_with;
static int sparse[5000] = {1, 2, [4000] = 3};
int größe = 4;

int original(int x) { return x + 1; }
int other_name(int) __attribute__((alias("original")));
extern int other_size __attribute__((alias("größe")));
int renamed(int) __asm__("original");
__attribute__((weak)) int replaceable(void) { return 6; }
__attribute__((visibility("hidden"))) int hidden = 8;
extern int absent(void) __attribute__((weak));
extern inline __attribute__((gnu_inline, always_inline)) int only_inline(int x) { return x * 3; }

__attribute__((constructor(200))) static void second(void) { puts("second"); }
__attribute__((constructor(101))) static void first(void) { puts("first"); }
__attribute__((destructor)) static void last(void) { puts("last"); }

static void atomics(void) {
    static atomic_int counter = 5;
    static _Atomic unsigned char bits = 0xF0;
    static _Atomic double real = 1.5;
    static _Atomic(struct node *) head;
    static atomic_flag lock = ATOMIC_FLAG_INIT;
    static long plain = -7;
    static float sum = 1;
    int expected = 4;
    printf("%d", atomic_fetch_add(&counter, 3));
    printf(" %d", atomic_fetch_sub_explicit(&counter, 1, memory_order_relaxed));
    printf(" %d", atomic_compare_exchange_strong(&counter, &expected, 0));
    while (!atomic_compare_exchange_weak(&counter, &expected, expected * 2)) continue;
    bits |= 3, bits &= 0x7E, bits ^= 0x81, real *= 3, counter *= 3;
    atomic_store(&head, ring), atomic_thread_fence(memory_order_seq_cst), atomic_signal_fence(memory_order_acquire);
    printf(" %d %d %g %d", counter, bits, real, atomic_exchange(&head, NULL) == ring);
    printf(" %d", atomic_flag_test_and_set(&lock));
    printf(" %d", atomic_flag_test_and_set(&lock));
    printf(" %ld", __atomic_fetch_nand(&plain, 12, __ATOMIC_SEQ_CST));
    printf(" %ld", __atomic_max_fetch(&plain, 3, __ATOMIC_SEQ_CST));
    __atomic_fetch_add(&sum, 0.25f, __ATOMIC_SEQ_CST);
    printf(" %g\n", sum);
}

static void barriers(void) {
    int x = hidden, y = 2, in_memory = 3;
    volatile struct node copy = ring[0];
    _Alignas(128) char local[10] = "aligned";
    __asm__ volatile("" ::: "memory");
    __asm__("" : "+r"(x));
    __asm__("" : "+r"(x), "+r"(y), "+m"(in_memory));
    __asm__ volatile("" : : "r"(local) : "memory");
    struct { unsigned narrow, neighbour; } pair = {0, 5};
    __asm__("" : "=g"(pair.narrow) : "0"(&pair));
    copy.numbers[0] += pair.neighbour;
    printf("%d %d %d %d %s %d\n", x, y, in_memory, copy.numbers[0], local, (int)((uintptr_t)local % 128));
}

struct point { int x, y; };
struct box { struct point low, high; };

static __attribute__((noinline)) int overlap(struct box *box, struct point *point, int *number, char *bytes) {
    box->high.y = 1;
    point->y += 2;
    *number += box->high.y;
    bytes[0] += 4;
    return box->high.y + point->y;
}

int main(void) {
    struct box box = {0};
    printf("%s %s %d %g %g\n", ring->name, ring->next->name, *inside, ring->weight, ring[1].weight);
    printf("%d %c %g %d\n", (int)(as_number - (uintptr_t)ring), choices[0].letter, choices[1].real,
           choices[2].address == &inside);
    packed.print(flexible.text);
    printf("%d %d %d %d\n", (int)packed.big, (int)(spaced.big >> 89), page[200], (int)((uintptr_t)page % 256));
    printf("%d %d\n", sparse[4000] + sparse[4999], *(volatile char *)&never_computed_with);
    größe++;
    printf("%d %d %d %d %d\n", other_name(1), renamed(2), replaceable(), absent ? absent() : -1, only_inline(hidden));
    printf("%d %d\n", *(volatile int *)&other_size, overlap(&box, &box.high, &box.high.y, (char *)&box.high.y));
    atomics();
    barriers();
}
