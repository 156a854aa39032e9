; C's promotions to int are undone.
; phases: canonicalize

; run: add_bytes(200, 100) = 44
; check-not: ext
; check: add %a, %b
; check-not: trunc
function @add_bytes(%a: i8, %b: i8) -> i8 {
    %wide_a = zext %a to i32
    %wide_b = sext %b to i32
    %sum = add %wide_a, %wide_b no_overflow
    %narrow = trunc %sum to i8
    return %narrow
}

; The carry out of a byte is seen by the shift, so this sum stays wide.
; run: average(200, 100) = 150
; check-count: 2 zext
function @average(%a: i8, %b: i8) -> i8 {
    %wide_a = zext %a to i32
    %wide_b = zext %b to i32
    %sum = add %wide_a, %wide_b
    %half = ashr %sum, 1
    %narrow = trunc %half to i8
    return %narrow
}

; run: not_less(1, 2) = false
; run: not_less(2, 2) = true
; check: sge %a, %b
; check-not: zext
function @not_less(%a: i32, %b: i32) -> bool {
    %less = slt %a, %b
    %number = zext %less to i32
    %result = eq %number, 0
    return %result
}

; run: is_digit(47) = false
; run: is_digit(48) = true
; run: is_digit(57) = true
; run: is_digit(58) = false
; run: is_digit(-128) = false
; check: add %c, -48
; check: ult {{%\S+}}, 10
; check-not: and
function @is_digit(%c: i8) -> bool {
    %wide = sext %c to i32
    %from = sge %wide, 48
    %upto = sle %wide, 57
    %both = and %from, %upto
    return %both
}
