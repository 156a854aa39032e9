; A promise that is kept changes no result.

; run: divide(-7, 2) = -3, -1, 0x7ffffffc, 1
function @divide(%a: i32, %b: i32) -> i32, i32, i32, i32 {
    %sdiv = sdiv %a, %b unchecked
    %srem = srem %a, %b unchecked
    %udiv = udiv %a, %b unchecked
    %urem = urem %a, %b unchecked
    return %sdiv, %srem, %udiv, %urem
}

; run: widen(-5, 3) = -24
; run: widen(0x7fffffff, 0x80000001) = -8
function @widen(%a: i32, %b: i32) -> i64 {
    %sum = add %a, %b no_overflow
    %less = sub %sum, 1 no_overflow
    %product = mul %less, 2 no_overflow
    %shifted = shl %product, 2 no_overflow
    %wide = sext %shifted to i64
    return %wide
}

; run: convert(-2147483648.9, 1.5e19) = 0x80000000, 15000000000000000000, 0xb2d05e00
; run: convert(2.9, -0.9) = 2, 0, 0
function @convert(%a: f64, %b: f64) -> i32, i64, i32 {
    %signed = ftosi %a to i32 no_overflow
    %unsigned = ftoui %b to i64 no_overflow
    %smaller = fdiv %b, 5e9
    %short = ftoui %smaller to i32 no_overflow
    return %signed, %unsigned, %short
}
