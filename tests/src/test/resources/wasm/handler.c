/* Another library with a handler of SIGSEGV. It mends its own faults, and hands the others on. */
#include <signal.h>
#include <stddef.h>
#include <sys/mman.h>

#define BYTES 65536

static struct sigaction former;
static volatile char *page;
static volatile int mended;

static void handle(int signal, siginfo_t *info, void *context) {
    if (info->si_addr == page) {
        mprotect((void *)page, BYTES, PROT_READ);
        mended++;
    } else {
        former.sa_sigaction(signal, info, context);
    }
}

void install(void) {
    struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO};
    page = mmap(NULL, BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    sigaction(SIGSEGV, &action, &former);
}

void uninstall(void) {
    sigaction(SIGSEGV, &former, NULL);
}

int fault(void) {
    mprotect((void *)page, BYTES, PROT_NONE);
    return *page + mended;
}

void crash(void) {
    *(volatile int *)16 = 0;
}
