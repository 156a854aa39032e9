; phases: canonicalize

; run: is_even(-3) = false
; run: is_even(-4) = true
; check: and %x, 1
; check-not: sub
function @is_even(%x: i32) -> bool {
    %rest = srem %x, 2 unchecked
    %even = eq %rest, 0
    return %even
}

; run: by_power_of_two(100, 3) = 12, 4
; check-not: udiv
; check-not: urem
function @by_power_of_two(%x: i32, %n: i32) -> i32, i32 {
    %power = shl i32 1, %n
    %quotient = udiv %x, %power
    %rest = urem %x, %power
    return %quotient, %rest
}

; run: by_zero(1) = trap division_by_zero
; check: sdiv
function @by_zero(%x: i32) -> i32 {
    %quotient = sdiv %x, 0
    return %quotient
}

; run: unused_but_checked(1, 0) = trap division_by_zero
; check: udiv
; check-not: urem
function @unused_but_checked(%x: i32, %y: i32) {
    %quotient = udiv %x, %y
    %rest = urem %x, %y unchecked
    return
}
