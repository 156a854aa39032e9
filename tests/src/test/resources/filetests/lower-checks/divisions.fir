; phases: lower-checks

; run: signed(7, -2) = -3, 1
; run: signed(7, -1) = -7, 0
; run: signed(-2147483648, -1) = -2147483648, 0
; run: signed(7, 0) = trap division_by_zero
; check-count: 1 trap division_by_zero
; check: eq %y, 0
; check: [rest, 0.9995]
; check: sdiv %x, %y unchecked
; check: srem %x, %y unchecked
function @signed(%x: i32, %y: i32) -> i32, i32 {
    %quotient = sdiv %x, %y
    %rest = srem %x, %y
    return %quotient, %rest
}

; run: unsigned(255, 255) = 1
; run: unsigned(1, 0) = trap division_by_zero
; check-count: 1 branch
function @unsigned(%x: i8, %y: i8) -> i8 {
    %quotient = udiv %x, %y
    return %quotient
}

; run: safe_divisor(9, 2) = 3
; check-not: branch
function @safe_divisor(%x: i64, %y: i64) -> i64 {
    %small = and %y, 255
    %odd = or %small, 1
    %quotient = sdiv %x, %odd
    return %quotient
}
