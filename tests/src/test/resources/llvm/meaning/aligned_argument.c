// prints: 0 7 0 7
/* A struct that is aligned to 32 bytes and passed by value must arrive aligned; va_arg counts on that.
   Prints "0 7" twice. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#define NI __attribute__((noinline))
struct quad { _Alignas(32) long v[4]; };
NI int misalignment(struct quad q) { void *volatile p = &q; return (uintptr_t)p % 32; }
NI long first(int n, ...) { va_list l; va_start(l, n); struct quad q = va_arg(l, struct quad); va_end(l); return q.v[0]; }
NI void test(void) { struct quad q = {{7, 8, 9, 10}}; printf("%d %ld\n", misalignment(q), first(1, q)); }
NI void deeper(void) { test(); fflush(stdout); }
int main(void) { test(); deeper(); }
