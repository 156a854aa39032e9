; Signal chaining, for a JVM that works beside the program. See Takeover, which also sets the data.
;
; The kernel has @dispatch as the handler of each watched signal, with the mask and most flags of the program's action.
; That action's handler and flags are in @actions, and the stand-ins show nothing else to the program.
fir 1

data @watched = i64 0
data @jvm_key = i32 0
data @all_threads_run_java = i32 0
data @exit_handler = i64 0        ; @run_java of exit-handler.fir, or null

internal data @actions = zero 1040
internal data @spare_stack align 16 = zero 65536

; In a struct sigaction, of 152 bytes, the handler is at 0, the mask at 8 and the flags at 136. SIG_DFL is 0, SIG_IGN 1.

; Starts to watch, on main's thread. On the spare stack, @dispatch can run after an overflow.
c function @watch() {
entry:
    %stack = slot 24
    fill %stack, 0, 24
    store %stack, @spare_stack
    %size = offset %stack, 16
    store %size, i64 65536
    call c @sigaltstack(%stack, ptr null) -> i32
    %action = slot 152
    jump loop(1)
loop(%signal: i32):
    %watched = load i64 @watched
    %is_watched = call @is_in(%signal, %watched)
    branch %is_watched, adopt, next
adopt:
    call c @sigaction(%signal, ptr null, %action) -> i32
    %is_chained = call @needs_chain(%signal, %action)
    branch %is_chained, chain, next
chain:
    call @set(%signal, %action)
    jump next
next:
    %following = add %signal, 1
    %more = ule %following, 64
    branch %more, loop(%following), done
done:
    return
}

internal c function @is_in(%signal: i32, %set: i64) -> bool {
    %bit = sub %signal, 1
    %exists = ult %bit, 64
    %count = zext %bit to i64
    %low = lshr %set, %count
    %is_member = trunc %low to bool
    %result = and %exists, %is_member
    return %result
}

internal c function @entry(%signal: i32) -> ptr {
    %index = zext %signal to i64
    %distance = mul %index, 16
    %entry = offset @actions, %distance
    return %entry
}

; The kernel can ignore any signal but a fault, and SIGABRT from abort.
internal c function @needs_chain(%signal: i32, %action: ptr) -> bool {
    %handler = load i64 %action
    %is_heeded = ne %handler, 1
    %is_forced = call @is_in(%signal, ${FAULTS_AND_ABORT})
    %result = or %is_heeded, %is_forced
    return %result
}

; Makes an action the program's.
internal c function @set(%signal: i32, %wanted: ptr) {
    %action = slot 152
    copy %action, %wanted, 152
    %handler = load i64 %action
    %is_chained = call @needs_chain(%signal, %action)
    branch %is_chained, chain, install
chain:
    %flags_field = offset %action, 136
    %flags = load i32 %flags_field
    %entry = call @entry(%signal)
    %entry_flags = offset %entry, 8
    store %entry_flags, %flags
    store %entry, %handler atomic
    ; With SA_SIGINFO and without SA_RESETHAND; or else just SA_SIGINFO, SA_ONSTACK and SA_RESTART.
    %lasting = and %flags, 0x7fffffff
    %informed = or %lasting, 4
    %is_function = ugt %handler, 1
    %real_flags = select %is_function, %informed, 0x18000004
    store %flags_field, %real_flags
    store %action, @dispatch
    jump install
install:
    call c @sigaction(%signal, %action, ptr null) -> i32
    return
}

internal c function @dispatch(%signal: i32, %information: ptr, %context: ptr) {
    %code_field = offset %information, 8
    %code = load i32 %code_field
    %is_from_kernel = sgt %code, 0
    %may_be_fault = call @is_in(%signal, ${FAULTS})
    %is_fault = and %is_from_kernel, %may_be_fault
    branch %is_fault, fault, program
fault:
    %key = load i32 @jvm_key
    %mark = call c @pthread_getspecific(%key) -> i64
    %is_jvm_thread = ne %mark, 0
    %all = load i32 @all_threads_run_java
    %all_run_java = ne %all, 0
    %runs_java = or %is_jvm_thread, %all_run_java
    branch %runs_java, java, program
java:
    %is_fatal = zext %is_jvm_thread to i32
    %handled = call c @JVM_handle_linux_signal(%signal, %information, %context, %is_fatal) -> i32
    %is_handled = ne %handled, 0
    branch %is_handled, done, program
program:
    %entry = call @entry(%signal)
    %handler = load i64 %entry atomic
    %is_function = ugt %handler, 1
    branch %is_function, handle, no_function
no_function:
    %is_default = eq %handler, 0
    %kills = or %is_default, %is_fault
    branch %kills, die, survived
handle:
    %entry_flags = offset %entry, 8
    %flags = load i32 %entry_flags
    %resets = slt %flags, 0
    branch %resets, reset, invoke
reset:
    store %entry, i64 0 atomic
    jump invoke
invoke:
    %function = bitcast %handler to ptr
    call c %function(%signal, %information, %context)
    jump survived
survived:
    ; If this came from abort, that now ends the process behind our back.
    %is_abort = eq %signal, 6
    branch %is_abort, warn, done
warn:
    call @run_java(false, null, 0)
    jump done
die:
    call @run_java(true, @kill_by, %signal)
    call @kill_by(%signal)
    ; The first process of a container survives that. A fault comes again, and is then forced on it.
    branch %is_fault, force, done
force:
    call c @signal(%signal, ptr null) -> ptr
    jump done
done:
    return
}

internal c function @run_java(%is_final: bool, %then: ptr, %argument: i32) {
    %exit_handler = load ptr @exit_handler
    %has_any = ne %exit_handler, null
    branch %has_any, speak, done
speak:
    call c %exit_handler(%is_final, %then, %argument)
    jump done
done:
    return
}

internal c function @kill_by(%signal: i32) {
    %ours = slot 152
    call c @sigaction(%signal, ptr null, %ours) -> i32
    call c @signal(%signal, ptr null) -> ptr
    %set = slot 128
    call c @sigemptyset(%set) -> i32
    call c @sigaddset(%set, %signal) -> i32
    call c @pthread_sigmask(i32 ${SIG_UNBLOCK}, %set, ptr null) -> i32
    call c @raise(%signal) -> i32
    call c @sigaction(%signal, %ours, ptr null) -> i32
    return
}

; Stand-ins for the C library's functions

; A child of vfork shares @actions with its parent, and no child has a JVM. So a child's actions go to the kernel.
c function @stand_in.sigaction(%signal: i32, %new: ptr, %old: ptr) -> i32 {
    %watched = load i64 @watched
    %is_watched = call @is_in(%signal, %watched)
    branch %is_watched, read, pass
pass:
    %status = call c @sigaction(%signal, %new, %old) -> i32
    return %status
read:
    %present = slot 152
    call c @sigaction(%signal, ptr null, %present) -> i32
    %real_handler = load ptr %present
    %is_chained = eq %real_handler, @dispatch
    branch %is_chained, translate, translated
translate:
    %entry = call @entry(%signal)
    %handler = load ptr %entry
    store %present, %handler
    %entry_flags = offset %entry, 8
    %flags = load i32 %entry_flags
    %flags_field = offset %present, 136
    store %flags_field, %flags
    jump translated
translated:
    %has_new = ne %new, null
    branch %has_new, write, written
write:
    %process = call c @getpid() -> i32
    %is_child = ne %process, ${PROCESS}
    branch %is_child, in_child, in_parent
in_child:
    call c @sigaction(%signal, %new, ptr null) -> i32
    jump written
in_parent:
    call @set(%signal, %new)
    jump written
written:
    %wants_old = ne %old, null
    branch %wants_old, answer, done
answer:
    copy %old, %present, 152
    jump done
done:
    return 0
}

; BSD's signal has SA_RESTART.
c function @stand_in.signal(%signal: i32, %handler: ptr) -> ptr {
    %old = call @exchange_handler(%signal, %handler, 0x10000000)
    return %old
}

; System V's, which strict ISO C gets, has SA_RESETHAND and SA_NODEFER.
c function @stand_in.sysv_signal(%signal: i32, %handler: ptr) -> ptr {
    %old = call @exchange_handler(%signal, %handler, 0xc0000000)
    return %old
}

alias @stand_in.bsd_signal = @stand_in.signal
alias @stand_in.__sysv_signal = @stand_in.sysv_signal

internal c function @exchange_handler(%signal: i32, %handler: ptr, %flags: i32) -> ptr {
    %action = slot 152
    fill %action, 0, 152
    store %action, %handler
    %flags_field = offset %action, 136
    store %flags_field, %flags
    %former = slot 152
    store %former, i64 -1 ; SIG_ERR stays if the call fails.
    call @stand_in.sigaction(%signal, %action, %former)
    %old = load ptr %former
    return %old
}

; Shows the spare stack as none: a null address, SS_DISABLE, and no size.
c function @stand_in.sigaltstack(%new: ptr, %old: ptr) -> i32 {
    %status = call c @sigaltstack(%new, %old) -> i32
    %succeeded = eq %status, 0
    %wants_old = ne %old, null
    %has_answer = and %succeeded, %wants_old
    branch %has_answer, look, done
look:
    %address = load ptr %old
    %is_spare = eq %address, @spare_stack
    branch %is_spare, hide, done
hide:
    fill %old, 0, 24
    %flags = offset %old, 8
    store %flags, i32 2
    jump done
done:
    return %status
}
