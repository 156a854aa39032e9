; A stand-in for syscall, through which a program can end without the C library. See Takeover, which sets the data.
fir 1

data @main_thread = i32 0
data @outlive_threads = i64 0
data @before_exit = i64 0       ; a function, or null
data @before_exec = i64 0       ; a function, or null

c function @stand_in.syscall(%number: i64, %a: i64, %b: i64, %c: i64, %d: i64, %e: i64, %f: i64) -> i64 {
    %short = trunc %number to i32
    switch %short {
        ${EXIT}: thread_ends
        ${EXIT_GROUP}: notify(@before_exit, %number)
        ${EXECVE}: notify(@before_exec, %number)
        ${EXECVEAT}: notify(@before_exec, %number)
        default: pass(%number)
    }
thread_ends:
    %thread = call c variadic @syscall(i64 ${GETTID}) -> i32
    %main = load i32 @main_thread
    %is_main = eq %thread, %main
    branch %is_main, main_ends, pass(%number)
main_ends:
    %outlive = load ptr @outlive_threads
    call c %outlive()
    jump notify(@before_exit, ${EXIT_GROUP})
notify(%cell: ptr, %ending: i64):
    %function = load ptr %cell
    %is_set = ne %function, null
    branch %is_set, set, pass(%ending)
set:
    call c %function()
    jump pass(%ending)
pass(%real: i64):
    %result = call c variadic @syscall(%real, %a, %b, %c, %d, %e, %f) -> i64
    return %result
}
