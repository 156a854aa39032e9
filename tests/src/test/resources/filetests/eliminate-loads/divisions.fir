; phases: eliminate-loads

; run: remainder_first(-7, 2) = -1, -3, -3
; run: remainder_first(-2147483648, -1) = 0, -2147483648, -2147483648
; run: remainder_first(1, 0) = trap division_by_zero
; check-count: 1 sdiv
; check-not: srem
function @remainder_first(%x: i32, %y: i32) -> i32, i32, i32 {
    %rest = srem %x, %y
    %quotient = sdiv %x, %y
    %again = sdiv %x, %y
    return %rest, %quotient, %again
}

; run: quotient_first(7, 2) = 3, 1, 1
; run: quotient_first(-1, 2) = 2147483647, 1, -1
; check-not: urem
; check: srem
function @quotient_first(%x: i32, %y: i32) -> i32, i32, i32 {
    %quotient = udiv %x, %y
    %rest = urem %x, %y
    %signed = srem %x, %y
    return %quotient, %rest, %signed
}

; run: on_separate_paths(false, 7, 2) = 3
; check-count: 2 udiv
function @on_separate_paths(%c: bool, %x: i32, %y: i32) -> i32 {
    branch %c, yes, no
yes:
    %first = udiv %x, %y
    return %first
no:
    %second = udiv %x, %y
    return %second
}
