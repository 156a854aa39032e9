; Lets main's thread end before the process does. See Takeover, which also sets the data.
fir 1

data @jvm_threads = i64 0       ; a list of i32s, which ends in -1

internal data @jvm_keys = i64 0
internal data @other_keys = i64 0
internal constant @all = i64 -1, zero 120
internal constant @tasks = "/proc/self/task\0"

c function @attached(%buffer: ptr) {
    call c @_pthread_cleanup_push(%buffer, @main_has_ended, ptr null)
    %keys = call @keys_in_use()
    store @jvm_keys, %keys
    return
}

c function @starting() {
    %keys = call @keys_in_use()
    %jvm_keys = load i64 @jvm_keys
    %other_keys = xor %keys, %jvm_keys
    store @other_keys, %other_keys
    return
}

; Returns the set of the first 64 keys for which this thread has a value.
internal c function @keys_in_use() -> i64 {
entry:
    jump loop(63, 0)
loop(%key: i32, %higher: i64):
    %value = call c @pthread_getspecific(%key) -> ptr
    %is_used = ne %value, null
    %bit = zext %is_used to i64
    %shifted = shl %higher, 1
    %keys = or %shifted, %bit
    %next = sub %key, 1
    %more = sge %next, 0
    branch %more, loop(%next, %keys), done
done:
    return %keys
}

; Runs after pthread_exit. It drops the thread-specific values that were set between attaching and the program's start:
; JNA's destructor would try to detach the thread, and complain.
;
; The C library calls exit when the last thread ends, but it counts the JVM's too. So another thread waits for the
; program's. A child of fork has no others.
internal c function @main_has_ended(%unused: ptr) {
entry:
    %all = load i64 @other_keys
    jump loop(%all)
loop(%keys: i64):
    %is_empty = eq %keys, 0
    branch %is_empty, dropped, drop
drop:
    %lowest = ctz %keys
    %key = trunc %lowest to i32
    call c @pthread_setspecific(%key, ptr null) -> i32
    %below = sub %keys, 1
    %rest = and %keys, %below
    jump loop(%rest)
dropped:
    %process = call c @getpid() -> i32
    %is_child = ne %process, ${PROCESS}
    branch %is_child, done, start
start:
    %thread = slot 8
    call c @pthread_create(%thread, ptr null, @exit_last, ptr null) -> i32
    jump done
done:
    return
}

internal c function @exit_last(%unused: ptr) -> ptr {
    call @outlive_threads()
    call c @exit(i32 0) no_return
    unreachable
}

; Returns when this is the last thread but the JVM's. It takes no signal meanwhile, and no descriptor.
c function @outlive_threads() {
entry:
    %mask = slot 128
    call c @pthread_sigmask(i32 ${SIG_SETMASK}, @all, %mask) -> i32
    %status = slot 256
    %threads = load ptr @jvm_threads
    jump look
look:
    ; The folder has a link for each thread, and two more. 4 is STATX_NLINK.
    call c variadic @syscall(i64 ${STATX}, i32 0, @tasks, i32 0, i32 4, %status) -> i64
    %links_field = offset %status, 16
    %links = load i32 %links_field
    %count = sub %links, 2
    jump loop(%threads, %count)
loop(%at: ptr, %left: i32):
    %thread = load i32 %at
    %is_end = slt %thread, 0
    branch %is_end, counted, probe
probe:
    %error = call c variadic @syscall(i64 ${TGKILL}, i32 ${PROCESS}, %thread, i32 0) -> i64
    %is_alive = eq %error, 0
    %alive = zext %is_alive to i32
    %fewer = sub %left, %alive
    %next = offset %at, 4
    jump loop(%next, %fewer)
counted:
    %is_alone = sle %left, 1
    branch %is_alone, done, wait
wait:
    call c @usleep(i32 2000) -> i32
    jump look
done:
    call c @pthread_sigmask(i32 ${SIG_SETMASK}, %mask, ptr null) -> i32
    return
}
