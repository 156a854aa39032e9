; phases: duplicate-merges

data @seen = i32 0

; The hot edge knows the tag, so its copy of the next two blocks needs no second test.
; run: tagged(1) = 10
; run: tagged(2) = 20
; run: tagged(3) = 10
; check-count: 2 store @seen, i32 77
function @tagged(%tag: i32) -> i32 entry_count 1000000 {
    %is_int = eq %tag, 1
    branch %is_int, join, check [999, 1] measured
check:
    store @seen, %tag volatile
    jump join
join:
    store @seen, i32 77 volatile
    %flag = load i32 @seen volatile
    %is_clear = eq %flag, 0
    branch %is_clear, failed, second [0, 1] measured
second:
    %is_float = eq %tag, 2
    branch %is_float, float, other [1, 1999] measured
float:
    store @seen, i32 2 volatile
    return 20
other:
    return 10
failed:
    return -1
}

; Nothing would fold here.
; run: unrelated(1, 2) = 20
; check-count: 1 store @seen, i32 77
function @unrelated(%tag: i32, %other: i32) -> i32 entry_count 1000000 {
    %is_int = eq %tag, 1
    branch %is_int, join, check [999, 1] measured
check:
    store @seen, %tag volatile
    jump join
join:
    store @seen, i32 77 volatile
    %is_float = eq %other, 2
    branch %is_float, float, other [1, 1999] measured
float:
    store @seen, i32 2 volatile
    return 20
other:
    return 10
}
