; phases: widen-counters

; A counter that promises not to overflow counts in 64 bits, and so does what is added to it with the same promise.
; run: sum_from(-3, 2, 10) = 45
; run: sum_from(2147483645, 2147483647, -2147483647) = -3
; check: head{{\(%[\w.]+: i64, %[\w.]+: i64\)}}:
; check-not: sext
; check: done:
function @sum_from(%from: i32, %to: i32, %bias: i32) -> i64 {
    jump head(%from, 0)
head(%i: i32, %sum: i64):
    %biased = add %bias, %i no_overflow
    %wide = sext %biased to i64
    %added = add %sum, %wide
    %next = add %i, 1 no_overflow
    %more = slt %next, %to
    branch %more, head(%next, %added), done
done:
    return %added
}

; A sum that makes no promise still wraps in 32 bits.
; run: wrapping_sum(0, 2, 2147483647) = 0
; check: trunc
; check: sext
function @wrapping_sum(%from: i32, %to: i32, %bias: i32) -> i64 {
    jump head(%from, 0)
head(%i: i32, %sum: i64):
    %biased = add %bias, %i
    %wide = sext %biased to i64
    %count = sext %i to i64
    %both = add %wide, %count
    %added = add %sum, %both
    %next = add %i, 1 no_overflow
    %more = slt %next, %to
    branch %more, head(%next, %added), done
done:
    return %added
}

; So does a counter that makes none.
; run: wrapping_counter(2147483647, -2147483647) = -1
; check: head(%i: i32, %sum: i64):
function @wrapping_counter(%from: i32, %to: i32) -> i64 {
    jump head(%from, 0)
head(%i: i32, %sum: i64):
    %wide = sext %i to i64
    %added = add %sum, %wide
    %next = add %i, 1
    %more = ne %next, %to
    branch %more, head(%next, %added), done
done:
    return %added
}

; An unsigned test keeps its meaning for a negative bound, and the step may be any invariant.
; run: unsigned_test(-9, -2, 3) = -18, 3
function @unsigned_test(%from: i32, %to: i32, %step: i32) -> i64, i32 {
    jump head(%from, 0, 0)
head(%i: i32, %sum: i64, %count: i32):
    %wide = sext %i to i64
    %added = add %sum, %wide
    %counted = add %count, 1
    %next = add %step, %i no_overflow
    %short = ult %next, %to
    %negative = slt %next, 0
    %more = and %short, %negative
    branch %more, head(%next, %added, %counted), done
done:
    return %added, %counted
}
