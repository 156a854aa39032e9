#define _GNU_SOURCE
#include <assert.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Calls work() 77 times, closes all descriptors but the first three, and ends in the way that its argument names. */

static volatile int calls;
static pthread_t first;

__attribute__((noinline)) void work(void) { calls++; }

static void note(int signal) { write(1, "handled ", 8); }

static void note_and_die(int signal_number) {
  note(signal_number);
  signal(signal_number, SIG_DFL);
  raise(signal_number);
}

static void farewell(void) { printf("exit"); }

static void destroy(void *value) { printf("destroyed "); }

static void *outlive(void *unused) {
  void *result;
  pthread_join(first, &result);
  printf("joined %s ", (char *)result);
  return NULL;
}

static void *crash(void *address) { return *(void *volatile *)address; }

static int descend(int depth) {
  volatile char frame[100] = {0};
  return descend(depth + 1) + frame[depth % 100];
}

int main(int argc, char **argv) {
  for (int i = 0; i < 77; i++) work();
  closefrom(3);
  pthread_t other;
#define IF(name) if (strcmp(argv[1], name) == 0)
  IF("_exit") _exit(3);
  IF("quick_exit") quick_exit(4);
  IF("exit_group") syscall(SYS_exit_group, 5);
  IF("raw exit") syscall(SYS_exit, 6);
  IF("exec") {
    execl("/nowhere", "nowhere", NULL);
    execlp("sh", "sh", "-c", "printf %s \"$*\"", "sh", "1", "2", "3", "4", "5", "6", "7", "8", NULL);
  }
  IF("kill") kill(getpid(), SIGTERM), pause();
  IF("reraise") signal(SIGINT, note_and_die), raise(SIGINT);
  IF("one-shot") sysv_signal(SIGALRM, note), raise(SIGALRM), raise(SIGALRM);
  IF("abort") signal(SIGABRT, note), abort();
  IF("fault") crash(NULL);
  IF("handled fault") signal(SIGSEGV, note_and_die), crash(NULL);
  IF("thread's fault") pthread_create(&other, NULL, crash, NULL), pthread_join(other, NULL);
  IF("overflow") descend(0);
  IF("pthread_exit") {
    pthread_key_t key;
    pthread_key_create(&key, destroy);
    pthread_setspecific(key, &key);
    atexit(farewell);
    first = pthread_self();
    pthread_create(&other, NULL, outlive, NULL);
    pthread_exit("result");
  }
  return 99;
}
