_Thread_local int shared = 3;

int *shared_in_peer(void) { return &shared; }
