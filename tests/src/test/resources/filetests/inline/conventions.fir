; A trap returns from C functions one by one, but unwinds all managed callers. Inlining must keep that.
; phases: inline
data @progress = i32 0

internal c function @c_divide(%x: i32) -> i32 {
    %q = sdiv 100, %x
    return %q
}

internal function @managed_divide(%x: i32) -> i32 {
    %q = sdiv 100, %x
    return %q
}

internal c function @c_leaf(%x: i32) -> i32 {
    %y = add %x, 1
    return %y
}

function @progress_made() -> i32 {
    %steps = load i32 @progress
    return %steps
}

; The C caller stops at the first trap.
; run: c_caller(0) = trap division_by_zero
; run: progress_made() = 0
; check: sdiv 100, %x in @c_divide
; check: call @managed_divide
c function @c_caller(%x: i32) {
    call @c_divide(%x)
    store @progress, i32 1
    call @managed_divide(%x)
    store @progress, i32 2
    return
}

internal c function @c_middle(%x: i32) {
    call @c_divide(%x)
    store @progress, i32 3
    return
}

; So does a C function in the middle.
; run: managed_caller(0) = trap division_by_zero
; run: progress_made() = 0
; run: managed_caller(4) = 26
; check: call @c_middle
; check-not: call
function @managed_caller(%x: i32) -> i32 {
    call @c_middle(%x)
    %q = call @managed_divide(%x)
    %y = call @c_leaf(%q)
    return %y
}

internal function @managed_leaf(%x: i32) -> i32 {
    store @progress, i32 4
    %y = add %x, 1
    return %y
}

; A C function stops when its callee has trapped, so nothing after the call runs, however harmless it is.
; run: late_caller(5) = 6
; run: late_caller(0) = trap division_by_zero
; run: progress_made() = 6
; check: call @managed_leaf
c function @late_caller(%x: i32) -> i32 {
    call @c_divide(%x)
    %y = call @managed_leaf(%x)
    store @progress, %y
    return %y
}

internal function @managed_pure(%x: i32) -> i32 no_inline {
    %y = add %x, 7
    return %y
}

internal c function @c_relay(%x: i32) -> i32 no_inline {
    %y = call @managed_pure(%x)
    return %y
}

; Nor does the rest of a loop.
; run: repeated_caller(1, 3) = 48
; run: repeated_caller(0, 3) = trap division_by_zero
; run: progress_made() = 48
c function @repeated_caller(%x: i32, %rounds: i32) -> i32 {
    jump loop(%rounds, 0)
loop(%left: i32, %sum: i32):
    %direct = call @managed_pure(%x)
    %relayed = call @c_relay(%x)
    call @c_divide(%x)
    %both = add %direct, %relayed
    %total = add %sum, %both
    %fewer = sub %left, 1
    %more = sgt %fewer, 0
    branch %more, loop(%fewer, %total), done
done:
    store @progress, %total
    return %total
}
