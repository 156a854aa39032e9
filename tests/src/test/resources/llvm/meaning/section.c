// prints: one two three 3 7 1
/* Tables that a linker puts together from several files, and a function in a section of its own. */
#include <stdio.h>
typedef struct { const char *name; long uses; } entry;
#define REGISTER(n) static entry n __attribute__((used, section("plugins"))) = {#n}
REGISTER(one);
REGISTER(two);
extern entry __start_plugins[], __stop_plugins[];
extern const char __start_quick[], __stop_quick[];
__attribute__((section("quick"), noinline)) int seven(void) { return 7; }
int main(void) {
    entry *volatile first = __start_plugins;
    int (*volatile address)(void) = seven;
    for (entry *each = first; each < __stop_plugins; each++) printf("%s ", each->name);
    one.uses = 1;
    __start_plugins[0].uses = 7;
    printf("%d %ld ", (int)(__stop_plugins - first), one.uses);
    printf("%d\n", (const char *)address >= __start_quick && (const char *)address < __stop_quick);
}
