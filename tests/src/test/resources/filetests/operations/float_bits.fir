; Operations that only move bits keep every one of them, a NaN's payload too.

; run: copysign_f64(1.5, -0.0) = -1.5
; run: copysign_f64(-inf, 2) = inf
; run: copysign_f64(3, -nan) = -3
; run: copysign_f64(nan(0x7ff8000000000123), -1) = nan(0xfff8000000000123)
function @copysign_f64(%a: f64, %b: f64) -> f64 {
    %r = copysign %a, %b
    return %r
}

; run: signs_f32(1.5, -0.0) = -1.5, -1.5, 1.5
; run: signs_f32(nan(0xff800001), 1) = nan(0x7f800001), nan(0x7f800001), nan(0x7f800001)
function @signs_f32(%a: f32, %b: f32) -> f32, f32, f32 {
    %copied = copysign %a, %b
    %negated = fneg %a
    %absolute = fabs %a
    return %copied, %negated, %absolute
}

; run: to_bits(-1.5, -0.0, 0x123456789a) = 0xbfc00000, 0x8000000000000000, 0x123456789a
; run: to_bits(nan(0x7f800001), inf, null) = 0x7f800001, 0x7ff0000000000000, 0
function @to_bits(%a: f32, %b: f64, %c: ptr) -> i32, i64, i64 {
    %x = bitcast %a to i32
    %y = bitcast %b to i64
    %z = bitcast %c to i64
    return %x, %y, %z
}

; run: from_bits(0xbfc00000, 1) = -1.5, 5e-324, 0x1
; run: from_bits(0xff800001, -1) = nan(0xff800001), nan(0xffffffffffffffff), 0xffffffffffffffff
function @from_bits(%a: i32, %b: i64) -> f32, f64, ptr {
    %x = bitcast %a to f32
    %y = bitcast %b to f64
    %z = bitcast %b to ptr
    return %x, %y, %z
}

; run: resize(0.1, 0.1) = 0.10000000149011612, 0.1
; run: resize(1e-45, 1e39) = 1.401298464324817e-45, inf
; run: resize(-0.0, -1e-60) = -0.0, -0.0
; run: resize(nan, 0x1.000001p0) = nan, 1
function @resize(%a: f32, %b: f64) -> f64, f32 {
    %wide = fresize %a to f64
    %narrow = fresize %b to f32
    return %wide, %narrow
}

; A fused multiply-add would give 0x1p-60.
; run: not_contracted(0x1.00000004p0, -0x1.00000008p0) = 0
function @not_contracted(%a: f64, %b: f64) -> f64 {
    %square = fmul %a, %a
    %sum = fadd %square, %b
    return %sum
}
