; And, or and xor.

; run: bitwise_i8(12, 10) = 8, 14, 6
; run: bitwise_i8(-128, -1) = -128, -1, 127
; run: bitwise_i8(127, -128) = 0, -1, -1
; run: bitwise_i8(-127, -86) = -128, -85, 43
function @bitwise_i8(%a: i8, %b: i8) -> i8, i8, i8 {
    %and = and %a, %b
    %or = or %a, %b
    %xor = xor %a, %b
    return %and, %or, %xor
}

; run: bitwise_i16(12, 10) = 8, 14, 6
; run: bitwise_i16(-32768, -1) = -32768, -1, 32767
; run: bitwise_i16(32767, -32768) = 0, -1, -1
; run: bitwise_i16(-32477, -86) = -32478, -85, 32393
function @bitwise_i16(%a: i16, %b: i16) -> i16, i16, i16 {
    %and = and %a, %b
    %or = or %a, %b
    %xor = xor %a, %b
    return %and, %or, %xor
}

; run: bitwise_i32(12, 10) = 8, 14, 6
; run: bitwise_i32(0x80000000, -1) = 0x80000000, -1, 0x7fffffff
; run: bitwise_i32(0x7fffffff, 0x80000000) = 0, -1, -1
; run: bitwise_i32(0x81234567, -86) = 0x81234522, -17, 0x7edcbacd
function @bitwise_i32(%a: i32, %b: i32) -> i32, i32, i32 {
    %and = and %a, %b
    %or = or %a, %b
    %xor = xor %a, %b
    return %and, %or, %xor
}

; run: bitwise_i64(12, 10) = 8, 14, 6
; run: bitwise_i64(0x8000000000000000, -1) = 0x8000000000000000, -1, 0x7fffffffffffffff
; run: bitwise_i64(0x7fffffffffffffff, 0x8000000000000000) = 0, -1, -1
; run: bitwise_i64(0x8123456789abcdef, -86) = 0x8123456789abcdaa, -17, 0x7edcba9876543245
function @bitwise_i64(%a: i64, %b: i64) -> i64, i64, i64 {
    %and = and %a, %b
    %or = or %a, %b
    %xor = xor %a, %b
    return %and, %or, %xor
}
