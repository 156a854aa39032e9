; phases: eliminate-stores

data @cell = i32 0

function @look() -> i32 no_inline {
    %value = load i32 @cell
    return %value
}

; run: seen_by_callee() = 1
; check-count: 2 store
function @seen_by_callee() -> i32 {
    store @cell, i32 1
    %seen = call @look() read_only
    store @cell, i32 2
    return %seen
}

; run: seen_after_trap(0) = trap division_by_zero
; run: look() = 7
; check-count: 2 store
function @seen_after_trap(%divisor: i32) {
    store @cell, i32 7
    %quotient = udiv i32 1, %divisor
    store @cell, %quotient
    return
}

; run: overwritten_in_part(false) = 0x0101
; run: overwritten_in_part(true) = 0x0102
; check-count: 2 store
function @overwritten_in_part(%c: bool) -> i32 {
    store @cell, i32 0x0101
    branch %c, yes, join
yes:
    store @cell, i8 2
    jump join
join:
    %result = load i32 @cell
    return %result
}

; check-count: 3 store
function @volatile_and_barrier() {
    store @cell, i32 1 volatile
    store @cell, i32 2
    barrier
    store @cell, i32 3
    return
}

; A longjmp from the second call would come back to the load.
; check: store
function @seen_after_longjmp(%setjmp: ptr, %work: ptr, %i: i64) -> i8 {
    %array = slot 8
    %element = offset %array, %i
    call c %setjmp() returns_twice
    %result = load i8 %element
    store %element, i8 1
    call c %work()
    return %result
}
