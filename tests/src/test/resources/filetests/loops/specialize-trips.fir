; phases: specialize-trips

data @seen = i32 0

; Three copies stand beside the loop, which takes every other count.
; run: steady(0, 3) = 3
; run: steady(5, 8) = 18
; run: steady(0, 2) = 1
; run: steady(0, 4) = 6
; run: steady(7, 0) = 7
; run: steady(2147483646, -2147483647) = 2147483646
; check-count: 4 store
function @steady(%from: i32, %to: i32) -> i32 {
    jump head(%from, 0)
head(%i: i32, %sum: i32):
    store @seen, %i volatile
    %total = add %sum, %i
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next, %total), done [2, 1] measured period 3, 0.95
done:
    return %total
}

; check-count: 1 store
function @unsteady(%from: i32, %to: i32) -> i32 {
    jump head(%from, 0)
head(%i: i32, %sum: i32):
    store @seen, %i volatile
    %total = add %sum, %i
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next, %total), done [2, 1] measured period 3, 0.5
done:
    return %total
}
