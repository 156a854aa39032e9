#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

/* Prints all that a process inherits. */
int main(int argc, char **argv, char **environment) {
  sigset_t mask;
  sigprocmask(SIG_BLOCK, NULL, &mask);
  for (int signal = 1; signal <= 64; signal++) {
    struct sigaction action = {0};
    sigaction(signal, NULL, &action);
    printf("%d:%ld,%x,%d ", signal, (long)action.sa_handler, action.sa_flags, sigismember(&mask, signal));
  }
  stack_t stack;
  sigaltstack(NULL, &stack);
  printf("\nalternate stack %d\nlimits", stack.ss_flags);
  for (int resource = 0; resource < RLIM_NLIMITS; resource++) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    printf(" %ld/%ld", (long)limit.rlim_cur, (long)limit.rlim_max);
  }
  printf("\ndescriptors");
  for (int descriptor = 0; descriptor < 1024; descriptor++) {
    if (fcntl(descriptor, F_GETFD) >= 0) printf(" %d", descriptor);
  }
  int next = open(argv[1], O_RDONLY);
  char name[32], first[3] = {0};
  sprintf(name, "/dev/fd/%d", next);
  read(open(name, O_RDONLY), first, 2);
  printf("\nnext %d has %s\n", next, first);
  while (*environment) puts(*environment++);
}
