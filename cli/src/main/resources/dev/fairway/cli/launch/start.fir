; The thread of a program's main, from its start to its end. See Takeover; Java sets the data.
fir 1

data @machine = i64 0           ; the JavaVM
data @runnable = i64 0          ; what the thread does in Java
data @run_method = i64 0
data @program = i64 0           ; the C function that runs the program, and returns only after a trap
data @attach_hook = i64 0       ; hooks are functions, or null; this one gets some stack that it may keep
data @signal_hook = i64 0
data @start_hook = i64 0
data @trap_hook = i64 0
data @mask = zero 128           ; the signals that the program starts with blocked
data @ignored = i64 0           ; those that it starts with ignored
data @untouched = i64 0         ; those that keep their actions
data @to_close = i64 0          ; a list of the JVM's descriptors. Lists hold i32s, and end in -1.
data @to_reopen = i64 0         ; a list of those that Java needs after a trap
data @keeper = zero 64          ; a format for the name of a descriptor of a thread that still has them

internal data @fault_actions = zero 608
internal constant @faults = i32 4, 7, 8, 11
internal constant @all = i64 -1, zero 120

; A thread that ends through pthread_exit stays attached, and the collector goes on reading its Java frames. The gap
; keeps them clear of the destructors that then run at the top of the stack.
c function @thread(%unused: ptr) -> ptr {
    %gap = stack_allocate 262144

    %machine = load ptr @machine
    %invocations = load ptr %machine
    %attach_slot = offset %invocations, ${ATTACH}
    %attach = load ptr %attach_slot
    %result = slot 8
    %status = call c %attach(%machine, %result, ptr null) -> i32
    %failed = ne %status, 0
    branch %failed, leave, attached
attached:
    %hook = load ptr @attach_hook
    %has_hook = ne %hook, null
    branch %has_hook, hook, run
hook:
    call c %hook(%gap)
    jump run
run:
    %environment = load ptr %result
    %functions = load ptr %environment
    %call_slot = offset %functions, ${CALL_VOID_METHOD}
    %call = load ptr %call_slot
    %runnable = load ptr @runnable
    %method = load ptr @run_method
    call c %call(%environment, %runnable, %method, ptr null)
    jump leave
leave:
    call c @abort() no_return
    unreachable
}

; Gives this thread the descriptors, signal actions and mask that the process began with. From here on, no Java may run
; on it, unless the signal hook provides for that.
c function @enter() {
entry:
    %descriptors = load ptr @to_close
    call @close_all(%descriptors)
    call @exchange_fault_actions(false)
    %action = slot 32
    fill %action, 0, 32
    %ignored = load i64 @ignored
    %untouched = load i64 @untouched
    jump loop(0)
loop(%bit: i64):
    %signal = add %bit, 1
    %untouched_low = lshr %untouched, %bit
    %is_untouched = trunc %untouched_low to bool
    branch %is_untouched, next, reset
reset:
    ; SIG_IGN is 1 and SIG_DFL 0. The C library's sigaction would add a flag.
    %ignored_low = lshr %ignored, %bit
    %handler = and %ignored_low, 1
    store %action, %handler
    call c variadic @syscall(i64 ${RT_SIGACTION}, %signal, %action, ptr null, i64 8) -> i64
    jump next
next:
    %more = ult %signal, 64
    branch %more, loop(%signal), done
done:
    call @call_if_set(@signal_hook)
    call @call_if_set(@start_hook)
    call c @pthread_sigmask(i32 ${SIG_SETMASK}, @mask, ptr null) -> i32
    return
}

; Runs a compiled program. After a trap, it makes this thread fit for Java again, which then reports the trap.
c function @run() {
entry:
    call @enter()
    %program = load ptr @program
    call c %program()
    call c @fflush(ptr null) -> i32
    call c @pthread_sigmask(i32 ${SIG_SETMASK}, @all, ptr null) -> i32
    call @call_if_set(@trap_hook)
    call @exchange_fault_actions(true)
    %blocked = slot 128
    store %blocked, i64 ${NO_FAULTS}
    call c @pthread_sigmask(i32 ${SIG_SETMASK}, %blocked, ptr null) -> i32
    call @unshare_descriptors()
    %name = slot 80
    %descriptors = load ptr @to_reopen
    jump loop(%descriptors)
loop(%at: ptr):
    %descriptor = load i32 %at
    %next = offset %at, 4
    %is_end = slt %descriptor, 0
    branch %is_end, done, reopen
reopen:
    call c @close(%descriptor) -> i32
    call c variadic @sprintf(%name, @keeper, %descriptor) -> i32
    %opened = call c variadic @open(%name, i32 0) -> i32
    %is_in_place = eq %opened, %descriptor
    branch %is_in_place, loop(%next), move
move:
    call c @dup2(%opened, %descriptor) -> i32
    call c @close(%opened) -> i32
    jump loop(%next)
done:
    return
}

internal c function @call_if_set(%cell: ptr) {
    %function = load ptr %cell
    %is_set = ne %function, null
    branch %is_set, set, done
set:
    call c %function()
    jump done
done:
    return
}

; Saves the JVM's actions for faults, or puts them back.
internal c function @exchange_fault_actions(%restores: bool) {
entry:
    jump loop(@faults, @fault_actions)
loop(%fault: ptr, %action: ptr):
    %signal = load i32 %fault
    %new = select %restores, %action, ptr null
    %old = select %restores, ptr null, %action
    call c @sigaction(%signal, %new, %old) -> i32
    %next_fault = offset %fault, 4
    %next_action = offset %action, 152
    %is_last = eq %signal, 11
    branch %is_last, done, loop(%next_fault, %next_action)
done:
    return
}

; The JVM's threads; see JvmThreads

data @jvm_key = i32 0           ; of a thread-specific value that only they have
data @not_for_jvm = i64 0       ; a list of the descriptors that they let go of
data @isolated = i64 0          ; room for the ids of the threads that are done
data @isolated_bytes = i64 0

; A signal handler. The process's first thread keeps the program's descriptors, as /proc/self and /dev/fd show its.
c function @isolate(%signal: i32, %information: ptr, %context: ptr) {
    %errno = call c @__errno_location() -> ptr
    %error = load i32 %errno
    %saved_mask = offset %context, ${SAVED_MASK}
    store %saved_mask, i64 ${NO_FAULTS}
    %key = load i32 @jvm_key
    call c @pthread_setspecific(%key, @jvm_key) -> i32
    %thread = call c variadic @syscall(i64 ${GETTID}) -> i32
    %is_first = eq %thread, ${PROCESS}
    branch %is_first, done, part
part:
    %status = call @unshare_descriptors()
    %has_parted = eq %status, 0
    branch %has_parted, release, done
release:
    %descriptors = load ptr @not_for_jvm
    call @close_all(%descriptors)
    jump done
done:
    %used = atomic_add @isolated_bytes, i64 4
    %isolated = load ptr @isolated
    %place = offset %isolated, %used
    store %place, %thread atomic
    store %errno, %error
    return
}

; Gives this thread a copy of the table of descriptors, and returns 0 if it could. Containers often forbid unshare,
; which takes CLONE_FILES | CLONE_FS here. close_range, with CLOSE_RANGE_UNSHARE, came with Linux 5.9.
internal c function @unshare_descriptors() -> i32 {
    %status = call c @unshare(i32 0x600) -> i32
    %failed = ne %status, 0
    branch %failed, otherwise, done(%status)
otherwise:
    %second = call c variadic @syscall(i64 ${CLOSE_RANGE}, i32 -1, i32 -1, i32 2) -> i32
    jump done(%second)
done(%result: i32):
    return %result
}

internal c function @close_all(%list: ptr) {
entry:
    jump loop(%list)
loop(%at: ptr):
    %descriptor = load i32 %at
    %is_end = slt %descriptor, 0
    branch %is_end, done, close
close:
    call c @close(%descriptor) -> i32
    %next = offset %at, 4
    jump loop(%next)
done:
    return
}
