; Counting zeros gives the width for zero.

; run: bit_counts_i8(0) = 8, 8, 0, 0
; run: bit_counts_i8(1) = 7, 0, 1, 1
; run: bit_counts_i8(-1) = 0, 0, 8, -1
; run: bit_counts_i8(-128) = 0, 7, 1, -128
; run: bit_counts_i8(127) = 1, 0, 7, 127
; run: bit_counts_i8(40) = 2, 3, 2, 40
; run: bit_counts_i8(-127) = 0, 0, 2, -127
function @bit_counts_i8(%a: i8) -> i8, i8, i8, i8 {
    %clz = clz %a
    %ctz = ctz %a
    %popcount = popcount %a
    %bswap = bswap %a
    return %clz, %ctz, %popcount, %bswap
}

; run: bit_counts_i16(0) = 16, 16, 0, 0
; run: bit_counts_i16(1) = 15, 0, 1, 256
; run: bit_counts_i16(-1) = 0, 0, 16, -1
; run: bit_counts_i16(-32768) = 0, 15, 1, 128
; run: bit_counts_i16(32767) = 1, 0, 15, -129
; run: bit_counts_i16(40) = 10, 3, 2, 10240
; run: bit_counts_i16(-32477) = 0, 0, 5, 9089
function @bit_counts_i16(%a: i16) -> i16, i16, i16, i16 {
    %clz = clz %a
    %ctz = ctz %a
    %popcount = popcount %a
    %bswap = bswap %a
    return %clz, %ctz, %popcount, %bswap
}

; run: bit_counts_i32(0) = 32, 32, 0, 0
; run: bit_counts_i32(1) = 31, 0, 1, 0x1000000
; run: bit_counts_i32(-1) = 0, 0, 32, -1
; run: bit_counts_i32(0x80000000) = 0, 31, 1, 128
; run: bit_counts_i32(0x7fffffff) = 1, 0, 31, -129
; run: bit_counts_i32(40) = 26, 3, 2, 0x28000000
; run: bit_counts_i32(0x81234567) = 0, 0, 13, 0x67452381
function @bit_counts_i32(%a: i32) -> i32, i32, i32, i32 {
    %clz = clz %a
    %ctz = ctz %a
    %popcount = popcount %a
    %bswap = bswap %a
    return %clz, %ctz, %popcount, %bswap
}

; run: bit_counts_i64(0) = 64, 64, 0, 0
; run: bit_counts_i64(1) = 63, 0, 1, 0x100000000000000
; run: bit_counts_i64(-1) = 0, 0, 64, -1
; run: bit_counts_i64(0x8000000000000000) = 0, 63, 1, 128
; run: bit_counts_i64(0x7fffffffffffffff) = 1, 0, 63, -129
; run: bit_counts_i64(40) = 58, 3, 2, 0x2800000000000000
; run: bit_counts_i64(0x8123456789abcdef) = 0, 0, 33, 0xefcdab8967452381
function @bit_counts_i64(%a: i64) -> i64, i64, i64, i64 {
    %clz = clz %a
    %ctz = ctz %a
    %popcount = popcount %a
    %bswap = bswap %a
    return %clz, %ctz, %popcount, %bswap
}
