; Each update gives the old value, and changes only its own bytes.

; run: updates_i8(0x7f, 0x80) = -1, 0x7f, 0x80, 5, 0xffffffffffffff05
; run: updates_i8(-1, 1) = -1, -1, 0, 0, 0xffffffffffffff00
function @updates_i8(%value: i8, %expected: i8) -> i8, i8, i8, i8, i64 {
    %cell = slot 8
    store %cell, i64 -1 atomic
    %swapped = atomic_swap %cell, %value
    %added = atomic_add %cell, i8 1
    %compared = compare_and_swap %cell, %expected, 5
    %last = load i8 %cell atomic
    fence
    %all = load i64 %cell
    return %swapped, %added, %compared, %last, %all
}

; run: updates_i16(0x7fff, 0x8000) = -1, 0x7fff, 0x8000, 5, 0xffffffffffff0005
; run: updates_i16(-1, 1) = -1, -1, 0, 0, 0xffffffffffff0000
function @updates_i16(%value: i16, %expected: i16) -> i16, i16, i16, i16, i64 {
    %cell = slot 8
    store %cell, i64 -1 atomic
    %swapped = atomic_swap %cell, %value
    %added = atomic_add %cell, i16 1
    %compared = compare_and_swap %cell, %expected, 5
    %last = load i16 %cell atomic
    fence
    %all = load i64 %cell
    return %swapped, %added, %compared, %last, %all
}

; run: updates_i32(0x7fffffff, 0x80000000) = -1, 0x7fffffff, 0x80000000, 5, 0xffffffff00000005
; run: updates_i32(-1, 1) = -1, -1, 0, 0, 0xffffffff00000000
function @updates_i32(%value: i32, %expected: i32) -> i32, i32, i32, i32, i64 {
    %cell = slot 8
    store %cell, i64 -1 atomic
    %swapped = atomic_swap %cell, %value
    %added = atomic_add %cell, i32 1
    %compared = compare_and_swap %cell, %expected, 5
    %last = load i32 %cell atomic
    fence
    %all = load i64 %cell
    return %swapped, %added, %compared, %last, %all
}

; run: updates_i64(0x7fffffffffffffff, 0x8000000000000000) = -1, 0x7fffffffffffffff, 0x8000000000000000, 5, 0x5
; run: updates_i64(-1, 1) = -1, -1, 0, 0, 0x0
function @updates_i64(%value: i64, %expected: i64) -> i64, i64, i64, i64, i64 {
    %cell = slot 8
    store %cell, i64 -1 atomic
    %swapped = atomic_swap %cell, %value
    %added = atomic_add %cell, i64 1
    %compared = compare_and_swap %cell, %expected, 5
    %last = load i64 %cell atomic
    fence
    %all = load i64 %cell
    return %swapped, %added, %compared, %last, %all
}

; run: pointers_and_floats(0x123456789a, 2.5) = null, 0x123456789a, 0x10, 2.5
function @pointers_and_floats(%p: ptr, %x: f64) -> ptr, ptr, ptr, f64 {
    %cell = slot 8
    store %cell, null atomic
    %swapped = atomic_swap %cell, %p
    %compared = compare_and_swap %cell, %p, 0x10
    barrier
    %last = load ptr %cell atomic
    store %cell, %x atomic
    %float = load f64 %cell atomic
    return %swapped, %compared, %last, %float
}
