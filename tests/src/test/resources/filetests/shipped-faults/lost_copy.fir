; while (i-- > 0): the test and the code after the loop need the old value once the new one has been made.
; run: count_down(3) = 3, 0, -1
; run: count_down(-5) = 0, -5, -6
function @count_down(%start: i32) -> i32, i32, i32 {
    jump loop(%start, -1)
loop(%i: i32, %before: i32):
    %next = sub %i, 1
    %trips = add %before, 1
    %more = sgt %i, 0
    branch %more, loop(%next, %trips), done
done:
    return %trips, %i, %next
}

; Values that change places in each iteration, in both classes of registers.
; run: rotate(1) = 1, 2, 3, 0.5, 1.5
; run: rotate(2) = 2, 3, 1, 1.5, 0.5
; run: rotate(6) = 3, 1, 2, 1.5, 0.5
function @rotate(%times: i32) -> i64, i64, i64, f64, f64 {
    jump loop(%times, 1, 2, 3, 0.5, 1.5)
loop(%left: i32, %a: i64, %b: i64, %c: i64, %x: f64, %y: f64):
    %fewer = sub %left, 1
    %more = ne %fewer, 0
    branch %more, loop(%fewer, %b, %c, %a, %y, %x), done
done:
    return %a, %b, %c, %x, %y
}
