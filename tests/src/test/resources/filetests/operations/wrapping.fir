; Sums, differences and products keep their low bits.

; run: wrapping_i8(7, -3) = 4, 10, -21
; run: wrapping_i8(127, 1) = -128, 126, 127
; run: wrapping_i8(-128, 1) = -127, 127, -128
; run: wrapping_i8(-128, -1) = 127, -127, -128
; run: wrapping_i8(127, 127) = -2, 0, 1
; run: wrapping_i8(-127, 77) = -50, 52, -51
function @wrapping_i8(%a: i8, %b: i8) -> i8, i8, i8 {
    %add = add %a, %b
    %sub = sub %a, %b
    %mul = mul %a, %b
    return %add, %sub, %mul
}

; run: wrapping_i16(7, -3) = 4, 10, -21
; run: wrapping_i16(32767, 1) = -32768, 32766, 32767
; run: wrapping_i16(-32768, 1) = -32767, 32767, -32768
; run: wrapping_i16(-32768, -1) = 32767, -32767, -32768
; run: wrapping_i16(32767, 32767) = -2, 0, 1
; run: wrapping_i16(-32477, 77) = -32400, -32554, -10361
function @wrapping_i16(%a: i16, %b: i16) -> i16, i16, i16 {
    %add = add %a, %b
    %sub = sub %a, %b
    %mul = mul %a, %b
    return %add, %sub, %mul
}

; run: wrapping_i32(7, -3) = 4, 10, -21
; run: wrapping_i32(0x7fffffff, 1) = 0x80000000, 0x7ffffffe, 0x7fffffff
; run: wrapping_i32(0x80000000, 1) = 0x80000001, 0x7fffffff, 0x80000000
; run: wrapping_i32(0x80000000, -1) = 0x7fffffff, 0x80000001, 0x80000000
; run: wrapping_i32(0x7fffffff, 0x7fffffff) = -2, 0, 1
; run: wrapping_i32(0x81234567, 77) = 0x812345b4, 0x8123451a, 0xd79bdffb
function @wrapping_i32(%a: i32, %b: i32) -> i32, i32, i32 {
    %add = add %a, %b
    %sub = sub %a, %b
    %mul = mul %a, %b
    return %add, %sub, %mul
}

; run: wrapping_i64(7, -3) = 4, 10, -21
; run: wrapping_i64(0x7fffffffffffffff, 1) = 0x8000000000000000, 0x7ffffffffffffffe, 0x7fffffffffffffff
; run: wrapping_i64(0x8000000000000000, 1) = 0x8000000000000001, 0x7fffffffffffffff, 0x8000000000000000
; run: wrapping_i64(0x8000000000000000, -1) = 0x7fffffffffffffff, 0x8000000000000001, 0x8000000000000000
; run: wrapping_i64(0x7fffffffffffffff, 0x7fffffffffffffff) = -2, 0, 1
; run: wrapping_i64(0x8123456789abcdef, 77) = 0x8123456789abce3c, 0x8123456789abcda2, 0xd79be02468acf0e3
function @wrapping_i64(%a: i64, %b: i64) -> i64, i64, i64 {
    %add = add %a, %b
    %sub = sub %a, %b
    %mul = mul %a, %b
    return %add, %sub, %mul
}
