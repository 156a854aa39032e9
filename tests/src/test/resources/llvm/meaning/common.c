// prints: intact 0
// flags: -fcommon
/* The other file's `buffer` is larger and more aligned, and so is the one that both get. */
#include <stdint.h>
#include <stdio.h>
char buffer[8];
char after[8];
void fill(void);
int main(void) {
    char *volatile address = buffer;
    sprintf(after, "intact");
    fill();
    printf("%s %d\n", after, (int)((uintptr_t)address % 256));
}
