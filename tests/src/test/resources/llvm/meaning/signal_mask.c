// siglongjmp restores the signal mask if, and only if, sigsetjmp was asked to save it.
// prints: 0 1
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>

static int is_blocked_after_jump(int saves_mask) {
    sigjmp_buf buffer;
    sigset_t set;
    if (!sigsetjmp(buffer, saves_mask)) {
        sigemptyset(&set);
        sigaddset(&set, SIGUSR1);
        sigprocmask(SIG_BLOCK, &set, NULL);
        siglongjmp(buffer, 1);
    }
    sigprocmask(SIG_BLOCK, NULL, &set);
    return sigismember(&set, SIGUSR1);
}

int main(void) {
    printf("%d\n", is_blocked_after_jump(1));
    printf("%d\n", is_blocked_after_jump(0));
}
