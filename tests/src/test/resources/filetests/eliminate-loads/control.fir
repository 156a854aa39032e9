; phases: eliminate-loads

data @cell = i32 3
data @array = i32 1, 2, 3, 4

; run: both_arms(true) = 1
; run: both_arms(false) = 2
; check-not: load
function @both_arms(%c: bool) -> i32 {
    branch %c, yes, no
yes:
    store @cell, i32 1
    jump join
no:
    store @cell, i32 2
    jump join
join:
    %result = load i32 @cell
    return %result
}

; run: one_arm(false) = 2
; run: one_arm(true) = 1
; check: load
function @one_arm(%c: bool) -> i32 {
    branch %c, yes, join
yes:
    store @cell, i32 1
    jump join
join:
    %result = load i32 @cell
    return %result
}

; run: loop_writes_elsewhere() = 8
; check-not: load
function @loop_writes_elsewhere() -> i32 {
    store @cell, i32 8
    jump loop(0)
loop(%i: i64):
    %value = load i32 @cell
    %element = offset @array, %i
    store %element, %value
    %next = add %i, 4
    %more = ult %next, 16
    branch %more, loop(%next), exit
exit:
    return %value
}

; The store is beside the load in its own round, and on it in the next.
; run: next_round() = 3
; check: load
function @next_round() -> i32 {
    store @array, i32 1
    jump loop(0)
loop(%i: i64):
    %element = offset @array, %i
    %value = load i32 %element
    %neighbour = offset %element, 4
    %more_by_one = add %value, 1
    store %neighbour, %more_by_one
    %next = add %i, 4
    %more = ult %next, 12
    branch %more, loop(%next), exit
exit:
    return %value
}

; The store in the loop is entered from the side, past the load.
; run: two_entries(true) = 9
; run: two_entries(false) = 9
function @two_entries(%c: bool) -> i32 {
    store @cell, i32 0
    branch %c, read, write
read:
    %value = load i32 @cell
    %done = ne %value, 0
    branch %done, exit, write
write:
    store @cell, i32 9
    jump read
exit:
    return %value
}
