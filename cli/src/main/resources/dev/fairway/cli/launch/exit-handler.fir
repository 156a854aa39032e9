; Holds a process open while Java does its last work. See ExitHandler, which also sets up the semaphores.
fir 1

data @turn = zero 64
data @request = zero 64
data @answer = zero 64
data @has_failed = i32 0

internal data @is_over = i32 0
internal constant @all = i64 -1, zero 120
internal constant @timeout = "fairway: error: no profile was written, as the program ended while it held a lock of the C library\n\0"

; Has Java do its work, unless this is a child, or that work has been done for the last time. This thread may have been stopped
; in malloc, for whose lock Java would wait for ever. Then it calls %then, if that is not null, which should end the
; process. One thread asks at a time, so no other can end it meanwhile.
c function @run_java(%is_final: bool, %then: ptr, %argument: i32) {
    %process = call c @getpid() -> i32
    %is_child = ne %process, ${PROCESS}
    branch %is_child, done, queue
queue:
    %errno = call c @__errno_location() -> ptr
    %error = load i32 %errno
    %mask = slot 128
    call c @pthread_sigmask(i32 ${SIG_SETMASK}, @all, %mask) -> i32
    jump take_turn
take_turn:
    %status = call c @sem_wait(@turn) -> i32
    %is_interrupted = ne %status, 0
    branch %is_interrupted, take_turn, own_turn
own_turn:
    %over = load i32 @is_over
    %is_over = ne %over, 0
    branch %is_over, finished, ask
ask:
    %final = zext %is_final to i32
    store @is_over, %final
    call c @sem_post(@request) -> i32
    jump wait(60000)
wait(%milliseconds: i32):
    call c @usleep(i32 1000) -> i32
    %waiting = call c @sem_trywait(@answer) -> i32
    %is_answered = eq %waiting, 0
    branch %is_answered, finished, unanswered
unanswered:
    %left = sub %milliseconds, 1
    %has_time = ne %left, 0
    branch %has_time, wait(%left), give_up
give_up:
    store @is_over, i32 1
    store @has_failed, i32 1
    %length = call c @strlen(@timeout) -> i64
    call c @write(i32 2, @timeout, %length) -> i64
    jump finished
finished:
    %has_more = ne %then, null
    branch %has_more, more, leave
more:
    call c %then(%argument)
    store @is_over, i32 0
    jump leave
leave:
    call c @sem_post(@turn) -> i32
    call c @pthread_sigmask(i32 ${SIG_SETMASK}, %mask, ptr null) -> i32
    store %errno, %error
    jump done
done:
    return
}

c function @after_trap() {
    call @run_java(true, null, 0)
    return
}

c function @before_exec() {
    call @run_java(false, null, 0)
    return
}

; If the work has failed, Java has said why, and the process ends with 1.
c function @before_exit() {
    call @run_java(true, null, 0)
    %has_failed = call @failed_here()
    branch %has_failed, fail, done
fail:
    call c @_exit(i32 1) no_return
    unreachable
done:
    return
}

c function @at_exit() {
    call @run_java(true, null, 0)
    %has_failed = call @failed_here()
    branch %has_failed, fail, done
fail:
    call c @fflush(ptr null) -> i32
    call c @_exit(i32 1) no_return
    unreachable
done:
    return
}

internal c function @failed_here() -> bool {
    %process = call c @getpid() -> i32
    %is_parent = eq %process, ${PROCESS}
    %failed = load i32 @has_failed atomic
    %has_failed = ne %failed, 0
    %result = and %is_parent, %has_failed
    return %result
}
