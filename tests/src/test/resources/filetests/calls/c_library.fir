; Calls between generated code and the C library, in both directions.

constant @format = "%d %.1f %ld\0"
constant @expected = "-1 2.5 5000000000\0"

c function @format_into(%buffer: ptr, %pattern: ptr, ...) -> i32 {
    %list = slot 32
    va_start %list
    %length = call c @vsnprintf(%buffer, i64 64, %pattern, %list) -> i32
    return %length
}

; run: variable_arguments(-1, 2.5) = 17, 0, 17, 0
function @variable_arguments(%n: i32, %x: f64) -> i32, i32, i32, i32 {
    %buffer = slot 64
    %direct = call c variadic @snprintf(%buffer, i64 64, @format, %n, %x, i64 5000000000) -> i32
    %first = call c @strcmp(%buffer, @expected) -> i32
    fill %buffer, 0, 64
    %through_list = call @format_into(%buffer, @format, %n, %x, i64 5000000000)
    %second = call c @strcmp(%buffer, @expected) -> i32
    return %direct, %first, %through_list, %second
}

; Orders by 100 / x, so a zero traps under qsort.
function @compare(%left: ptr, %right: ptr) -> i32 {
    %a = load i32 %left
    %b = load i32 %right
    %x = sdiv 100, %a
    %y = sdiv 100, %b
    %order = sub %x, %y
    return %order
}

; run: sort_pair(1, 2) = 2
; run: sort_pair(1, 0) = trap division_by_zero
; run: sort_pair(5, 2) = 5
function @sort_pair(%a: i32, %b: i32) -> i32 {
    %pair = slot 8
    %second = offset %pair, 4
    store %pair, %a
    store %second, %b
    call c @qsort(%pair, i64 2, i64 4, @compare)
    %first = load i32 %pair
    return %first
}

internal c function @descend(%buffer: ptr, %depth: i32, %code: i32) {
    %bottom = eq %depth, 0
    branch %bottom, escape, deeper
deeper:
    %less = sub %depth, 1
    call @descend(%buffer, %less, %code)
    return
escape:
    call c @longjmp(%buffer, %code) no_return
    unreachable
}

; run: long_jump(7) = 7, 2
; run: long_jump(0) = 1, 2
c function @long_jump(%code: i32) -> i32, i32 {
    %buffer = slot 512 align 16
    %passes = slot 4
    store %passes, i32 0 volatile
    %status = call c @_setjmp(%buffer) -> i32 returns_twice
    %before = load i32 %passes volatile
    %after = add %before, 1
    store %passes, %after volatile
    %first_time = eq %status, 0
    branch %first_time, go, back
go:
    call @descend(%buffer, 5, %code)
    return -1, -1
back:
    return %status, %after
}
