// prints: 1000 0 333
// flags: -ffreestanding
int printf(const char *, ...);
static char from[1000], to[1001], filled[334];
static int count(const char *p, int n, char wanted) { int c = 0; while (n--) c += *p++ == wanted; return c; }
int main(void) {
    volatile char nine = 9;
    __builtin_memset_inline(from, 5, sizeof from);
    __builtin_memcpy_inline(to, from, sizeof from);
    __builtin_memset_inline(filled, nine, 333);
    printf("%d %d %d\n", count(to, 1001, 5), to[1000], count(filled, 334, 9));
    return 0;
}
