; Counts are taken modulo the width.

; run: shifts_i8(-127, 0) = -127, -127, -127, -127
; run: shifts_i8(-127, 4) = 16, 8, -8, 24
; run: shifts_i8(-127, 7) = -128, 1, -1, -64
; run: shifts_i8(-127, 8) = -127, -127, -127, -127
; run: shifts_i8(-127, 9) = 2, 64, -64, 3
; run: shifts_i8(127, -1) = -128, 0, 0, -65
function @shifts_i8(%a: i8, %b: i8) -> i8, i8, i8, i8 {
    %shl = shl %a, %b
    %lshr = lshr %a, %b
    %ashr = ashr %a, %b
    %rotl = rotl %a, %b
    return %shl, %lshr, %ashr, %rotl
}

; run: shifts_i16(-32477, 0) = -32477, -32477, -32477, -32477
; run: shifts_i16(-32477, 4) = 4656, 2066, -2030, 4664
; run: shifts_i16(-32477, 15) = -32768, 1, -1, -16239
; run: shifts_i16(-32477, 16) = -32477, -32477, -32477, -32477
; run: shifts_i16(-32477, 17) = 582, 16529, -16239, 583
; run: shifts_i16(32767, -1) = -32768, 0, 0, -16385
function @shifts_i16(%a: i16, %b: i16) -> i16, i16, i16, i16 {
    %shl = shl %a, %b
    %lshr = lshr %a, %b
    %ashr = ashr %a, %b
    %rotl = rotl %a, %b
    return %shl, %lshr, %ashr, %rotl
}

; run: shifts_i32(0x81234567, 0) = 0x81234567, 0x81234567, 0x81234567, 0x81234567
; run: shifts_i32(0x81234567, 4) = 0x12345670, 0x8123456, 0xf8123456, 0x12345678
; run: shifts_i32(0x81234567, 31) = 0x80000000, 1, -1, 0xc091a2b3
; run: shifts_i32(0x81234567, 32) = 0x81234567, 0x81234567, 0x81234567, 0x81234567
; run: shifts_i32(0x81234567, 33) = 0x2468ace, 0x4091a2b3, 0xc091a2b3, 0x2468acf
; run: shifts_i32(0x7fffffff, -1) = 0x80000000, 0, 0, 0xbfffffff
function @shifts_i32(%a: i32, %b: i32) -> i32, i32, i32, i32 {
    %shl = shl %a, %b
    %lshr = lshr %a, %b
    %ashr = ashr %a, %b
    %rotl = rotl %a, %b
    return %shl, %lshr, %ashr, %rotl
}

; run: shifts_i64(0x8123456789abcdef, 0) = 0x8123456789abcdef, 0x8123456789abcdef, 0x8123456789abcdef, 0x8123456789abcdef
; run: shifts_i64(0x8123456789abcdef, 4) = 0x123456789abcdef0, 0x8123456789abcde, 0xf8123456789abcde, 0x123456789abcdef8
; run: shifts_i64(0x8123456789abcdef, 63) = 0x8000000000000000, 1, -1, 0xc091a2b3c4d5e6f7
; run: shifts_i64(0x8123456789abcdef, 64) = 0x8123456789abcdef, 0x8123456789abcdef, 0x8123456789abcdef, 0x8123456789abcdef
; run: shifts_i64(0x8123456789abcdef, 65) = 0x2468acf13579bde, 0x4091a2b3c4d5e6f7, 0xc091a2b3c4d5e6f7, 0x2468acf13579bdf
; run: shifts_i64(0x7fffffffffffffff, -1) = 0x8000000000000000, 0, 0, 0xbfffffffffffffff
function @shifts_i64(%a: i64, %b: i64) -> i64, i64, i64, i64 {
    %shl = shl %a, %b
    %lshr = lshr %a, %b
    %ashr = ashr %a, %b
    %rotl = rotl %a, %b
    return %shl, %lshr, %ashr, %rotl
}
