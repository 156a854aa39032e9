data @written = i64 0

internal function @risky(%x: i64) -> i64, f64 always_inline {
    store @written, %x
    switch %x { 0: explicit, 1: bounds, 2: cancel, default: fine }
explicit:
    trap with 77 code -5
bounds:
    trap out_of_bounds with %x
cancel:
    trap cancelled
fine:
    %rest = sub %x, 3
    %quotient = sdiv 100, %rest
    store @written, i64 -1
    return %quotient, 1.5
}

; The callee's results, or else the reason, the code and the value. What was written before a trap stays written.
; run: outcome(13) = 10, 1.5, false, 0, 0, 0, -1
; run: outcome(0) = 0, 0.0, true, 0, -5, 77, 0
; run: outcome(1) = 0, 0.0, true, 4, 0, 1, 1
; run: outcome(3) = 0, 0.0, true, 1, 0, 0, 3
; run: outcome(2) = trap cancelled
; phases: O2
; check: call @risky(%x)
function @outcome(%x: i64) -> i64, f64, bool, i32, i32, i64, i64 {
    store @written, i64 99
    %result, %float, %error, %reason, %code, %value = call @risky(%x) catching
    %trapped = ne %error, null
    %seen = load i64 @written
    return %result, %float, %trapped, %reason, %code, %value, %seen
}

; An error can be raised again after another has been caught, as the end of a `finally` does.
internal function @finally(%x: i64) {
    _, _, %error, _, _, %value = call @risky(%x) catching
    _, _, _, _, _, _ = call @risky(3) catching
    rethrow %error, %value
}

; run: caught_again(0) = 0, -5, 77
; run: caught_again(1) = 4, 0, 1
function @caught_again(%x: i64) -> i32, i32, i64 {
    _, %reason, %code, %value = call @finally(%x) catching
    return %reason, %code, %value
}

; A cancellation passes every catcher, and leaves none behind for the next trap.
; run: caught_again(2) = trap cancelled
; run: raised_again(1) = trap out_of_bounds
function @raised_again(%x: i64) {
    call @finally(%x)
    return
}

internal function @always_fails(%out: ptr) {
    store %out, i64 8
    trap code 9
}

; A callee that never returns still comes back to a catch, and what it wrote into the catcher's slot is there.
; run: no_return_is_caught() = 9, 8
function @no_return_is_caught() -> i32, i64 {
    %out = slot 8
    store %out, i64 1
    _, _, %code, _ = call @always_fails(%out) catching
    %seen = load i64 %out
    return %code, %seen
}

internal function @twice(%x: i64) -> i64 {
    %y = add %x, %x
    return %y
}

; run: pure_is_caught(4) = 8, 0
function @pure_is_caught(%x: i64) -> i64, i32 {
    %y, _, %reason, _, _ = call @twice(%x) catching
    return %y, %reason
}

internal constant @table = @always_fails

; run: indirect() = 9
function @indirect() -> i32 {
    %out = slot 8
    %target = load ptr @table volatile
    _, _, %code, _ = call %target(%out) catching
    return %code
}

internal function @endless(%n: i64) -> i64 {
    %next = add %n, 1
    %rest = call @endless(%next)
    %mixed = xor %rest, %n
    return %mixed
}

; run-in-process: recursion() = 2
function @recursion() -> i32 {
    _, _, %reason, _, _ = call @endless(0) catching
    return %reason
}

internal c function @in_between(%out: ptr) no_inline {
    call @always_fails(%out)
    store %out, i64 5
    return
}

internal function @through_c(%out: ptr) {
    call @in_between(%out)
    store %out, i64 6
    return
}

; A trap stops the C function in between, and is caught once managed code has control.
; run-in-process: across_c() = 9, 8
function @across_c() -> i32, i64 {
    %out = slot 8
    _, _, %code, _ = call @through_c(%out) catching
    %seen = load i64 %out
    return %code, %seen
}

; A C function is caught directly, also through a pointer.
; run-in-process: catches_c() = 9, 9
function @catches_c() -> i32, i32 {
    %out = slot 8
    _, _, %direct, _ = call @in_between(%out) catching
    store %out, @in_between volatile
    %target = load ptr %out volatile
    _, _, %indirect, _ = call c %target(%out) catching
    return %direct, %indirect
}
