#define _GNU_SOURCE
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Closes its descriptors in each way, puts a pipe in their place, and recovers from faults, all while it gets hot. */

static sigjmp_buf back;

static void recover(int signal) { siglongjmp(back, 1); }

int main(int argc, char **argv) {
  for (int descriptor = 3; descriptor < 2000; descriptor++) close(descriptor);
  close_range(3, ~0U, 0);
  closefrom(3);
  int ends[2];
  pipe2(ends, O_NONBLOCK);
  for (int descriptor = 5; descriptor < 200; descriptor++) {
    if (descriptor != ends[1]) dup2(ends[0], descriptor);
  }
  write(ends[1], "kept", 4);
  signal(SIGSEGV, recover);
  unsigned sum = 0;
  volatile int faults = 0;
  for (int round = 0; round < atoi(argv[1]); round++) {
    if (sigsetjmp(back, 1) == 0) *(volatile int *)(long)argc = 0;
    faults++;
  }
  for (unsigned i = 0; i < 1000 + 2000000u * faults; i++) sum = sum * 31 + (i % 7 ? i : 3);
  char text[8] = {0};
  read(ends[0], text, 7);
  printf("%d %d %s %d %u\n", ends[0], ends[1], text, faults, sum);
}
