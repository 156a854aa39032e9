; Division rounds towards zero, wraps for MIN / -1, and traps on zero.

; run: division_i8(7, 2) = 3, 1, 3, 1
; run: division_i8(-7, 2) = -3, -1, 124, 1
; run: division_i8(7, -2) = -3, 1, 0, 7
; run: division_i8(-7, -2) = 3, -1, 0, -7
; run: division_i8(-128, -1) = -128, 0, 0, -128
; run: division_i8(1, 0) = trap division_by_zero
; run: division_i8(-1, -128) = 0, -1, 1, 127
; run: division_i8(127, 127) = 1, 0, 1, 0
function @division_i8(%a: i8, %b: i8) -> i8, i8, i8, i8 {
    %sdiv = sdiv %a, %b
    %srem = srem %a, %b
    %udiv = udiv %a, %b
    %urem = urem %a, %b
    return %sdiv, %srem, %udiv, %urem
}

; run: division_i16(7, 2) = 3, 1, 3, 1
; run: division_i16(-7, 2) = -3, -1, 32764, 1
; run: division_i16(7, -2) = -3, 1, 0, 7
; run: division_i16(-7, -2) = 3, -1, 0, -7
; run: division_i16(-32768, -1) = -32768, 0, 0, -32768
; run: division_i16(1, 0) = trap division_by_zero
; run: division_i16(-1, -32768) = 0, -1, 1, 32767
; run: division_i16(32767, 32767) = 1, 0, 1, 0
function @division_i16(%a: i16, %b: i16) -> i16, i16, i16, i16 {
    %sdiv = sdiv %a, %b
    %srem = srem %a, %b
    %udiv = udiv %a, %b
    %urem = urem %a, %b
    return %sdiv, %srem, %udiv, %urem
}

; run: division_i32(7, 2) = 3, 1, 3, 1
; run: division_i32(-7, 2) = -3, -1, 0x7ffffffc, 1
; run: division_i32(7, -2) = -3, 1, 0, 7
; run: division_i32(-7, -2) = 3, -1, 0, -7
; run: division_i32(0x80000000, -1) = 0x80000000, 0, 0, 0x80000000
; run: division_i32(1, 0) = trap division_by_zero
; run: division_i32(-1, 0x80000000) = 0, -1, 1, 0x7fffffff
; run: division_i32(0x7fffffff, 0x7fffffff) = 1, 0, 1, 0
function @division_i32(%a: i32, %b: i32) -> i32, i32, i32, i32 {
    %sdiv = sdiv %a, %b
    %srem = srem %a, %b
    %udiv = udiv %a, %b
    %urem = urem %a, %b
    return %sdiv, %srem, %udiv, %urem
}

; run: division_i64(7, 2) = 3, 1, 3, 1
; run: division_i64(-7, 2) = -3, -1, 0x7ffffffffffffffc, 1
; run: division_i64(7, -2) = -3, 1, 0, 7
; run: division_i64(-7, -2) = 3, -1, 0, -7
; run: division_i64(0x8000000000000000, -1) = 0x8000000000000000, 0, 0, 0x8000000000000000
; run: division_i64(1, 0) = trap division_by_zero
; run: division_i64(-1, 0x8000000000000000) = 0, -1, 1, 0x7fffffffffffffff
; run: division_i64(0x7fffffffffffffff, 0x7fffffffffffffff) = 1, 0, 1, 0
function @division_i64(%a: i64, %b: i64) -> i64, i64, i64, i64 {
    %sdiv = sdiv %a, %b
    %srem = srem %a, %b
    %udiv = udiv %a, %b
    %urem = urem %a, %b
    return %sdiv, %srem, %udiv, %urem
}
