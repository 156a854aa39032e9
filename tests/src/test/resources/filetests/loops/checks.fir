fir 1

; Loops with bounds checks. A trap comes at its iteration, after exactly the stores before it.

internal data @cells align 16 = {
    zero 400
}

; run: fill(100, 100) = 0
; run: total() = 5050
; run: fill(100, 0) = trap
; run: total() = 5050
; run: fill(100, 37) = trap
; run: total() = 5753
; phases: O2
; check: vadd
; check: trap
function @fill(%n: i64, %length: i64) -> i32 {
    jump loop(0)
loop(%i: i64):
    %more = slt %i, %n
    branch %more, test, done
test:
    %outside = uge %i, %length
    branch %outside, failed, body [1, 2000]
body:
    %bytes = shl %i, 2
    %p = offset @cells, %bytes
    %old = load i32 %p
    %next = add %i, 1
    %narrow = trunc %next to i32
    %new = add %old, %narrow
    store %p, %new
    jump loop(%next)
failed:
    trap
done:
    return 0
}

; check: vreduce
function @total() -> i32 {
    jump loop(0, 0)
loop(%i: i64, %sum: i32):
    %p = offset @cells, %i
    %cell = load i32 %p
    %more = add %sum, %cell
    %next = add %i, 4
    %again = slt %next, 400
    branch %again, loop(%next, %more), done
done:
    return %more
}

; No vector does this, but a copy without the check runs first.
; run: hash(3, 100) = 2052
; run: hash(0, 0) = 0
; run: hash(40, 39) = trap
; phases: estimate-probabilities, rotate-loops, hoist-checks
; check-count: 2 load
; check-count: 1 trap
function @hash(%n: i64, %length: i64) -> i32 {
    jump loop(0, 0)
loop(%i: i64, %hash: i32):
    %more = slt %i, %n
    branch %more, test, done [99, 1]
test:
    %outside = uge %i, %length
    branch %outside, failed, body [1, 20000]
body:
    %bytes = shl %i, 2
    %p = offset @cells, %bytes
    %cell = load i32 %p
    %scaled = mul %hash, 31
    %mixed = add %scaled, %cell
    %next = add %i, 1
    jump loop(%next, %mixed)
failed:
    trap
done:
    return %hash
}
