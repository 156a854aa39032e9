; All parameters of a block take their values at once.

; run: swap(0, 1, 2) = 1, 2
; run: swap(3, 1, 2) = 2, 1
function @swap(%n: i32, %x: i64, %y: i64) -> i64, i64 {
    jump loop(%n, %x, %y)
loop(%left: i32, %a: i64, %b: i64):
    %next = sub %left, 1
    %more = sgt %left, 0
    branch %more, loop(%next, %b, %a), exit
exit:
    return %a, %b
}

; run: rotate(1) = 2, 3, 1, 5
; run: rotate(5) = 3, 1, 2, 5
; run: rotate(6) = 1, 2, 3, 4
function @rotate(%n: i32) -> f64, f64, f64, f32 {
    jump loop(%n, 1, 2, 3, 4, 5)
loop(%left: i32, %a: f64, %b: f64, %c: f64, %d: f32, %e: f32):
    %next = sub %left, 1
    %more = ne %left, 0
    branch %more, loop(%next, %b, %c, %a, %e, %d), exit
exit:
    return %a, %b, %c, %d
}

; The old value is still needed after the new one has been made.
; run: lost_copy(5) = 4, 5
; run: lost_copy(0) = 0, 1
function @lost_copy(%limit: i32) -> i32, i32 {
    jump loop(0)
loop(%i: i32):
    %next = add %i, 1
    %more = slt %next, %limit
    branch %more, loop(%next), exit
exit:
    return %i, %next
}

; run: fibonacci(10) = 55
; run: fibonacci(92) = 7540113804746346429
function @fibonacci(%n: i32) -> i64 {
    jump loop(%n, 0, 1)
loop(%left: i32, %a: i64, %b: i64):
    %done = eq %left, 0
    branch %done, exit, step
step:
    %sum = add %a, %b
    %next = sub %left, 1
    jump loop(%next, %b, %sum)
exit:
    return %a
}

; run: one_target_twice(true, 1, 2) = -1
; run: one_target_twice(false, 1, 2) = 1
function @one_target_twice(%c: bool, %x: i32, %y: i32) -> i32 {
    branch %c, join(%x, %y), join(%y, %x)
join(%a: i32, %b: i32):
    %difference = sub %a, %b
    return %difference
}
