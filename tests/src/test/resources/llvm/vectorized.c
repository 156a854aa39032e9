/* Each function's one loop or block is vectorised, or the comment before it gives the reason why not. */
#include <stdint.h>
#include <stdlib.h>
typedef struct { float x, y, z, w; } Point;
void effect(void);

void map(float *a, float *b, int n) { for (int i = 0; i < n; i++) a[i] += 2 * b[i]; }
long widening_sum(int16_t *a, int n) { long s = 0; for (int i = 0; i < n; i++) s += a[i]; return s; }
int least(int *a, int n) { int m = 9; for (int i = 0; i < n; i++) if (a[i] < m) m = a[i]; return m; }
void choose(int *a, int *b, int n) { for (int i = 0; i < n; i++) if (b[i] > 0) a[i] = b[i]; else a[i] = 7; }
void backwards(int *a, int *b, long n) { for (long i = n - 1; i >= 0; i--) a[i] = b[i] * 3; }
void interleaved(float *a, float *b, int n) { for (int i = 0; i < n; i++) a[i] = b[2 * i] * b[2 * i + 1]; }
void saturate(uint8_t *a, uint8_t *b, int n) { for (int i = 0; i < n; i++) { int x = a[i] + b[i]; a[i] = x > 255 ? 255 : x; } }
long search(char *a) { long i = 0; while (a[i] != ',') i++; return i; }
void delayed(int *restrict a, int *b, int n) { int t = 0; for (int i = 0; i < n; i++) a[i] = t + b[i], t = b[i]; }
void invariant_branch(int *a, int n, int c) { for (int i = 0; i < n; i++) if (c) a[i] += 1; else a[i + 1] *= 2; }
struct Text { char *bytes; long length; };
void through_fields(struct Text *t) { for (long i = 0; i < t->length; i++) t->bytes[i] ^= 32; }
float loose_sum(float *a, int n) { _Pragma("clang fp reassociate(on)") float s = 0; for (int i = 0; i < n; i++) s += a[i]; return s; }
void fields(Point *restrict p, Point *q, float k) { p->x += k * q->x, p->y += k * q->y, p->z += k * q->z, p->w += k * q->w; }

// rounds differently
float exact_sum(float *a, int n) { float s = 0; for (int i = 0; i < n; i++) s += a[i]; return s; }
// depends on the iteration before
void prefix(int *a, int n) { for (int i = 1; i < n; i++) a[i] += a[i - 1]; }
// touches what one just before it does
void near(int *a, long n) { for (long i = 2; i < n; i++) a[i] += a[i - 2]; }
// makes a call
void calling(int n) { for (int i = 0; i < n; i++) effect(); }
// computed index
void histogram(int *a, int *b, int n) { for (int i = 0; i < n; i++) a[b[i]]++; }
