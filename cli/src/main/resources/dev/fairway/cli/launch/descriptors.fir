; Stand-ins to which the JVM's descriptors seem closed and out of range. See Descriptors, which also sets the data.
fir 1

import weak @closefrom

data @guarded = i64 0           ; a list of i32s, which ends in -1
data @limit = i32 0             ; one more than the highest of them

internal c function @refuses(%descriptor: i32) -> bool {
entry:
    %list = load ptr @guarded
    jump loop(%list)
loop(%at: ptr):
    %guarded = load i32 %at
    %is_end = slt %guarded, 0
    branch %is_end, free, compare
compare:
    %is_same = eq %guarded, %descriptor
    %next = offset %at, 4
    branch %is_same, refuse, loop(%next)
refuse:
    %errno = call c @__errno_location() -> ptr
    store %errno, i32 9 ; EBADF
    return true
free:
    return false
}

c function @stand_in.close(%descriptor: i32) -> i32 {
    %is_refused = call @refuses(%descriptor)
    branch %is_refused, refused, pass
refused:
    return -1
pass:
    tail_call c @close(%descriptor) -> i32
}

c function @stand_in.dup2(%from: i32, %to: i32) -> i32 {
    %is_refused = call @refuses(%to)
    branch %is_refused, refused, pass
refused:
    return -1
pass:
    tail_call c @dup2(%from, %to) -> i32
}

c function @stand_in.dup3(%from: i32, %to: i32, %flags: i32) -> i32 {
    %is_refused = call @refuses(%to)
    branch %is_refused, refused, pass
refused:
    return -1
pass:
    tail_call c @dup3(%from, %to, %flags) -> i32
}

; Closes the part of a range that lies below the limit, and returns where the rest begins.
internal c function @close_low(%first: i32, %last: i32) -> i32 {
entry:
    %limit = load i32 @limit
    jump loop(%first)
loop(%descriptor: i32):
    %is_low = ult %descriptor, %limit
    %is_inside = ule %descriptor, %last
    %goes_on = and %is_low, %is_inside
    branch %goes_on, close, done
close:
    call @stand_in.close(%descriptor)
    %next = add %descriptor, 1
    jump loop(%next)
done:
    return %descriptor
}

c function @stand_in.closefrom(%first: i32) {
    %is_negative = slt %first, 0
    %start = select %is_negative, 0, %first
    %rest = call @close_low(%start, -1)
    tail_call c @closefrom(%rest)
}

c function @stand_in.close_range(%first: i32, %last: i32, %flags: i32) -> i32 {
    %on_exec = and %flags, 4 ; CLOSE_RANGE_CLOEXEC
    %closes_later = ne %on_exec, 0
    %is_wrong = ugt %first, %last
    %closes_nothing = or %closes_later, %is_wrong
    branch %closes_nothing, pass(%first), split
split:
    %rest = call @close_low(%first, %last)
    %is_all = ugt %rest, %last
    branch %is_all, done, pass(%rest)
done:
    return 0
pass(%start: i32):
    %status = call c variadic @syscall(i64 ${CLOSE_RANGE}, %start, %last, %flags) -> i32
    return %status
}
