; A promise of no overflow stays only where it still follows.
; phases: canonicalize

; check: add %x, 3 no_overflow
function @both_promised(%x: i32) -> i32 {
    %a = add %x, 1 no_overflow
    %b = add %a, 2 no_overflow
    return %b
}

; run: one_promised(2147483647) = -2147483646
; check-not: no_overflow
function @one_promised(%x: i32) -> i32 {
    %a = add %x, 1
    %b = add %a, 2 no_overflow
    return %b
}

; The two constants add up to more than a byte holds.
; run: constants_overflow(-100) = 100
; check-not: no_overflow
function @constants_overflow(%x: i8) -> i8 {
    %a = add %x, 100 no_overflow
    %b = add %a, 100 no_overflow
    return %b
}

; check-count: 1 add
; check-not: no_overflow
function @numbered_with_a_plain_sum(%x: i32, %y: i32) -> i32, i32 {
    %a = add %x, %y no_overflow
    %b = add %y, %x
    return %a, %b
}
