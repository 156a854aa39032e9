; Conversion rounds towards zero and saturates; NaN gives zero.

; run: from_f32(-0.9) = 0, 0, 0, 0
; run: from_f32(2.9) = 2, 2, 2, 2
; run: from_f32(-2.9) = -2, 0, -2, 0
; run: from_f32(2147483500.0) = 0x7fffff80, 0x7fffff80, 0x7fffff80, 0x7fffff80
; run: from_f32(2147483600.0) = 0x7fffffff, 0x80000000, 0x80000000, 0x80000000
; run: from_f32(-2147483600.0) = 0x80000000, 0, 0xffffffff80000000, 0
; run: from_f32(-3000000000.0) = 0x80000000, 0, 0xffffffff4d2fa200, 0
; run: from_f32(4294967000.0) = 0x7fffffff, -256, 0xffffff00, 0xffffff00
; run: from_f32(4294967300.0) = 0x7fffffff, -1, 0x100000000, 0x100000000
; run: from_f32(9.223372e+18) = 0x7fffffff, -1, 0x7fffffffffffffff, 0x8000000000000000
; run: from_f32(-9.223372e+18) = 0x80000000, 0, 0x8000000000000000, 0
; run: from_f32(9.223373e+18) = 0x7fffffff, -1, 0x7fffffffffffffff, 0x8000010000000000
; run: from_f32(1.8446744e+19) = 0x7fffffff, -1, 0x7fffffffffffffff, -1
; run: from_f32(inf) = 0x7fffffff, -1, 0x7fffffffffffffff, -1
; run: from_f32(-inf) = 0x80000000, 0, 0x8000000000000000, 0
; run: from_f32(nan) = 0, 0, 0, 0
function @from_f32(%a: f32) -> i32, i32, i64, i64 {
    %s32 = ftosi %a to i32
    %u32 = ftoui %a to i32
    %s64 = ftosi %a to i64
    %u64 = ftoui %a to i64
    return %s32, %u32, %s64, %u64
}

; run: from_f64(-0.9) = 0, 0, 0, 0
; run: from_f64(2.9) = 2, 2, 2, 2
; run: from_f64(-2.9) = -2, 0, -2, 0
; run: from_f64(2147483520.0) = 0x7fffff80, 0x7fffff80, 0x7fffff80, 0x7fffff80
; run: from_f64(2147483648.0) = 0x7fffffff, 0x80000000, 0x80000000, 0x80000000
; run: from_f64(-2147483648.0) = 0x80000000, 0, 0xffffffff80000000, 0
; run: from_f64(-3000000000.0) = 0x80000000, 0, 0xffffffff4d2fa200, 0
; run: from_f64(4294967040.0) = 0x7fffffff, -256, 0xffffff00, 0xffffff00
; run: from_f64(4294967296.0) = 0x7fffffff, -1, 0x100000000, 0x100000000
; run: from_f64(9.223372036854776e+18) = 0x7fffffff, -1, 0x7fffffffffffffff, 0x8000000000000000
; run: from_f64(-9.223372036854776e+18) = 0x80000000, 0, 0x8000000000000000, 0
; run: from_f64(9.223373136366404e+18) = 0x7fffffff, -1, 0x7fffffffffffffff, 0x8000010000000000
; run: from_f64(1.8446744073709552e+19) = 0x7fffffff, -1, 0x7fffffffffffffff, -1
; run: from_f64(inf) = 0x7fffffff, -1, 0x7fffffffffffffff, -1
; run: from_f64(-inf) = 0x80000000, 0, 0x8000000000000000, 0
; run: from_f64(nan) = 0, 0, 0, 0
; run: from_f64(2147483647.5) = 0x7fffffff, 0x7fffffff, 0x7fffffff, 0x7fffffff
; run: from_f64(-2147483648.5) = 0x80000000, 0, 0xffffffff80000000, 0
; run: from_f64(4294967295.5) = 0x7fffffff, -1, 0xffffffff, 0xffffffff
; run: from_f64(1.844674407370955e+19) = 0x7fffffff, -1, 0x7fffffffffffffff, -2048
function @from_f64(%a: f64) -> i32, i32, i64, i64 {
    %s32 = ftosi %a to i32
    %u32 = ftoui %a to i32
    %s64 = ftosi %a to i64
    %u64 = ftoui %a to i64
    return %s32, %u32, %s64, %u64
}
