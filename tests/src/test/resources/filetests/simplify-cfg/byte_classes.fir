; phases: simplify-cfg-late

data @seen = i32 0

; run: is_word(97) = 1
; run: is_word(122) = 1
; run: is_word(123) = 0
; run: is_word(48) = 1
; run: is_word(47) = 0
; run: is_word(95) = 1
; run: is_word(90) = 1
; run: is_word(-31) = 0
; check-count: 1 branch
; check: load i8
function @is_word(%c: i8) -> i32 {
    %lower = add %c, -97
    %is_lower = ult %lower, 26
    branch %is_lower, yes, not_lower [1, 1] measured
not_lower:
    %upper = add %c, -65
    %is_upper = ult %upper, 26
    branch %is_upper, yes, not_upper [1, 2] measured
not_upper:
    %digit = add %c, -48
    %is_digit = ult %digit, 10
    branch %is_digit, yes, not_digit [1, 2] measured
not_digit:
    %is_line = eq %c, 95
    branch %is_line, yes, no [1, 4] measured
yes:
    store @seen, i32 1 volatile
    return 1
no:
    return 0
}
