data @progress = i32 0

; run: fail_if(false) = 1
; run: fail_if(true) = trap
; run: fail_if(false) = 1
function @fail_if(%c: bool) -> i32 {
    branch %c, fail, fine
fail:
    trap
fine:
    return 1
}

function @read_progress() -> i32 {
    %progress = load i32 @progress
    return %progress
}

; What came before a trap has happened, and what comes after has not.
; run: unwinds(true) = trap
; run: read_progress() = 1
function @unwinds(%c: bool) {
    store @progress, i32 1
    call @fail_if(%c)
    store @progress, i32 2
    return
}

; run: unused_quotient(0) = trap division_by_zero
function @unused_quotient(%x: i32) {
    udiv 1, %x
    return
}

internal c function @in_the_middle(%c: bool) {
    %zero = call @fail_if(%c)
    %mark = add %zero, 30
    store @progress, %mark
    return
}

; A C function stops at the trap of its callee, and does not go on with zeros.
; run: through_c(true) = trap
; run: read_progress() = 1
; run: through_c(false)
; run: read_progress() = 4
function @through_c(%c: bool) {
    call @in_the_middle(%c)
    store @progress, i32 4
    return
}

internal c function @c_divide(%x: i32) -> i32 {
    %q = sdiv 100, %x
    return %q
}

; run: trap_in_c(0) = trap division_by_zero
; run: read_progress() = 4
; run: trap_in_c(5)
; run: read_progress() = 70
c function @trap_in_c(%x: i32) {
    %q = call @c_divide(%x)
    %mark = add %q, 50
    store @progress, %mark
    return
}

; run: runaway(0) = trap stack_overflow
; run: fail_if(false) = 1
function @runaway(%depth: i64) -> i64 {
    %frame = slot 1024
    store %frame, %depth volatile
    %deeper = add %depth, 1
    %r = call @runaway(%deeper)
    store %frame, %r volatile
    return %r
}
