; A signed division by a constant needs no correction where the dividend cannot be negative.
; phases: canonicalize

; run: counter(10) = 9
; check-not: ashr
function @counter(%count: i32) -> i32 {
    jump head(0, 0)
head(%i: i32, %sum: i32):
    %rest = srem %i, 3 unchecked
    %more_sum = add %sum, %rest
    %next = add %i, 1 no_overflow
    %more = slt %next, %count
    branch %more, head(%next, %more_sum), done
done:
    return %more_sum
}

; Without the promise, the counter wraps.
; run: wrapping_counter(-2147483647) = -2
function @wrapping_counter(%end: i32) -> i32 {
    jump head(2147483646)
head(%i: i32):
    %rest = srem %i, 3 unchecked
    %next = add %i, 1
    %more = ne %next, %end
    branch %more, head(%next), done
done:
    return %rest
}

; run: digit_sum(1234) = 10
; run: digit_sum(-5) = 0
; check-not: ashr
function @digit_sum(%start: i32) -> i32 {
    jump head(%start, 0)
head(%n: i32, %sum: i32):
    %more = sgt %n, 0
    branch %more, body, done
body:
    %digit = srem %n, 10 unchecked
    %rest = sdiv %n, 10 unchecked
    %more_sum = add %sum, %digit
    jump head(%rest, %more_sum)
done:
    return %sum
}

; run: on_the_other_side(-7) = -3
function @on_the_other_side(%n: i32) -> i32 {
    %positive = sgt %n, 0
    branch %positive, done, divide
divide:
    %half = sdiv %n, 2 unchecked
    return %half
done:
    return 0
}

; The test is about this round's value, and the dividend is that of the round before.
; run: earlier_round(-7) = -3
function @earlier_round(%start: i32) -> i32 {
    jump head(%start, 0)
head(%n: i32, %before: i32):
    %positive = sgt %n, 0
    branch %positive, done, head(5, %n)
done:
    %half = sdiv %before, 2 unchecked
    return %half
}

; run: counts_down(-4) = -1
function @counts_down(%end: i32) -> i32 {
    jump head(3)
head(%i: i32):
    %half = sdiv %i, 2 unchecked
    %next = add %i, -1 no_overflow
    %more = sgt %next, %end
    branch %more, head(%next), done
done:
    return %half
}

; run: squares(-3.0, 4.0) = false
; run: squares(nan, 4.0) = false
; check: return false
function @squares(%x: f64, %y: f64) -> bool {
    %xx = fmul %x, %x
    %yy = fmul %y, %y
    %sum = fadd %xx, %yy
    %negative = folt %sum, 0.0
    return %negative
}

; run: square_less_one(0.5) = true
function @square_less_one(%x: f64) -> bool {
    %xx = fmul %x, %x
    %sum = fadd %xx, -1.0
    %negative = folt %sum, 0.0
    return %negative
}

; run: distance(7, 2, 5) = -3
; check-not: add
function @distance(%a: i32, %b: i32, %c: i32) -> i32 {
    %sum = add %a, %b
    %guess = sub %sum, %c
    %off = sub %guess, %a
    return %off
}
