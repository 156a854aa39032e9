; phases: unroll-loops

data @seen = i32 0

; A long counted loop gets eight copies with one test, and the original does the rest. No bound may wrap around.
; run: counted(0, -5) = 1, 0
; run: counted(0, 1) = 1, 0
; run: counted(0, 8) = 8, 7
; run: counted(0, 9) = 9, 8
; run: counted(0, 16) = 16, 15
; run: counted(0, 17) = 17, 16
; run: counted(0, 100) = 100, 99
; run: counted(2147483630, 2147483647) = 17, 2147483646
; run: counted(-2147483648, -2147483645) = 3, -2147483646
; run: counted(5, -2147483648) = 1, 5
; check-count: 9 store
; check-count: 3 branch
function @counted(%from: i32, %to: i32) -> i32, i32 {
    jump head(%from, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next, %counted), done [999, 1] measured
done:
    return %counted, %i
}

; The counter may go down, and wrap around on its way to the bound.
; run: downwards(30, 0) = 10, 3
; run: downwards(24, 0) = 8, 3
; run: downwards(-2147483645, 2147483621) = 10, 2147483624
; check-count: 9 store
; check-count: 3 branch
function @downwards(%from: i32, %to: i32) -> i32, i32 {
    jump head(%from, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, -3
    %more = ne %next, %to
    branch %more, head(%next, %counted), done [999, 1] measured
done:
    return %counted, %i
}

; With a second exit, there are two copies, which keep their tests and probabilities. Values leave from any copy.
; run: searching(90, 200) = 11, 100
; run: searching(0, 13) = 13, 12
; run: searching(100, 0) = 1, 100
; check-count: 2 store
; check-count: 2 [0.999, 0.001] measured
; check-count: 2 [0.001, 0.999] measured
function @searching(%from: i32, %to: i32) -> i32, i32 {
    jump head(%from, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %leaves = eq %i, 100
    branch %leaves, done, rest [1, 999] measured
rest:
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next, %counted), done [999, 1] measured
done:
    return %counted, %i
}

; A loop that is too short to drop its tests keeps them in each copy.
; run: short(0, 6) = 6, 5
; run: short(0, 7) = 7, 6
; check-count: 2 store
; check-count: 2 branch
function @short(%from: i32, %to: i32) -> i32, i32 {
    jump head(%from, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next, %counted), done [15, 1] measured
done:
    return %counted, %i
}

; A loop that runs twice is left alone.
; run: brief(0, 6) = 6, 5
; check-count: 1 store
function @brief(%from: i32, %to: i32) -> i32, i32 {
    jump head(%from, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next, %counted), done [1, 1] measured
done:
    return %counted, %i
}

; An estimate is no reason to unroll a loop with a branch in it.
; run: guessed_with_branch(0, 6) = 3
; check-count: 1 store
function @guessed_with_branch(%from: i32, %to: i32) -> i32 {
    jump head(%from, 0)
head(%i: i32, %count: i32):
    %low = and %i, 1
    %odd = ne %low, 0
    branch %odd, noted, latch(%count) [1, 1] estimated
noted:
    store @seen, %i volatile
    %more_odd = add %count, 1
    jump latch(%more_odd)
latch(%counted: i32):
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next, %counted), done [999, 1] estimated
done:
    return %counted
}

; A tiny counted loop without branches gets four copies even so.
; run: guessed(0, 6) = 6, 5
; run: guessed(0, 4) = 4, 3
; run: guessed(3, -5) = 1, 3
; run: guessed(2147483630, 2147483647) = 17, 2147483646
; check-count: 5 store
function @guessed(%from: i32, %to: i32) -> i32, i32 {
    jump head(%from, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, 1
    %more = slt %next, %to
    branch %more, head(%next, %counted), done [999, 1] estimated
done:
    return %counted, %i
}

; With constant trips, the rest needs no loop, and nothing asks whether there is room.
; run: constant_trips() = 200, 199
; check-count: 1 branch
function @constant_trips() -> i32, i32 {
    jump head(0, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, 1
    %more = slt %next, 200
    branch %more, head(%next, %counted), done [999, 1] estimated
done:
    return %counted, %i
}

; run: constant_trips_down() = 34, -49
; check-count: 1 branch
function @constant_trips_down() -> i32, i32 {
    jump head(50, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, -3
    %more = sgt %next, -51
    branch %more, head(%next, %counted), done [999, 1] estimated
done:
    return %counted, %i
}

; run: constant_trips_inclusive() = 49, 97
; check-count: 1 branch
function @constant_trips_inclusive() -> i32, i32 {
    jump head(1, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, 2
    %more = sle %next, 97
    branch %more, head(%next, %counted), done [999, 1] estimated
done:
    return %counted, %i
}

; run: constant_trips_wrapping() = 24, -2147483604
; check-count: 1 branch
function @constant_trips_wrapping() -> i32, i32 {
    jump head(2147483600, 0)
head(%i: i32, %count: i32):
    store @seen, %i volatile
    %counted = add %count, 1
    %next = add %i, 4
    %more = ne %next, -2147483600
    branch %more, head(%next, %counted), done [999, 1] estimated
done:
    return %counted, %i
}
